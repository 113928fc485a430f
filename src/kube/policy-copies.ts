/** On the copy of a Policy that ACM makes for one cluster: `<namespace>.<name>` of the original. */
export const rootPolicyLabel = "policy.open-cluster-management.io/root-policy";
