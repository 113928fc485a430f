// What must hold once the layers are merged. The values may still be invalid, so nothing here trusts their types.

import * as z from "zod";
import type { Finding } from "../../base/finding.ts";
import { formatPath, isEmpty, isList, isMap, isWithin, type JsonObject, type Path, valueAt } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { closest, joinWords, wordsOf } from "../../base/words.ts";
import type { EngineName } from "../../model/traits.ts";
import { problem } from "../rules.ts";
import { schemasAt } from "../schema-walk.ts";
import { backupConflicts } from "./backup.ts";
import { hibernateConflicts } from "./hibernate.ts";
import { engines, hostedAdditions } from "./install-schema.ts";
import { fleetFileSchema } from "./schema.ts";

type Values = Traced<JsonObject>;

/** A key, and what needs it. */
type Need = readonly [path: Path, by: string];

/** Leaves out what only follows from the `earlier` findings, such as the key that a misspelt one was meant to be. */
export function checkMerged(values: Values, own: Values, earlier: readonly Finding[]): Finding[] {
  const suspects = earlier.flatMap(({ at }) => at.path.slice(-1).map(String));
  const isSuspect = (path: Path): boolean => suspects.some((key) => closest(key, path.map(String)) !== undefined);
  const isBuilt = own.value.hub !== undefined;
  const canTell = !isSuspect(["hub", "engine", "install", "valueFiles"]);
  const needs = [...gitopsNeeds(values), ...(isBuilt && canTell ? installNeeds(values) : [])];
  const lacking = needs.filter(([path]) => isUnset(valueAt(values.value, path)) && !isSuspect(path));
  const outermost = lacking.filter(
    ([path]) => !lacking.some(([other]) => other.length < path.length && isWithin(path, other)),
  );
  const conflicts = canTell
    ? isBuilt
      ? [
          ...foreignBlocks(values, own),
          ...installConflicts(values),
          ...unusedCredentials(values, own),
          ...backupConflicts(values, engineOf(values)),
          ...hibernateConflicts(values, engineOf(values)),
        ]
      : needsHub(own)
    : [];
  // A block of another engine most often means that `engine` was forgotten, and then nothing else is missing.
  const isWrongEngine = conflicts.some(
    ({ rule, at }) => rule === "misplaced-key" && engines.some((engine) => engine === at.path[1]),
  );
  return [...conflicts, ...(isWrongEngine ? [] : outermost.map((need) => missing(values, need)))];
}

function isUnset(value: unknown): boolean {
  return value === undefined || value === "" || (isList(value) ? value.length === 0 : isMap(value) && isEmpty(value));
}

function missing(values: Values, [path, by]: Need): Finding {
  const description = schemasAt(fleetFileSchema, path)
    .map((schema) => z.globalRegistry.get(schema)?.description)
    .find(Boolean);
  const at = path.length === 1 && path[0] !== "install" ? keyOf(values.at("hub")) : values.at(...path).place;
  const hint = description ? `set ${String(path.at(-1))}: ${description}` : "set it here or in a layer";
  return problem("missing-key", at, `${formatPath(path)} is missing, and ${by} needs it`, hint);
}

function under(parent: Path, keys: string, by: string): Need[] {
  return wordsOf(keys).map((key) => [[...parent, key], by]);
}

function secretNeeds(values: Values, path: Path, by: string): Need[] {
  const isStored = ["store", "key"].some((key) => values.at(...path, key).given());
  return [[path, by], ...under(path, isStored ? "store key" : "namespace name", by)];
}

function bmcNeeds(values: Values, by: string, isOptional: boolean): Need[] {
  const site = ["install", "siteconfig"];
  const nodes = values.at(...site, "nodes").entries();
  const own = nodes.filter(([, node]) => node.at("bmcCredential").given());
  const isUnused = own.length > 0 && own.length === nodes.length && !values.at(...site, "bmcCredential").given();
  return [
    ...(isOptional || isUnused ? [] : secretNeeds(values, [...site, "bmcCredential"], by)),
    ...own.flatMap(([name]) => secretNeeds(values, [...site, "nodes", name, "bmcCredential"], "a node")),
  ];
}

