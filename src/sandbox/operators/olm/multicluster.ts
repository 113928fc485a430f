// The operators of ACM and of the multicluster engine.
import { isMap, type JsonObject, listAt, textAt, valueAt } from "../../../base/json.ts";
import * as kinds from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { backupNamespace } from "../../../kube/velero.ts";
import { runsAnnotation } from "../acm/origin.ts";
import { defaultVersion } from "../releases.ts";
import { isTrue, stamp } from "../runtime/conditions.ts";
import { everyOne, type HubView } from "../runtime/hub-view.ts";
import { type StandIn, standInPrefix } from "../runtime/stand-in.ts";
import {
  annotationsOf,
  createIfMissing,
  objectOf,
  patch,
  patchExactly,
  remove,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { catalogue, isInstalled } from "./subscription.ts";

const acm = "advanced-cluster-management";
const mce = "multicluster-engine";
const self = "local-cluster";
const hubDefaults = {
  "app-lifecycle": true,
  console: true,
  grc: true,
  search: true,
  "cluster-backup": false,
  siteconfig: false,
};
const engineDefaults = {
  "assisted-service": true,
  "cluster-manager": true,
  hive: true,
  [self]: true,
  "hypershift-local-hosting": true,
  hypershift: true,
  "image-based-install-operator": false,
};
/** What the engine last deployed, so that something deleted by hand stays deleted. */
const deployedAnnotation = `${standInPrefix}deployed`;

export const engines = everyOne(kinds.MultiClusterEngine);

function entriesOf(object: KubeObject | undefined): JsonObject[] {
  return listAt(object, "spec", "overrides", "components").filter(isMap);
}

export function isEnabled(object: KubeObject | undefined, name: string): boolean {
  return entriesOf(object).find((entry) => entry.name === name)?.enabled === true;
}

function setEntries(
  object: KubeObject,
  entries: readonly JsonObject[],
  defaults: Record<string, boolean> = {},
): Write[] {
  const unlisted = Object.entries(defaults).filter(([name]) => !entries.some((entry) => entry.name === name));
  const components = [...entries, ...unlisted.map(([name, enabled]) => ({ name, enabled }))];
  return patchExactly(object, { spec: { overrides: { components } } });
}

export const multiClusterHubStandIn: StandIn = {
  name: "ACM (MultiClusterHub)",
  kind: kinds.MultiClusterHub,
  reconcile(object, hub) {
    if (!isInstalled(hub, acm)) return [];
    const lastOfEachName = [...new Map(entriesOf(object).map((entry) => [entry.name, entry])).values()];
    const defaulted = setEntries(object, lastOfEachName, hubDefaults);
    if (defaulted.length > 0) return defaulted;
    const [engine] = engines(hub);
    if (!engine)
      return createIfMissing(hub, objectOf(kinds.MultiClusterEngine, "multiclusterengine", undefined, { spec: {} }));
    const enabled = valueAt(object.spec, ["disableHubSelfManagement"]) !== true;
    const entries = entriesOf(engine).map((entry) => (entry.name === self ? { ...entry, enabled } : entry));
    const phase = textAt(engine.status, "phase") === "Available" ? "Running" : "Installing";
    return [
      ...(entries.length > 0 ? setEntries(engine, entries) : []),
      ...(isEnabled(object, "cluster-backup")
        ? createIfMissing(hub, objectOf(kinds.Namespace, backupNamespace, undefined))
        : []),
      ...setStatus(object, {
        phase,
        currentVersion: textAt(object.status, "currentVersion") ?? catalogue[acm]?.version,
      }),
    ];
  },
};

export const engineStandIn: StandIn = {
  name: "MCE (MultiClusterEngine)",
  kind: kinds.MultiClusterEngine,
  reconcile(engine, hub) {
    if (!isInstalled(hub, mce) && !isInstalled(hub, acm)) return [];
    const defaulted = setEntries(engine, entriesOf(engine), engineDefaults);
    if (defaulted.length > 0) return defaulted;
    const managesItself = isEnabled(engine, self);
    const hosts = managesItself && isEnabled(engine, "hypershift") && isEnabled(engine, "hypershift-local-hosting");
    const deployed = hosts ? "hosting" : managesItself ? "self" : "nothing";
    if (annotationsOf(engine)[deployedAnnotation] !== deployed)
      return [
        ...createIfMissing(hub, objectOf(kinds.Namespace, textAt(engine.spec, "targetNamespace") ?? mce, undefined)),
        ...deploy(hub, managesItself, hosts),
        ...patch(engine, { metadata: { annotations: { [deployedAnnotation]: deployed } } }),
      ];
    return setStatus(engine, {
      phase: "Available",
      currentVersion: textAt(engine.status, "currentVersion") ?? catalogue[mce]?.version,
    });
  },
};

function deploy(hub: HubView, managesItself: boolean, hosts: boolean): Write[] {
  if (!managesItself) return remove(hub.get(kinds.ManagedCluster, self));
  const metadata = {
    labels: { [self]: "true", vendor: "OpenShift" },
    annotations: { [runsAnnotation]: defaultVersion },
  };
  const minors = ["5.1", "5.0", ...Array.from({ length: 10 }, (_, back) => `4.${23 - back}`)];
  const hosting = [
    objectOf(kinds.ManagedClusterAddOn, "hypershift-addon", self, { spec: {} }),
    objectOf(kinds.Namespace, "hypershift", undefined),
    objectOf(kinds.ConfigMap, "supported-versions", "hypershift", {
      data: { "supported-versions": JSON.stringify({ versions: minors }) },
    }),
  ];
  return [
    ...[
      objectOf(kinds.ManagedCluster, self, undefined, { metadata, spec: { hubAcceptsClient: true } }),
      objectOf(kinds.Namespace, self, undefined),
      ...(hosts ? hosting : []),
    ].flatMap((object) => createIfMissing(hub, object)),
    ...(hosts ? [] : remove(hub.get(kinds.ManagedClusterAddOn, "hypershift-addon", self))),
  ];
}

export const hyperShiftAddOnStandIn: StandIn = {
  name: "MCE (hypershift-addon)",
  kind: kinds.ManagedClusterAddOn,
  concerns: ({ metadata }) => metadata.name === "hypershift-addon",
  reconcile(addon, hub) {
    if (!isTrue(hub.get(kinds.ManagedCluster, addon.metadata.namespace), "ManagedClusterJoined")) return [];
    const conditions = stamp(hub, addon.status, [
      ["Available", true, "ManagedClusterAddOnLeaseUpdated", "hypershift-addon add-on is available."],
    ]);
    return setStatus(addon, { conditions });
  },
};
