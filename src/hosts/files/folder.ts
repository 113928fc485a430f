import { join, posix } from "node:path";
import { UsageError, UserError } from "../../base/errors.ts";
import { type JsonObject, jsonEqual } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { joinWords } from "../../base/words.ts";
import { dnsLabel } from "../../formats/fields.ts";
import { readHostFile } from "../../formats/inventory/host-file.ts";
import { type InfraEnvFile, infraEnvSchema } from "../../formats/inventory/schema.ts";
import { attempt } from "../../formats/reading.ts";
import { validated } from "../../formats/validate.ts";
import type { Fleet } from "../../model/fleet.ts";
import { emitYaml } from "../../repo/emit.ts";
import { type Tree, workingTree } from "../../repo/tree.ts";
import { isTaken, type Rewrite, rewritten, writeFiles } from "../../repo/write.ts";
import { parseYaml, parseYamlMap } from "../../repo/yaml.ts";
import { KnownServers } from "./known.ts";

export interface FolderChoice {
  readonly directory: string;
  readonly fleet: Fleet;
  readonly inventory: string;
  /** For an inventory that is not there yet. */
  readonly hub?: string;
}

/** Changes to one inventory's folder. Each is checked when it is made, and nothing is written before `save`. */
export class InventoryFolder {
  readonly known: KnownServers;
  settings: Traced<InfraEnvFile>;
  private readonly path: string;
  private readonly tree: Tree;
  private readonly names: Set<string>;
  private readonly created = new Map<string, string>();
  private readonly extended = new Map<string, Rewrite>();
  /** The text of infra-env.yaml, for an inventory that has none yet. */
  private starter?: string;

  constructor(private readonly choice: FolderChoice) {
    const { directory, fleet, inventory } = choice;
    if (!dnsLabel.safeParse(inventory).success) {
      throw new UsageError("--inventory takes a name of at most 63 lower-case letters, digits and hyphens");
    }
    this.tree = workingTree(directory);
    this.path = `inventory/${inventory}`;
    this.known = new KnownServers(fleet, this.tree);
    const hosts = fleet.inventories.find(({ name }) => name.value === inventory)?.hosts ?? [];
    const files = this.tree.list(this.path).map((path) => posix.parse(path).name.toLowerCase());
    this.names = new Set(["infra-env", "kustomization", ...files, ...hosts.map(({ name }) => name.value)]);
    if (!this.settingsPath) this.starter = starterText(hubFor(choice));
    this.settings = this.readSettings();
  }

  private get settingsPath(): string | undefined {
    return ["yaml", "yml"].map((suffix) => `${this.path}/infra-env.${suffix}`).find((path) => this.tree.has(path));
  }

  private readSettings(): Traced<InfraEnvFile> {
    const path = this.settingsPath;
    const file = path ? this.tree.read(path) : { path: `${this.path}/infra-env.yaml`, text: this.starter ?? "" };
    return validated(infraEnvSchema, parseYamlMap(file));
  }

  /** A new inventory takes its servers' architecture. */
  suggestArchitecture(architecture: string): void {
    if (this.starter === undefined || this.settings.value.architecture) return;
    this.starter += emitYaml({ architecture });
    this.settings = this.readSettings();
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  /** Gives the new file's path. Throws InputError for a host that would not compile. */
  add(name: string, values: JsonObject): string {
    const path = `${this.path}/${name}.yaml`;
    const text = emitYaml(values);
    this.check(name, path, text);
    this.names.add(name);
    this.created.set(path, text);
    return path;
  }

  /** A host file's keys; undefined for any other file, which is not ours to edit. */
  valuesOf(path: string): JsonObject | undefined {
    if (posix.dirname(path) !== this.path || !this.tree.has(path)) return undefined;
    const [only, more] = parseYaml(this.withChanges(path));
    return more || only?.at("kind").given() ? undefined : only?.map()?.value;
  }

  /** Adds keys at the end of a host file, leaving its other bytes alone. False when its layout does not allow it. */
  extend(path: string, values: JsonObject): boolean {
    const { text } = this.withChanges(path);
    const newline = text.includes("\r\n") ? "\r\n" : "\n";
    const longer = `${text}${text.endsWith("\n") ? "" : newline}${emitYaml(values).replaceAll("\n", newline)}`;
    const reread = attempt(() => parseYamlMap({ path, text: longer })).value;
    if (!jsonEqual(reread?.value, { ...this.valuesOf(path), ...values })) return false;
    this.check(posix.parse(path).name, path, longer);
    const original = this.extended.get(path)?.original ?? this.tree.read(path);
    this.extended.set(path, { location: join(this.choice.directory, path), original, text: longer });
    return true;
  }

  private withChanges(path: string): SourceFile {
    return { path, text: (this.extended.get(path) ?? this.tree.read(path)).text };
  }

  private check(name: string, path: string, text: string): void {
    const document = parseYamlMap({ path, text });
    readHostFile(document.derive(name), document, this.settings);
  }

  /** Gives the path of infra-env.yaml if it had to be started. */
  save(): string | undefined {
    const started = this.starter !== undefined && this.created.size > 0 ? `${this.path}/infra-env.yaml` : undefined;
    const fresh: [string, string][] = started ? [[started, this.starter ?? ""], ...this.created] : [...this.created];
    const files = fresh.map(([path, content]) => ({ location: join(this.choice.directory, path), content }));
    const taken = files.find(({ location }) => isTaken(location));
    if (taken) throw new UserError(`no file was changed: ${taken.location} has just appeared`);
    writeFiles([...[...this.extended.values()].map(rewritten), ...files]);
    return started;
  }
}

function hubFor({ fleet, hub }: FolderChoice): string | undefined {
  const names = fleet.hubs.map(({ name }) => name.value);
  if (hub === undefined ? names.length < 2 : names.length === 0 || names.includes(hub)) return hub ?? names[0];
  throw new UsageError(`say which hub the new inventory is on, with --hub ${joinWords(names, "or")}`);
}

function starterText(hub: string | undefined): string {
  return `${hub === undefined ? "" : emitYaml({ hub })}# A Secret on the hub, with the keys pullSecret and ssh-publickey.
credential: {namespace: bm-credentials, name: hostinventory}
bmc:
  # A Secret on the hub, with the keys username and password.
  credential: {namespace: bm-credentials, name: bmc}
`;
}
