// What upstream's source showed of ACM, upgrades, a hub's set-up, Argo CD and the clients.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { onTestFinished, vi } from "vitest";
import * as k from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { onAgent } from "../hosted/hosted-hub.ts";
import { certificateFor, serve, target } from "../kube/scripted.ts";
import { cloud, hosted, imported } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";
import { writeKubeconfig } from "../support/kubeconfig.ts";
import { setFaults } from "../support/stand-ins.ts";
import { installConfig } from "../ztp/install-configs.ts";
import { type Bench, type Fault, refusedByCheck } from "./fault.ts";

const file = (text: string) => ({ "fleet/a.yaml": text });
const at = (version: string) => file(imported({ version, channel: "stable-4.21" }));
const agent = (install = {}) => file(hosted({ install: { ...onAgent, ...install } }));
const guest = (kind: string, apiVersion: string, name = "cluster", more = {}) => ({
  apiVersion,
  kind,
  metadata: { name },
  ...more,
});
const runner = ["--repo=https://git.example.com/fleet.git", "--image=slipway", "--offline"];

const workOf = ({ hub }: Bench) => hub.read(k.ManifestWork, "slipway-version", "a");

/** All that `render` prints, the guest's objects too. */
async function rendered(bench: Bench, files: Record<string, string>) {
  const { stdout, stderr } = await bench.edit(files).run("render");
  if (stdout === "") throw new Error(stderr);
  return loadAll(stdout).flatMap((object) => (object ? [object, ...(object["spec"]?.workload?.manifests ?? [])] : []));
}
const count = (objects: object[], kind: string) => objects.filter((object) => object["kind"] === kind).length;

/** What `hub doctor` says, when the user has every right that is not denied. */
async function doctor(bench: Bench, name: string, denies = (_right) => false) {
  bench.hub.create = async (review) => ({
    ...review,
    status: { allowed: !denies(review.spec!["resourceAttributes"]) },
  });
  return (await bench.json("hub", "doctor")).checks.find((check) => check.name === name)?.result;
}

