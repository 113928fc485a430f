import { mapValues } from "../../../src/base/json.ts";
import { type KubeApi, listAll } from "../../../src/kube/api.ts";
import * as kinds from "../../../src/kube/kinds.ts";
import { type KubeObject, refOf } from "../../../src/kube/object.ts";
import { conditionOf, type HubState, type Scenario } from "../rig/scenario.ts";
import {
  agentOf,
  areFree,
  areInstalled,
  compare,
  credential,
  harmDone,
  hostFile,
  infraEnvFile,
  recordedOnly,
} from "./common.ts";

const masters = (...names: string[]) => Object.fromEntries(names.map((name) => [name, { role: "master" }]));
const vips = { apiVIPs: ["198.51.100.5"], ingressVIPs: ["198.51.100.6"] };

function cluster(assisted: object, install: object = {}, top: object = {}) {
  const credential = { namespace: "credentials", name: "metal" };
  const common = { engine: "assisted", baseDomain: "metal.example.com", credential };
  return JSON.stringify({ hub: "central", version: "4.20.8", ...top, install: { ...common, ...install, assisted } });
}

/** No such inventory is on the hub, so the cluster gets as far as waiting for its hosts. */
const hostless = (name: string, settings: object, install?: object) =>
  cluster({ inventory: "elsewhere", hosts: masters(name), ...settings }, install);

const waitsForHosts = ["building", /has no host .* that has booted/] as ["building", RegExp];
const isAccepted = (hub: HubState, name: string) =>
  conditionOf(hub.get(kinds.AgentClusterInstall, name), "Completed") === "False InstallationNotStarted";

const five = {
  machineNetwork: ["198.51.100.0/24"],
  ...vips,
  hosts: masters("m1", "m2", "m3", "m4", "m5"),
};
const otherFive = {
  machineNetwork: ["10.65.0.0/24"],
  apiVIPs: ["10.65.0.5"],
  ingressVIPs: ["10.65.0.6"],
  hosts: masters("n1", "n2", "n3", "n4", "n5"),
};
const mixed = { machineNetwork: ["10.64.0.0/24", "fd00:64::/64"], serviceNetwork: ["172.31.0.0/16"] };

const assistedInputs: Scenario = {
  name: "assisted-inputs",
  hub: [credential()],
  supplies: ({ metadata }) => metadata.namespace !== "elsewhere",
  // How a cluster without hosts is validated depends on when the service's monitor has run, so that is left out.
  compare: [
    ...recordedOnly(kinds.AgentClusterInstall),
    {
      kind: kinds.ClusterImageSet,
      only: ({ metadata }) => metadata.name.startsWith("slipway-"),
      fields: ["spec.releaseImage"],
      facts: ({ metadata }, hub) => {
        const install = hub.get(kinds.AgentClusterInstall, metadata.name.replace("slipway-", ""));
        const [synced, completed] = ["SpecSynced", "Completed"].map((type) => conditionOf(install, type));
        return { synced, completed, networking: install.spec.networking };
      },
    },
  ],
  steps: [
    {
      name: "the defaults are accepted, and two mistakes are refused",
      edit: {
        "fleet/hubs/central.yaml": "labels: {}\n",
        "fleet/five.yaml": hostless("five", five),
        "fleet/six.yaml": hostless("six", { machineNetwork: ["fd00:61::/64"] }),
        "fleet/dual.yaml": hostless("dual", { machineNetwork: ["10.62.0.0/24", "fd00:62::/64"] }),
        "fleet/prefix.yaml": hostless("prefix", {
          machineNetwork: ["10.63.0.0/24"],
          clusterNetwork: [{ cidr: "10.132.0.0/14" }],
        }),
        "fleet/mixed.yaml": hostless("mixed", mixed),
        "fleet/multi.yaml": hostless("multi", otherFive, {
          releaseImage: "quay.io/openshift-release-dev/ocp-release:4.20.8-multi",
        }),
      },
      apply: ["--allow", "ip-family-mismatch:mixed", "--allow", "wrong-architecture:multi"],
      expect: {
        five: waitsForHosts,
        six: waitsForHosts,
        dual: waitsForHosts,
        prefix: waitsForHosts,
        mixed: ["building", /could not be synced.*Expected 2 service networks/],
        multi: ["building", /could not be synced.*Non-standard HA/],
      },
      until: (hub) => ["five", "six", "dual", "prefix"].every((name) => isAccepted(hub, name)),
    },
    {
      name: "both mistakes are corrected",
      edit: {
        "fleet/mixed.yaml": hostless("mixed", { ...mixed, serviceNetwork: ["172.31.0.0/16", "fd03::/112"] }),
        "fleet/multi.yaml": hostless("multi", otherFive),
      },
      expect: { mixed: waitsForHosts, multi: waitsForHosts },
      until: (hub) => isAccepted(hub, "mixed") && isAccepted(hub, "multi"),
    },
  ],
};

