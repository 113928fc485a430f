// The kinds that HyperShift works with, and Slipway does not.
const kind = (apiVersion: string, kind: string, plural = `${kind.toLowerCase()}s`, namespaced = true) => ({
  apiVersion,
  kind,
  plural,
  namespaced,
});

export const HostedControlPlane = kind("hypershift.openshift.io/v1beta1", "HostedControlPlane");
export { Machine, MachineDeployment, MachineSet } from "../../../src/kube/kinds.ts";
export const Deployment = kind("apps/v1", "Deployment");
export const Route = kind("route.openshift.io/v1", "Route");
export const PodMonitor = kind("monitoring.coreos.com/v1", "PodMonitor");
export const IngressController = kind("operator.openshift.io/v1", "IngressController");
export const DataVolume = kind("cdi.kubevirt.io/v1beta1", "DataVolume");

const config = (name: string, plural: string) => kind("config.openshift.io/v1", name, plural, false);

export const HubIngress = config("Ingress", "ingresses");
export const HubDns = config("DNS", "dnses");
export const HubNetwork = config("Network", "networks");
export const HubInfrastructure = config("Infrastructure", "infrastructures");
