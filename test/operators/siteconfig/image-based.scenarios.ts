import type { Harm } from "../../../src/chain/harm.ts";
import * as kinds from "../../../src/kube/kinds.ts";
import { ref } from "../../../src/kube/object.ts";
import { secretOf } from "../../../src/sandbox/operators/secrets.ts";
import { compare, credential, example } from "../metal/common.ts";
import { HubState, put, type Scenario } from "../rig/scenario.ts";
import { hostOf, layers, ofClusterInstance } from "./common.ts";

const host = "kiosk-0.metal.example.com";
const labelled = `${example("fleet/kiosk.yaml")}labels: { example.com/team: shops }\n`;
const reinstalled = (generation: string) =>
  labelled.replace(
    "    nodes:",
    `    clusterInstance: { reinstall: { generation: ${generation}, preservationMode: None } }\n$&`,
  );
const isOn = (hub: HubState) => hostOf(hub, host)?.status?.poweredOn === true;
const refused = { kiosk: ["failed", /not configured for cluster reinstalls/] as ["failed", RegExp] };

function harmDone(before: HubState, after: HubState): Harm {
  const reinstalls = (hub: HubState) => hub.get(kinds.ClusterInstance, "kiosk")?.status.reinstall?.observedGeneration;
  if (!after.get(kinds.ClusterDeployment, "kiosk") || reinstalls(before) !== reinstalls(after)) return "destroys";
  return isOn(before) && !isOn(after) ? "restarts-nodes" : "none";
}

const imageBased: Scenario = {
  name: "siteconfig-image-based",
  hub: [credential()],
  compare: [
    ofClusterInstance,
    ...compare.filter(({ kind }) => kind === kinds.BareMetalHost),
    { kind: kinds.ImageClusterInstall, fields: ["spec.sshKey"] },
    { kind: kinds.ManagedCluster, facts: ({ metadata }) => ({ team: metadata.labels?.["example.com/team"] }) },
  ],
  harmDone,
  steps: [
    {
      name: "the BMC refuses the login",
      edit: { ...layers, "fleet/kiosk.yaml": example("fleet/kiosk.yaml") },
      faults: { [host]: ["bmc-error"] },
      expect: { kiosk: ["building", /401 Unauthorized/] },
    },
    {
      name: "the password is corrected",
      faults: { [host]: [] },
      byHand: {
        what: "a new password in the credential",
        do: (api) => put(api, secretOf("bmc", "credentials", { username: "admin", password: "corrected" })),
      },
      expect: { kiosk: "ready" },
      until: isOn,
    },
    {
      name: "a label changes",
      edit: { "fleet/kiosk.yaml": labelled },
      harm: "none",
      expect: { kiosk: "ready" },
      until: (hub) => hub.get(kinds.ManagedCluster, "kiosk").metadata.labels["example.com/team"],
      quiet: 5,
    },
    {
      name: "the operator turns a reinstall down",
      edit: { "fleet/kiosk.yaml": reinstalled("first") },
      apply: ["--destroy", "kiosk"],
      expect: refused,
      until: isOn,
      quiet: 5,
    },
    {
      name: "without the suppression the server goes off",
      byHand: {
        what: "suppressedManifests is taken off the node",
        do: async (api) => {
          const instance = ref(kinds.ClusterInstance, "kiosk", "kiosk");
          const [node] = new HubState([(await api.get(instance))!]).get(instance, "kiosk").spec.nodes;
          await api.patch(instance, { spec: { nodes: [{ ...node, suppressedManifests: undefined }] } });
        },
      },
      apply: false,
      expect: refused,
      until: (hub) => !isOn(hub),
    },
    {
      name: "a reinstall",
      edit: { "fleet/kiosk.yaml": reinstalled("second") },
      byHand: {
        what: "the operator is told to allow reinstalls",
        do: (api) => {
          const namespace = "open-cluster-management";
          const metadata = { name: "siteconfig-operator-configuration", namespace };
          return put(
            api,
            { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } },
            { apiVersion: "v1", kind: "ConfigMap", metadata, data: { allowReinstalls: "true" } },
          );
        },
      },
      harm: "destroys",
      apply: ["--destroy", "kiosk"],
      expect: { kiosk: "ready" },
      until: isOn,
    },
    {
      name: "reinstall is deleted from the file",
      edit: { "fleet/kiosk.yaml": labelled },
      harm: "none",
      expect: { kiosk: "ready" },
    },
    {
      name: "the cluster is destroyed",
      edit: { "fleet/kiosk.yaml": `${labelled}state: absent\n` },
      harm: "destroys",
      apply: ["--destroy", "kiosk"],
      expect: { kiosk: "gone" },
    },
  ],
};

export const scenarios = [imageBased];