const bm = (hosts: object = {}, top?: object) =>
  cluster(
    {
      inventory: "dc2",
      machineNetwork: ["198.51.100.0/24"],
      ...vips,
      hosts: { ...masters("h41", "h42", "h43"), ...hosts },
    },
    {},
    top,
  );

/** Leaves the cluster as another tool would have built it. */
async function removeMarks(api: KubeApi) {
  const isOurs = ({ metadata: { labels } }: KubeObject) => labels?.["slipway.dev/owner"] === "bm";
  const unset = (map: object = {}) =>
    mapValues(Object.fromEntries(Object.entries(map).filter(([key]) => key.startsWith("slipway.dev/"))), () => null);
  const { AgentClusterInstall, ClusterDeployment, ClusterImageSet, KlusterletAddonConfig, ManagedCluster } = kinds;
  for (const kind of [
    AgentClusterInstall,
    ClusterDeployment,
    ClusterImageSet,
    KlusterletAddonConfig,
    ManagedCluster,
    kinds.Secret,
  ])
    for (const object of (await listAll(api, kind)).filter(isOurs)) {
      const { labels, annotations } = object.metadata;
      await api.patch(refOf(object), { metadata: { labels: unset(labels), annotations: unset(annotations) } });
    }
}

const assistedRepairs: Scenario = {
  name: "assisted-repairs",
  hub: [credential()],
  compare,
  harmDone,
  steps: [
    {
      name: "the first install fails",
      edit: {
        "fleet/hubs/central.yaml": "labels: {}\n",
        "inventory/dc2/infra-env.yaml": infraEnvFile,
        ...Object.fromEntries([41, 42, 43, 44].map((number) => [`inventory/dc2/h${number}.yaml`, hostFile(number)])),
        "fleet/bm.yaml": bm(),
      },
      faults: { h41: ["fail"], h42: ["stall"], h43: ["stall"] },
      expect: { bm: ["failed", /host h41: The installation has failed.*coreos-installer/], "inventory/dc2": "ready" },
      until: (hub) => ["h41", "h42", "h43"].every((host) => agentOf(hub, host)?.status?.debugInfo?.state === "error"),
    },
    {
      name: "the failed cluster is destroyed",
      edit: { "fleet/bm.yaml": bm({}, { state: "absent" }) },
      apply: ["--destroy", "bm"],
      expect: { bm: "gone", "inventory/dc2": "ready" },
      until: areFree("h41", "h42", "h43"),
    },
    {
      name: "it is built again",
      edit: { "fleet/bm.yaml": bm() },
      faults: { h41: [], h42: [], h43: [] },
      expect: { bm: "ready" },
      until: (hub) =>
        areInstalled("h41", "h42", "h43")(hub) &&
        hub.get(kinds.AgentClusterInstall, "bm")?.status?.debugInfo?.state === "adding-hosts",
    },
    {
      name: "a control-plane host is not swapped",
      edit: { "fleet/bm.yaml": bm({ h43: { role: "master", state: "absent" }, h44: { role: "master" } }) },
      expect: { bm: ["blocked", /h43 is in the control plane/] },
    },
    {
      name: "a worker gets stuck",
      edit: { "fleet/bm.yaml": bm({ h44: { role: "worker" } }) },
      faults: { h44: ["stall"] },
      expect: { bm: ["building", /host h44: The installation is in progress: Writing image to disk/] },
    },
    {
      name: "the stuck worker is released",
      edit: { "fleet/bm.yaml": bm({ h44: { role: "worker", state: "absent" } }) },
      expect: { bm: "ready", "inventory/dc2": "ready" },
      until: areFree("h44"),
    },
    {
      name: "a cluster without marks is left alone",
      byHand: { what: "Slipway's marks are taken off the cluster's objects", do: removeMarks },
      expect: { bm: ["blocked", /did not create/] },
    },
    { name: "it is adopted", apply: ["--adopt", "bm"], harm: "none", expect: { bm: "ready" } },
  ],
};

export const scenarios = [assistedInputs, assistedRepairs];
