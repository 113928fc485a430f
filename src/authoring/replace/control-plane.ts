// Upstream's operators never touch etcd's members, and the hub cannot see them, so no edit can keep the quorum.
import { UserError } from "../../base/errors.ts";
import type { Cluster } from "../../model/cluster.ts";
import { traitsOf } from "../../model/traits.ts";

export function controlPlaneRefusal(cluster: Cluster, old: string, members: number): UserError {
  const name = cluster.name.value;
  const isClaimed = traitsOf(cluster.install).claims !== undefined;
  const steps = members === 1 ? reinstalling(cluster, isClaimed) : byHand(old, members, isClaimed);
  const why =
    members === 1
      ? `${old} is the whole control plane of ${name}, so no other node can take over from it`
      : `${old} is in the control plane of ${name}, and no operator of the hub can replace a member of etcd`;
  const lines = steps.map((step, index) => `${index + 1}. ${step}`);
  return new UserError([`${why}; no file was changed. The steps are:`, ...lines].join("\n"));
}

function reinstalling({ name, file }: Cluster, isClaimed: boolean): string[] {
  const rebuild = isClaimed
    ? [
        `Set state: absent in ${file.path}, and run "slipway apply --destroy ${name.value} --wait".`,
        'Name the new host there, remove state: absent, and run "slipway apply".',
      ]
    : [
        `In ${file.path}, give the node the new server's bmcAddress and bootMACAddress, and set reinstall to a new word.`,
        `Run "slipway apply --reinstall ${name.value}".`,
      ];
  return [...rebuild, "Restore its applications' data: the cluster is installed afresh."];
}

function byHand(old: string, members: number, isClaimed: boolean): string[] {
  const quorum = Math.floor(members / 2) + 1;
  return [
    `Check with "etcdctl endpoint health" that ${quorum} of the ${members} members are healthy without ${old}. If not, follow OpenShift's disaster recovery instead.`,
    "Back up etcd.",
    `If ${old} is dead, remove its etcd member, Machine and Node, as in OpenShift's "Replacing an unhealthy etcd member". If it runs, do that only after the next step.`,
    isClaimed
      ? "Bind the new host as a master, by the annotations bmac.agent-install.openshift.io/role and cluster-reference on its BareMetalHost. Approve its certificate requests, and wait until etcd lists it as healthy."
      : "Add the new node by that same procedure, outside the hub, since SiteConfig adds only workers. Wait until etcd lists it as healthy.",
    isClaimed
      ? `Set the cluster-reference of ${old} to "". Then add the new host to the cluster's file, and mark ${old} absent.`
      : `Keep the entry of ${old} in the cluster's file: SiteConfig takes another only in a reinstall.`,
  ];
}
