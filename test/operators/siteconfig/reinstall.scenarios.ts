import type { Harm } from "../../../src/chain/harm.ts";
import * as kinds from "../../../src/kube/kinds.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import { areInstalled, compare, credential, example } from "../metal/common.ts";
import { type Compared, type HubState, put, type Scenario } from "../rig/scenario.ts";
import { hostOf, layers, leasedAddresses, ofClusterInstance } from "./common.ts";

const reinstalls = (allowed: boolean) =>
  objectOf(kinds.ConfigMap, "siteconfig-operator-configuration", "open-cluster-management", {
    data: { allowReinstalls: String(allowed) },
  });

const withWord = (file: string, word: string) => `${file}reinstall: ${word}\n`;
/** Another board, behind another BMC. */
const swapped = (file: string) => file.replace(/(203\.0\.113\.)1/, "$19").replace(':00:10"', ':00:99"');

const ofHardware: Compared = { kind: kinds.BareMetalHost, fields: ["spec.bootMACAddress", "spec.bmc.address"] };

function harmDone(before: HubState, after: HubState): Harm {
  const uid = (hub: HubState) => hub.all(kinds.ClusterDeployment)[0]?.metadata.uid;
  const isOn = (hub: HubState) => hub.all(kinds.BareMetalHost)[0]?.status?.poweredOn === true;
  if (uid(before) !== uid(after)) return "destroys";
  return isOn(before) && !isOn(after) ? "restarts-nodes" : "none";
}

const kiosk = example("fleet/kiosk.yaml");
const labelled = `${kiosk}labels: { example.com/team: shops }\n`;
const isOn = (hub: HubState) => hostOf(hub, "kiosk-0.metal.example.com")?.status?.poweredOn === true;
const identityOf = (hub: HubState) => hub.get(kinds.ImageClusterInstall, "kiosk")?.spec.clusterMetadata?.clusterID;
let firstIdentity: string | undefined;

export const ofImageBased: Scenario = {
  name: "siteconfig-reinstall-image-based",
  hub: [credential(), reinstalls(false)],
  compare: [
    ofClusterInstance,
    ...compare.filter(({ kind }) => kind === kinds.BareMetalHost),
    ofHardware,
    {
      kind: kinds.ImageClusterInstall,
      changes: ({ metadata }, hub) => ({ uid: metadata.uid, identity: identityOf(hub) }),
    },
    { kind: kinds.ManagedCluster, changes: ({ metadata }) => ({ uid: metadata.uid }) },
  ],
  harmDone,
  steps: [
    {
      name: "a file that was copied with its word is only built",
      edit: { ...layers, "fleet/kiosk.yaml": withWord(kiosk, "copied") },
      expect: { kiosk: "ready" },
      until: (hub) => (firstIdentity = identityOf(hub)) && isOn(hub),
    },
    {
      name: "a new word waits for the operator's switch",
      edit: { "fleet/kiosk.yaml": withWord(swapped(kiosk), "board-1") },
      apply: ["--reinstall", "kiosk"],
      expect: { kiosk: ["blocked", /does not allow reinstalls/] },
    },
    {
      name: "with the switch on, the first word still does nothing",
      edit: { "fleet/kiosk.yaml": withWord(labelled, "copied") },
      byHand: { what: "the operator is told to allow reinstalls", do: (api) => put(api, reinstalls(true)) },
      harm: "none",
      expect: { kiosk: "ready" },
      until: (hub) => hub.get(kinds.ManagedCluster, "kiosk").metadata.labels["example.com/team"],
      quiet: 5,
    },
    {
      name: "a new word waits for consent",
      edit: { "fleet/kiosk.yaml": withWord(swapped(labelled), "board-1") },
      expect: { kiosk: ["blocked", /would take the cluster down/] },
    },
    {
      name: "it is reinstalled on the new board, with its identity",
      harm: "destroys",
      apply: ["--reinstall", "kiosk"],
      expect: { kiosk: "ready" },
      until: (hub) => identityOf(hub) === firstIdentity && isOn(hub),
    },
    {
      name: "a revert to the earlier word is refused",
      edit: { "fleet/kiosk.yaml": withWord(labelled, "copied") },
      apply: ["--reinstall", "kiosk"],
      expect: { kiosk: ["blocked", /is an earlier word/] },
    },
    {
      name: "the word is deleted",
      edit: { "fleet/kiosk.yaml": swapped(kiosk) },
      harm: "none",
      expect: { kiosk: "ready" },
      quiet: 5,
    },
    {
      name: "the cluster is destroyed",
      edit: { "fleet/kiosk.yaml": `${swapped(kiosk)}state: absent\n` },
      apply: ["--destroy", "kiosk"],
      expect: { kiosk: "gone" },
    },
  ],
};

const edge = example("fleet/edge.yaml");
const upgraded = edge.replace("4.20.8", "4.20.9");
const isInstalled = areInstalled("edge-0.metal.example.com");

export const ofAssisted: Scenario = {
  name: "siteconfig-reinstall-assisted",
  exempt: [leasedAddresses],
  hub: [credential(), reinstalls(true)],
  compare: [ofClusterInstance, ...compare, ofHardware, { kind: kinds.ClusterImageSet, fields: ["spec.releaseImage"] }],
  harmDone,
  steps: [
    {
      name: "a single node is built",
      edit: { ...layers, "fleet/edge.yaml": edge },
      expect: { edge: "ready" },
      until: isInstalled,
    },
    { name: "it is upgraded", edit: { "fleet/edge.yaml": upgraded }, expect: { edge: "ready" } },
    {
      name: "it is reinstalled on a new board, at its new version",
      edit: { "fleet/edge.yaml": withWord(swapped(upgraded), "board-1") },
      harm: "destroys",
      apply: ["--reinstall", "edge"],
      expect: { edge: "ready" },
      until: (hub) => isInstalled(hub) && hub.all(kinds.ClusterImageSet)[0].spec.releaseImage.includes("4.20.9"),
    },
    {
      name: "and again on the same board",
      edit: { "fleet/edge.yaml": withWord(swapped(upgraded), "again") },
      harm: "destroys",
      apply: ["--reinstall", "edge"],
      expect: { edge: "ready" },
      until: isInstalled,
    },
  ],
};

export const scenarios = [ofImageBased, ofAssisted];
