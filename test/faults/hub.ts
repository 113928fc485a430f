// What upstream's source showed of a hub's operators and its set-up.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as k from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { onAgent } from "../hosted/hosted-hub.ts";
import { cloud, hosted } from "../support/clusters.ts";
import { setFaults } from "../support/stand-ins.ts";
import { type Bench, type Fault, file } from "./fault.ts";

const runner = ["--repo=https://git.example.com/fleet.git", "--image=slipway", "--offline"];

/** What `hub doctor` says, when the user has every right that is not denied. */
async function doctor(bench: Bench, name: string, denies = (_right) => false) {
  bench.hub.create = async (review) => ({
    ...review,
    status: { allowed: !denies(review.spec!["resourceAttributes"]) },
  });
  return (await bench.json("hub", "doctor")).checks.find((check) => check.name === name)?.result;
}

export const hubFaults: Fault[] = [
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
    title: "the controller may bind the role that a manifest names",
    async observe(bench) {
      const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "view" };
      const manifests = [{ apiVersion: k.Role.apiVersion, kind: "RoleBinding", metadata: { name: "team" }, roleRef }];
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
      bench.edit(file(hosted({ install: { ...onAgent, apiVIPs: ["192.0.2.4"] } })));
      for (const other of bench.hub.all(k.MetalLB)) bench.hub.store.delete(refOf(other));
      bench.put(objectOf(k.Namespace, "balancer", undefined), objectOf(k.MetalLB, "metallb", "balancer"));
      await bench.apply();
      return bench.hub.all(k.IPAddressPool).map(({ metadata }) => metadata.namespace);
    },
    right: [],
    was: ["metallb-system"],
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
];
