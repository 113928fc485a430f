// What upstream's source showed of what is sent to a hosted cluster.
import { loadAll } from "js-yaml";
import { onAgent } from "../hosted/hosted-hub.ts";
import { hosted } from "../support/clusters.ts";
import { installConfig } from "../ztp/install-configs.ts";
import { type Bench, type Fault, file, refusedByCheck } from "./fault.ts";

const agent = (install = {}) => file(hosted({ install: { ...onAgent, ...install } }));
const guest = (kind: string, apiVersion: string, name = "cluster", more = {}) => ({
  apiVersion,
  kind,
  metadata: { name },
  ...more,
});
/** All that `render` prints, the guest's objects too. */
async function rendered(bench: Bench, files: Record<string, string>) {
  const { stdout, stderr } = await bench.edit(files).run("render");
  if (stdout === "") throw new Error(stderr);
  return loadAll(stdout).flatMap((object) => (object ? [object, ...(object["spec"]?.workload?.manifests ?? [])] : []));
}
const count = (objects: object[], kind: string) => objects.filter((object) => object["kind"] === kind).length;

export const guestFaults: Fault[] = [
  {
    title: "no OperatorHub is sent to a guest that would deny it",
    async observe(bench) {
      const text = installConfig({}, {}, { disableAllDefaultSources: true });
      const allowed = text.replace("disableAllDefaultSources: true", "$& # slipway-allow: deleted-catalog for a test");
      return count(await rendered(bench, file(allowed)), "OperatorHub");
    },
    right: 0,
    was: 1,
  },
  refusedByCheck(
    "MetalLB from a catalog that HyperShift deletes",
    agent({
      ingressVIPs: ["192.0.2.5"],
      hostedCluster: {
        spec: { olmCatalogPlacement: "guest", configuration: { operatorhub: { disableAllDefaultSources: true } } },
      },
    }),
  ),
  {
    title: "the work agent is granted a guest manifest by its real plural",
    async observe(bench) {
      const network = guest("NetworkAttachmentDefinition", "k8s.cni.cncf.io/v1");
      const guestManifests = [{ ...network, metadata: { name: "lan", namespace: "default" } }];
      return /network-?attachment-?definitions/.exec(
        JSON.stringify(await rendered(bench, agent({ guestManifests }))),
      )?.[0];
    },
    right: "network-attachment-definitions",
    was: "networkattachmentdefinitions",
  },
  {
    title: "a guest manifest replaces the generated object of its name",
    async observe(bench) {
      const objects = await rendered(
        bench,
        agent({ ingressVIPs: ["192.0.2.5"], guestManifests: [guest("Namespace", "v1", "metallb-system")] }),
      );
      return count(
        objects.filter(({ metadata }) => metadata.name === "metallb-system"),
        "Namespace",
      );
    },
    right: 1,
    was: 2,
  },
  refusedByCheck("an OAuth for a hosted guest", agent({ guestManifests: [guest("OAuth", "config.openshift.io/v1")] })),
  refusedByCheck(
    "guest manifests over the work's limit",
    agent({ guestManifests: [guest("Blob", "example.com/v1", "big", { text: "x ".repeat(256_000) })] }),
  ),
  {
    title: "the default Argo CD is left to its operator",
    async observe(bench) {
      const gitops = { repository: "https://git.example.com/clusters.git", path: "a" };
      return count(await rendered(bench, file(hosted({ gitops }))), "ArgoCD");
    },
    right: 0,
    was: 1,
  },
  {
    title: "the ingress Service names its pool by MetalLB's present annotation",
    observe: async (bench) =>
      JSON.stringify(await rendered(bench, agent({ ingressVIPs: ["192.0.2.5"] }))).includes("metallb.io/address-pool"),
    right: true,
    was: false,
  },
];