/** Layers merge key by key, so a file that names a store keeps the Secret of a layer below it. */
function mixedCredentials(install: Traced): Finding[] {
  const site = install.at("siteconfig");
  const holders = [
    site,
    ...site
      .at("nodes")
      .entries()
      .map(([, node]) => node),
  ];
  return [install.at("credential"), ...holders.map((holder) => holder.at("bmcCredential"))].flatMap((credential) => {
    const stored = credential.text("store") ?? credential.text("key");
    if (!stored || !(credential.text("namespace") ?? credential.text("name"))) return [];
    const hint = "keep store and key, or namespace and name; cancel a layer's with null";
    return [
      problem("invalid-value", keyOf(stored), "this credential names both a store and a Secret on the hub", hint),
    ];
  });
}

function gitopsNeeds(values: Values): Need[] {
  return isUnset(values.value.gitops) ? [] : under(["gitops"], "repository path", "gitops");
}

function engineOf(values: Values): string {
  return values.text("install", "engine")?.value ?? "hypershift";
}

function installNeeds(values: Values): Need[] {
  const engine = engineOf(values);
  const by = `engine ${engine}`;
  const install = values.at("install");
  const asWritten = install.at("asWritten").value === true;
  const isVerbatim = asWritten || install.at("siteconfig", "verbatim").value === true;
  const isOptional = (...path: Path): boolean => asWritten || (isVerbatim && isUnset(valueAt(install.value, path)));
  const common: Need[] = [
    ...(isVerbatim && namesItsRelease(install, engine) ? [] : under([], "version", "a cluster with a hub")),
    [["install"], "a cluster with a hub"],
    ...(isOptional("credential") ? [] : secretNeeds(values, ["install", "credential"], by)),
  ];
  const block = ["install", engine];
  const ofStandalone: Need[] = [
    [["install", "baseDomain"], by],
    [block, by],
  ];
  const bmcKeys = `bmcAddress bootMACAddress${isVerbatim ? " bmcCredentialsName" : ""}`;
  const own: Record<EngineName, () => Need[]> = {
    hypershift: () => hostedNeeds(install),
    hive: () => [...ofStandalone, ...hiveNeeds(install, asWritten)],
    assisted: () => [
      ...ofStandalone,
      ...under(block, "inventory hosts", by),
      ...(asWritten ? under([...block, "agentClusterInstall"], "imageSetRef", "asWritten") : []),
      ...entryNeeds(values, [...block, "hosts"], "role", "a host"),
    ],
    siteconfig: () => [
      ...ofStandalone,
      ...bmcNeeds(values, by, isOptional("siteconfig", "bmcCredential")),
      ...(isVerbatim ? under([...block, "clusterInstance"], "pullSecretRef clusterImageSetNameRef", "verbatim") : []),
      ...under(block, "nodes", by),
      ...entryNeeds(values, [...block, "nodes"], bmcKeys, "a node"),
    ],
  };
  const known = engines.find((name) => name === engine);
  return [...common, ...(known ? own[known]() : [])];
}

function namesItsRelease(install: Traced, engine: string): boolean {
  if (engine === "siteconfig" || engine === "assisted") return true;
  const imageSet = install.at("hive", "clusterDeployment", "spec", "provisioning", "imageSetRef").given();
  return imageSet !== undefined || install.text("releaseImage")?.value.includes("{version}") === false;
}

function hostedNeeds(install: Traced): Need[] {
  const platform = install.text("platform")?.value;
  const by = `platform ${platform}`;
  return [
    ...under(["install"], "platform", "engine hypershift"),
    ...(platform === "Agent" || platform === "None" ? under(["install"], "baseDomain", by) : []),
    ...(platform === "Agent" ? under(["install"], "agentNamespace", by) : []),
    ...["api", "ingress"].flatMap((role) =>
      isUnset(install.at(`${role}Interfaces`).value) ? [] : under(["install"], `${role}VIPs`, `${role}Interfaces`),
    ),
  ];
}

const cloudKeys = new Map([
  ["aws", "region"],
  ["gcp", "region projectID"],
  ["azure", "region baseDomainResourceGroupName"],
  ["vsphere", "vcenters failureDomains"],
]);

function cloudsOf(install: Traced): [string, Traced][] {
  return install
    .at("hive", "platform")
    .entries()
    .filter(([cloud]) => cloudKeys.has(cloud));
}

