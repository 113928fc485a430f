// PolicyStack's fleet files and hub files, with their layers.
import { InputError } from "../../base/errors.ts";
import { type Finding, hasErrors } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import type { Cluster, Day2 } from "../../model/cluster.ts";
import type { Hub } from "../../model/hub.ts";
import type { Install } from "../../model/install.ts";
import type { State } from "../../model/state.ts";
import type { ClusterReading } from "../reading.ts";
import { routeOf } from "../route.ts";
import { asWarning } from "../rules.ts";
import { orDefault, required, without } from "../values.ts";
import { assistedInstall } from "./assisted.ts";
import { day2Of, stackOfHub } from "./day2.ts";
import { checkFile } from "./file-check.ts";
import { hiveInstall } from "./hive.ts";
import { hostedInstall } from "./hosted.ts";
import type { InstallSource } from "./install.ts";
import { type Cascade, hidesSettings, type Layers } from "./layers.ts";
import { checkMerged } from "./requirements.ts";
import { type FleetValues, fleetFileSchema, type HubValues } from "./schema.ts";
import { siteConfigInstall } from "./siteconfig.ts";

export interface FleetFileContext {
  readonly layers: Layers;
  /** The file is read by itself, perhaps far from the Git repository that its `revision` speaks of. */
  readonly lone: boolean;
  readonly inventoryNamespace: (inventory: string) => string | undefined;
}

const builders: Readonly<Record<Install["engine"], (source: InstallSource) => Install>> = {
  hypershift: hostedInstall,
  hive: hiveInstall,
  siteconfig: siteConfigInstall,
  assisted: assistedInstall,
};

/** Throws InputError. */
export function readFleetFile(
  name: Traced<string>,
  own: Traced<JsonObject>,
  context: FleetFileContext,
): ClusterReading {
  const imported = own.value.hub === undefined;
  const absent = !imported && own.value.state === "absent";
  const cascade = context.layers.cascade(name.value, own, { needsRevision: !imported && !context.lone });
  const inFile = [...checkFile("cluster", own), ...cascade.inReferences];
  const inLayers = cascade.inLayers.filter((finding) => !imported || !isInInstall(finding));
  const unmet = unmetBy(cascade, own, [...inFile, ...inLayers]);
  const isComplete = !hasErrors([...inFile, ...inLayers, ...unmet]);
  const findings = absent
    ? [...inFile.map((finding) => (decidesDestroy(finding) ? finding : asWarning(finding))), ...inLayers]
    : [...inFile, ...cascade.inLayers, ...unmet];
  if (absent ? inFile.some(decidesDestroy) || inLayers.some(hidesSettings) : !isComplete)
    throw new InputError(findings);
  const values = cascade.values as Traced<unknown> as Traced<FleetValues>;
  const textOf = (key: string): Traced<string> | undefined =>
    inFile.some(({ at }) => at.path[0] === key) ? undefined : own.text(key);
  const channel = textOf("channel");
  const install = isComplete && !imported ? required(values.get("install")) : undefined;
  const { labels, gitops, stack, policy } = day2Of(cascade.values, { installs: !imported });
  const cluster: Cluster = {
    labels,
    gitops,
    stack,
    policy,
    name,
    file: name.place.file,
    values: imported ? without(cascade.values, "install") : cascade.values,
    layers: cascade.paths,
    imported,
    hub: own.text("hub"),
    state: orDefault(own.at("state"), "present") as Traced<State>,
    version: textOf("version"),
    channel,
    route: routeOf(own),
    paused: own.value.paused === true,
    seed: textOf("seed"),
    reinstall: textOf("reinstall"),
    hibernate: install && values.get("hibernate").given(),
    backup: install && (own.at("backup").given() as Cluster["backup"]),
    protected: own.at("protected").given() as Traced<boolean> | undefined,
    install:
      install &&
      builders[install.value.engine ?? "hypershift"]({
        name,
        install,
        written: cascade.written.at("install"),
        version: values.get("version"),
        channel,
        inventoryNamespace: context.inventoryNamespace,
      }),
  };
  return { clusters: [cluster], findings };
}

/** With a layer unread, there is no telling what is missing. */
function unmetBy(cascade: Cascade, own: Traced<JsonObject>, earlier: readonly Finding[]): Finding[] {
  const isUnread =
    hasErrors(cascade.inReferences) || hasErrors(cascade.inLayers.filter(({ at }) => at.path.length === 0));
  return isUnread ? [] : checkMerged(cascade.values, own, earlier);
}

function isInInstall({ at }: Finding): boolean {
  return at.path[0] === "install";
}

/** The layers can make a dry run. An unknown key counts too, since it may be a misspelt `protected` or `paused`. */
function decidesDestroy({
  at: {
    path: [key],
  },
  rule,
  severity,
}: Finding): boolean {
  if (typeof key !== "string" || severity !== "error") return false;
  return (
    ["hub", "state", "paused", "protected", "revision", "valueFiles"].includes(key) ||
    (rule === "unknown-key" && !Object.hasOwn(fleetFileSchema.shape, key))
  );
}

/** Throws InputError. */
export function readHubFile(
  name: Traced<string>,
  own: Traced<JsonObject>,
  layers: Layers,
): { hub: Hub; findings: Finding[] } {
  const cascade = layers.cascade(name.value, own, { needsRevision: false });
  const inFile = [...checkFile("hub", own), ...cascade.inReferences];
  const findings = [
    ...inFile,
    ...unmetBy(cascade, without(own, "hub", "state", "install", "backup", "hibernate", "reinstall"), inFile),
  ];
  if (hasErrors([...findings, ...cascade.inLayers.filter((finding) => !isInInstall(finding))]))
    throw new InputError([...findings, ...cascade.inLayers]);
  const values = cascade.values as Traced<unknown> as Traced<HubValues>;
  const hub: Hub = {
    ...day2Of(cascade.values, { installs: false }),
    stack: stackOfHub(cascade.values),
    name,
    file: name.place.file,
    values: without(cascade.values, "install"),
    parent: own.text("parent"),
    version: own.text("version"),
    channel: own.text("channel"),
    route: routeOf(own),
    nodes: values.get("nodes").given(),
    networking: values.get("networking").given(),
    backup: own.at("backup").given() as Hub["backup"],
    dns: values.get("dns").given(),
  };
  return { hub, findings: [...findings, ...cascade.inLayers] };
}

/** For a cluster in another format, which takes from the layers only what concerns Day 2. Throws InputError. */
export function layeredDay2(name: string, own: Traced<unknown>, state: State, layers: Layers): Day2 {
  const { labels, gitops } = without(own).value;
  const given = own.with({ labels, gitops });
  const cascade = layers.cascade(name, given, { needsRevision: false });
  const inLayers = cascade.inLayers.filter((finding) => !isInInstall(finding));
  const findings = [...inLayers, ...unmetBy(cascade, given, inLayers)];
  if (state === "present" ? hasErrors(findings) : inLayers.some(hidesSettings)) throw new InputError(findings);
  return day2Of(cascade.values, { installs: false });
}
