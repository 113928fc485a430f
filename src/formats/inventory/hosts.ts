import { posix } from "node:path";
import { groupBy, sortedBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { type SourceFile, wholeFile } from "../../base/place.ts";
import { Traced } from "../../base/traced.ts";
import type { Host } from "../../model/inventory.ts";
import type { Tree } from "../../repo/tree.ts";
import { onlyMap, parseYaml } from "../../repo/yaml.ts";
import { attempt } from "../reading.ts";
import { problem } from "../rules.ts";
import { readHostFile } from "./host-file.ts";
import {
  bareMetalHostOf,
  handBootedHostOf,
  macsOf,
  type PlainObject,
  readPlainObject,
  withNetwork,
} from "./plain-objects.ts";
import type { InfraEnvFile } from "./schema.ts";
import { hostName } from "./values.ts";

/** Reads each file by itself. A host with a mistake is left out, which leaves it as it is on the hub. */
export function readHosts(
  tree: Tree,
  paths: readonly string[],
  inventory: Traced<InfraEnvFile>,
  namespace: string,
): { hosts: Host[]; findings: Finding[] } {
  const findings: Finding[] = [];
  const orNone = <T>(read: () => readonly T[]): readonly T[] => {
    const result = attempt(read);
    findings.push(...result.findings);
    return result.value ?? [];
  };
  const entries = paths.flatMap((path) => orNone(() => readEntries(tree.read(path), inventory, namespace)));
  const ofKind = (kind: PlainObject["kind"]): PlainObject[] =>
    entries.filter((entry): entry is PlainObject => "kind" in entry && entry.kind === kind);
  const secrets = ofKind("Secret");
  const declared = [
    ...entries.filter((entry): entry is Host => !("kind" in entry)),
    ...ofKind("BareMetalHost").flatMap((object) => orNone(() => [bareMetalHostOf(object, secrets, inventory)])),
  ];

  const configs = groupBy(ofKind("NMStateConfig"), ownerFinder(declared));
  // While a file is broken, an NMStateConfig without a host may well be that file's.
  const handBooted = findings.length > 0 ? [] : (configs.get(undefined) ?? []);
  const hosts = [
    ...declared.flatMap((host) => orNone(() => [configured(host, configs.get(host) ?? [])])),
    ...handBooted.map((config) => handBootedHostOf(config, inventory)),
  ];
  const distinct = [...groupBy(hosts, (host) => host.name.value).values()].flatMap((same) => orNone(() => alone(same)));
  return { hosts: sortedBy(distinct, (host) => host.name.value), findings };
}

function readEntries(file: SourceFile, inventory: Traced<InfraEnvFile>, namespace: string): (Host | PlainObject)[] {
  const documents = parseYaml(file);
  if (documents.some((document) => document.at("kind").given())) {
    return documents.map((document) => readPlainObject(document, namespace));
  }
  const name = posix.parse(file.path).name;
  const [issue] = hostName.safeParse(name).error?.issues ?? [];
  if (issue) {
    const message = `a host is named as its file is, and that name ${issue.message}`;
    throw new InputError([problem("invalid-name", wholeFile(file), message, "rename the file")]);
  }
  return [readHostFile(new Traced(name, () => wholeFile(file)), onlyMap(file, documents), inventory)];
}

/** The assisted service ties a config to a host by MAC; its name is only a fallback. */
function ownerFinder(hosts: readonly Host[]): (config: PlainObject) => Host | undefined {
  const byMac = new Map(hosts.map((host) => [host.bootMac?.value.toLowerCase(), host]));
  const byName = new Map(hosts.map((host) => [host.name.value, host]));
  return (config) => macsOf(config).flatMap((mac) => byMac.get(mac) ?? [])[0] ?? byName.get(config.name.value);
}

function configured(host: Host, [config, second]: readonly PlainObject[]): Host {
  if (!config) return host;
  if (!second && !host.network) return withNetwork(host, config);
  const message = `host ${host.name.value} already has a network configuration`;
  const finding = problem("duplicate-name", (second ?? config).name.place, message, "keep only one");
  throw new InputError([{ ...finding, related: [{ at: (host.network ?? config.name).place, message: "the other" }] }]);
}

function alone(same: readonly Host[]): readonly Host[] {
  const [first, second] = same;
  if (!first || !second) return same;
  const message = `the inventory already has a host named ${first.name.value}`;
  const finding = problem("duplicate-name", second.name.place, message, "remove or rename one of them");
  throw new InputError([{ ...finding, related: [{ at: first.name.place, message: "first named here" }] }]);
}