export const upstreamFaults: Fault[] = [
  {
    title: "a refused upgrade does not start after Git is reverted",
    async observe(bench) {
      await bench.build(at("4.20.8"));
      await setFaults(bench.hub, "a", "not-upgradeable");
      await bench.edit(at("4.21.2")).apply();
      await bench.edit(at("4.20.8")).apply();
      await setFaults(bench.hub, "a");
      bench.hub.settle();
      return (await bench.status()).version;
    },
    right: "4.20.8",
    was: "4.21.2",
  },
  {
    title: "nothing is built in a namespace that MCE 2.9 would delete",
    async observe(bench) {
      bench.edit(file(cloud())).put(objectOf(k.Namespace, "a", undefined));
      bench.put(
        objectOf(k.MultiClusterEngine, "multiclusterengine", undefined, { status: { currentVersion: "2.9.3" } }),
      );
      await bench.run("apply");
      return bench.hub.all(k.ClusterDeployment).length;
    },
    right: 0,
    was: 1,
  },
  {
    title: "Argo CD is told to leave the labels that ACM fills in",
    observe: async (bench) =>
      (await bench.edit(file(cloud())).run("hub", "render", "--runner=argo-cd", ...runner)).stdout.match(
        /kind: ArgoCD|labels\/vendor/g,
      ),
    right: ["kind: ArgoCD", "labels/vendor"],
    was: ["kind: ArgoCD"],
  },
  {
    title: "a hosted cluster without workers is destroyed",
    async observe(bench) {
      await setFaults(bench.hub, "a", "no-workers");
      await bench.edit(file(hosted())).apply();
      return (await bench.edit(file(hosted({ state: "absent" }))).apply("--destroy", "a")).phase;
    },
    right: "gone",
    was: "destroying",
  },
  {
    title: "a hub's certificate may come from an authority in the system's store",
    async observe({ release }) {
      const tls = certificateFor("hub", "IP:127.0.0.1");
      const folder = folderWith({ roots: tls.cert });
      const kubeconfig = writeKubeconfig(folder, { server: (await serve(undefined, tls)).url });
      const { connect } = await vi.importActual(join(release.root, "src/kube/connect.ts"));
      const api = await connect({
        kubeconfig,
        env: { SSL_CERT_FILE: join(folder, "roots") },
        patience: { backOff: 1 },
      });
      onTestFinished(() => api.close());
      return api.get(target).then(
        ({ kind }) => kind,
        (error) => /certificate/.exec(error.message)?.[0],
      );
    },
    right: "ConfigMap",
    was: "certificate",
  },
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
    title: "the controller may bind the role that a manifest names",
    async observe(bench) {
      const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "view" };
      const manifests = [guest("RoleBinding", k.Role.apiVersion, "team", { roleRef })];
      const { steps } = await bench
        .edit(file(cloud({ install: { manifests } })))
        .json("hub", "render", "--runner=controller", ...runner);
      const { rules } = steps.find(({ object }) => object?.kind === "ClusterRole").object;
      return rules.filter(({ verbs }) => verbs.includes("bind")).flatMap(({ resourceNames }) => resourceNames);
    },
    right: ["view"],
    was: [],
  },
  {
    title: "no address pool is written outside MetalLB's namespace",
    async observe(bench) {
      bench.edit(agent({ apiVIPs: ["192.0.2.4"] }));
      for (const other of bench.hub.all(k.MetalLB)) bench.hub.store.delete(refOf(other));
      bench.put(objectOf(k.Namespace, "balancer", undefined), objectOf(k.MetalLB, "metallb", "balancer"));
      await bench.apply();
      return bench.hub.all(k.IPAddressPool).map(({ metadata }) => metadata.namespace);
    },
    right: [],
    was: ["metallb-system"],
  },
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
    title: "the manual makes the controller's Secret before its pods",
    observe: ({ release }) =>
      /create secret|hub render/.exec(
        readFileSync(join(release.root, "docs/controller.md"), "utf8").split("```sh")[1],
      )?.[0],
    right: "create secret",
    was: "hub render",
  },
  {
    title: "an export says which of its kinds a hub with MCE alone lacks",
    async observe(bench) {
      const { stdout, stderr } = await bench.edit(file(cloud())).run("render");
      return /KlusterletAddonConfig/.test(stdout.replace(/^[^#].*/gm, "") + stderr);
    },
    right: true,
    was: false,
  },
  {
    title: "a standalone upgrade is not done before its workers are",
    async observe(bench) {
      await bench.build(at("4.20.8"));
      await setFaults(bench.hub, "a", "pool-upgrade-fail");
      return (await bench.edit(at("4.21.2")).apply()).phase;
    },
    right: "upgrading",
    was: "ready",
  },
  {
    title: "doctor asks for the right to join a cluster set",
    observe: (bench) => doctor(bench.edit(file(cloud())), "permissions", ({ subresource }) => subresource === "join"),
    right: "failed",
    was: "passed",
  },
  {
    title: "doctor fails an add-on whose HyperShift is down",
    observe(bench) {
      const conditions = ["Available", "Degraded"].map((type) => ({ type, status: "True" }));
      bench.edit(file(hosted())).put(
        objectOf(k.MultiClusterEngine, "multiclusterengine", undefined, {
          status: { phase: "Available", currentVersion: "2.10.0" },
        }),
        objectOf(k.ManagedClusterAddOn, "hypershift-addon", "local-cluster", { status: { conditions } }),
      );
      return doctor(bench, "hypershift-addon");
    },
    right: "failed",
    was: "passed",
  },
  {
    title: "doctor fails a Hive that is too old for vSphere",
    observe(bench) {
      const vsphere = {
        vcenters: [{ server: "vc.example.com", datacenters: ["a"] }],
        failureDomains: [{ name: "a" }],
        apiVIPs: ["192.0.2.1"],
        ingressVIPs: ["192.0.2.2"],
      };
      const openAPIV3Schema = ["spec", "platform", "vsphere", "vCenter"].reduceRight(
        (inner, name) => ({ properties: { [name]: inner } }),
        {},
      );
      const spec = { versions: [{ name: "v1", schema: { openAPIV3Schema } }] };
      bench.edit(file(cloud({ install: { hive: { platform: { vsphere } } } }).replace(/ +aws:\n.*\n/, "")));
      bench.put(objectOf(k.CustomResourceDefinition, "clusterdeployments.hive.openshift.io", undefined, { spec }));
      return doctor(bench, "vsphere");
    },
    right: "failed",
    was: undefined,
  },
  {
    title: "an upgrade that the cluster finds invalid says so",
    async observe(bench) {
      await bench.build(at("4.20.8"));
      await setFaults(bench.edit(at("4.21.2")).hub, "a", "no-updates");
      await bench.run("apply");
      bench.hub.settle();
      return (await bench.status()).message.includes("neither an available update");
    },
    right: true,
    was: false,
  },
  {
    title: "an imported hosted cluster is sent no channel",
    async observe(bench) {
      const clusterClaims = [{ name: "controlplanetopology.openshift.io", value: "External" }];
      await bench.build(at("4.20.8"));
      const cluster = bench.hub.read(k.ManagedCluster, "a");
      bench.hub.store.patch(
        refOf(cluster),
        {
          status: {
            clusterClaims: [
              ...cluster.status.clusterClaims.filter(({ name }) => name !== clusterClaims[0].name),
              ...clusterClaims,
            ],
          },
        },
        { subresource: "status" },
      );
      await bench.run("apply");
      return workOf(bench).spec.workload.manifests.find(({ kind }) => kind === "ClusterVersion").spec.channel;
    },
    right: undefined,
    was: "stable-4.21",
  },
  {
    title: "a BMC that has no session to spare gets a Basic login",
    async observe({ release }) {
      const { RedfishService } = await import(join(release.root, "src/hosts/redfish/service.ts"));
      const root = { RedfishVersion: "1.6.0", Links: { Sessions: { "@odata.id": "/sessions" } } };
      const full = { error: { MessageId: "Base.1.4.SessionLimitExceeded" } };
      const send = async ({ method }) => {
        const [status, body] = method === "POST" ? [403, full] : [200, root];
        return { status, text: JSON.stringify(body), header: () => undefined };
      };
      const service = await RedfishService.probe({ origin: "https://bmc.invalid", send, close: async () => {} });
      return service.logIn({ username: "a", password: "b" }).then(
        () => "logged in",
        (error) => /refused the login/.exec(error.message)?.[0],
      );
    },
    right: "logged in",
    was: "refused the login",
  },
  {
    title: "the host inventory service has room for upstream's images",
    async observe(bench) {
      bench.edit({
        "inventory/rack/infra-env.yaml": "hub: central\ncredential: { namespace: credentials, name: metal }\n",
      });
      const { steps } = await bench.json("hub", "render", "--offline");
      return steps.find(({ object }) => object?.kind === "AgentServiceConfig").object.spec.imageStorage.resources
        .requests.storage;
    },
    right: "100Gi",
    was: "50Gi",
  },
  {
    title: "the ingress Service names its pool by MetalLB's present annotation",
    observe: async (bench) =>
      JSON.stringify(await rendered(bench, agent({ ingressVIPs: ["192.0.2.5"] }))).includes("metallb.io/address-pool"),
    right: true,
    was: false,
  },
  {
    title: "the GitHub job does not edit another workflow's comment",
    async observe({ release, hub }) {
      const folder = folderWith();
      await release.commands(hub, ["init", folder]);
      return readFileSync(join(folder, ".github/workflows/slipway.yml"), "utf8").includes("--edit-last");
    },
    right: false,
    was: true,
  },
];