/** As written, the install-config is a Secret on the hub, so the platform block need only name its cloud. */
function hiveNeeds(install: Traced, asWritten: boolean): Need[] {
  const path = ["install", "hive", "platform"];
  const [only, second] = cloudsOf(install).map(([cloud]) => cloud);
  return [
    [path, "engine hive"],
    ...(only && !second && !asWritten ? under([...path, only], cloudKeys.get(only) ?? "", `platform ${only}`) : []),
  ];
}

function entryNeeds(values: Values, path: Path, keys: string, by: string): Need[] {
  const stays = (entry: unknown): boolean => isMap(entry) && entry.state !== "absent" && entry.remove !== true;
  return values
    .at(...path)
    .entries()
    .flatMap(([name, { value }]) => (stays(value) ? under([...path, name], keys, by) : []));
}

function unusedCredentials(values: Values, own: Values): Finding[] {
  if (values.at("install", "asWritten").value !== true) return [];
  const message = "with asWritten the cluster's Secrets are the hub's, so nothing is copied or sent";
  return [
    own.at("install", "credential"),
    own.at("install", "rotate"),
    own.at("install", "siteconfig", "bmcCredential"),
  ]
    .filter((credential) => credential.given())
    .map((credential) => problem("misplaced-key", keyOf(credential), message, "remove it, or set asWritten: false"));
}

function needsHub(own: Values): Finding[] {
  const [first] = ["install", "state", "backup", "hibernate", "reinstall"].filter((key) => own.at(key).given());
  const hint = `name the hub that builds it, or remove ${first} if the cluster was built elsewhere`;
  return first ? [problem("missing-key", keyOf(own.at(first)), `${first} has no effect without hub`, hint)] : [];
}

function foreignBlocks(values: Values, own: Values): Finding[] {
  const engine = engineOf(values);
  const misplaced = (source: Values, key: string, home: string, hint: string): Finding[] => {
    if (home === engine || isUnset(valueAt(source.value, ["install", key]) ?? undefined)) return [];
    return [
      problem(
        "misplaced-key",
        keyOf(source.at("install", key)),
        `install.${key} is for engine ${home}, but the engine is ${engine}`,
        hint,
      ),
    ];
  };
  const rotate = engine === "hypershift" && own.at("install", "rotate").given();
  const always = "remove it: a hosted cluster always gets its credential's new values";
  const reinstall = engine !== "siteconfig" && own.at("reinstall").given();
  const rebuild = "remove it; destroy this cluster and build it again instead";
  return [
    ...(reinstall
      ? [
          problem(
            "misplaced-key",
            keyOf(reinstall),
            `reinstall is for engine siteconfig, but the engine is ${engine}`,
            rebuild,
          ),
        ]
      : []),
    ...(rotate ? [problem("misplaced-key", keyOf(rotate), "install.rotate is for standalone clusters", always)] : []),
    ...engines
      .filter((key) => values.at("install", key).given())
      .flatMap((key) => misplaced(values, key, key, `set install.engine to ${key}, or remove the block`)),
    ...Object.keys(hostedAdditions)
      .filter((key) => own.at("install", key).given())
      .flatMap((key) =>
        misplaced(
          own,
          key,
          "hypershift",
          key.endsWith("VIPs") && engine !== "hive" ? `move it under install.${engine}` : "remove it",
        ),
      ),
  ];
}

function installConflicts(values: Values): Finding[] {
  const install = values.at("install");
  const clouds = cloudsOf(install);
  const findings = clouds.slice(1, 2).map(([, settings]) => {
    const message = `install.hive.platform names ${joinWords(clouds.map(([cloud]) => cloud))}`;
    return problem("invalid-value", keyOf(settings), message, "keep one, and cancel a layer's with null");
  });
  for (const [name, node] of install.at("siteconfig", "nodes").entries()) {
    if (valueAt(node.value, ["remove"]) !== true || node.text("role")?.value === "worker") continue;
    findings.push(
      problem(
        "invalid-value",
        node.at("remove").place,
        `${name} cannot be removed, because its role is not worker`,
        "only a node with role: worker can leave a cluster",
      ),
    );
  }
  return [...findings, ...mixedCredentials(install)];
}
