// The standard installer's install-config.yaml, with the agent-config.yaml beside it, as a cluster that the hub builds.
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { InputError } from "../../../base/errors.ts";
import type { Finding } from "../../../base/finding.ts";
import { withoutNulls } from "../../../base/json.ts";
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { closest } from "../../../base/words.ts";
import { attempt } from "../../../formats/reading.ts";
import { caution, problem } from "../../../formats/rules.ts";
import { validated } from "../../../formats/validate.ts";
import { emitYaml } from "../../../repo/emit.ts";
import { parseYaml } from "../../../repo/yaml.ts";
import { starterVersion } from "../../starter/clusters.ts";
import { refuseBadPaths } from "../described.ts";
import { type Imported, secretFiles } from "../imported.ts";
import type { Arrival, Destination, Harvest, Source } from "../source-kind.ts";
import { cloudKeys, importCloud } from "./cloud.ts";
import { importMetal } from "./metal.ts";
import { agentConfigSchema, type InstallerConfig, installConfigSchema } from "./schema.ts";

export function installerConfigs(source: Source, destination: Destination): Harvest {
  const named = source.documents.find(isAgentConfig);
  const candidates = source.isFile && named ? siblings(source, named, /install-config/) : source.documents;
  const results = candidates.filter(isInstallerConfig).map((document) => {
    const agents = (source.isFile && !named ? siblings(source, document, /agent-config/) : source.documents).filter(
      isAgentConfig,
    );
    const agent = agentConfigOf(document, agents, candidates.filter(isInstallerConfig));
    const name = document.text("metadata", "name")?.value ?? document.place.file.path;
    return {
      name,
      taken: [document, ...(agent ? [agent] : [])],
      ...attempt(() => arrivalOf(document, agent, source, destination)),
    };
  });
  return {
    arrivals: results.flatMap(({ value }) => value ?? []),
    leftBehind: results.flatMap(({ name, value, findings }) => (value ? [] : { kind: "cluster", name, findings })),
    taken: results.flatMap(({ taken }) => taken),
  };
}

/** With `hypershift`, or a misspelling of it, the file is hypershift-helm's. */
function isInstallerConfig(document: Traced): boolean {
  const isHosted = document.entries().some(([key]) => closest(key, ["hypershift"]));
  const kind = document.text("kind")?.value ?? "InstallConfig";
  return (
    kind === "InstallConfig" &&
    !isHosted &&
    ["apiVersion", "baseDomain", "platform"].every((key) => document.at(key).given())
  );
}

function isAgentConfig(document: Traced): boolean {
  return document.text("kind")?.value === "AgentConfig";
}

const folderOf = ({ place }: Traced): string => posix.dirname(place.file.path);

/** Throws InputError. */
function siblings({ root, tree }: Source, document: Traced, pattern: RegExp): Traced[] {
  const folder = folderOf(document);
  return readdirSync(join(root, folder))
    .filter((name) => pattern.test(name) && /^[^.].*\.ya?ml$/.test(name))
    .flatMap((name) => parseYaml(tree.read(posix.join(folder, name))));
}

/** The installer does not compare their names, so a folder's only pair belongs together whatever they are. */
function agentConfigOf(config: Traced, agents: readonly Traced[], configs: readonly Traced[]): Traced | undefined {
  const isBeside = (other: Traced): boolean => folderOf(other) === folderOf(config);
  const beside = agents.filter(isBeside);
  if (beside.length === 1 && configs.filter(isBeside).length === 1) return beside[0];
  return beside.find((agent) => agent.text("metadata", "name")?.value === config.text("metadata", "name")?.value);
}

function arrivalOf(
  document: Traced,
  agentDocument: Traced | undefined,
  source: Source,
  destination: Destination,
): Arrival {
  const pruned = (each: Traced): Traced => each.with(withoutNulls(each.value ?? null));
  const config = validated(installConfigSchema, pruned(document));
  const agent = agentDocument && validated(agentConfigSchema, pruned(agentDocument));
  const { name } = config.value.metadata;
  const hub = destination.hubFor();
  if (hub === name) {
    const message = `${name} is also the hub's name, and a hub cannot install itself`;
    throw new InputError([
      problem("unknown-hub", config.at("metadata", "name").place, message, "name another with --hub"),
    ]);
  }
  const platform = platformOf(document, agent !== undefined);
  const imported: Imported =
    cloudKeys.has(platform) && !agent ? importCloud(config, platform) : importMetal(config, agent, platform, hub);
  const version = config.value.version ?? source.options.release;
  const content = { revision: "HEAD", hub, version: version ?? starterVersion, install: imported.install };
  const files = [
    ...imported.inventoryFiles,
    { path: `fleet/${name}.yaml`, content, name: config.get("metadata").get("name") },
  ];
  refuseBadPaths(files);
  return {
    kind: "cluster",
    name,
    hub,
    files: files.map((file) => ({ path: file.path, text: emitYaml(file.content) })),
    secretFiles: secretFiles(name, imported.secrets),
    findings: [...remarks(config, version), ...imported.leftBehind],
  };
}

function platformOf(document: Traced, hasAgentConfig: boolean): string {
  const [first, second] = document.at("platform").entries();
  const known = ["baremetal", "none", "external", ...(hasAgentConfig ? ["vsphere"] : cloudKeys.keys())];
  if (first && !second && known.includes(first[0])) return first[0];
  const hint = `name one of ${known.join(", ")}; a cluster that is installed by other means needs only \`revision: HEAD\` in its fleet file`;
  const at = (second ?? first)?.[1] ?? document.at("platform");
  throw new InputError([problem("invalid-value", keyOf(at), "Slipway cannot install on this platform", hint)]);
}

function remarks(config: Traced<InstallerConfig>, version: string | undefined): Finding[] {
  const { name } = config.value.metadata;
  const at = config.at("metadata", "name").place;
  const lacking = (["pullSecret", "sshKey"] as const).filter((key) => !config.value[key]);
  return [
    caution(
      "not-imported",
      at,
      `these files install ${name} anew, because the installer leaves nothing on a hub to adopt`,
      "if it runs already, do not apply them: import it in ACM, delete its inventory, and keep only revision in its fleet file",
    ),
    ...(version
      ? []
      : [
          caution(
            "not-imported",
            at,
            `an install-config names no release, so ${name} is given ${starterVersion}`,
            "change version in its fleet file, or import with --release",
          ),
        ]),
    ...lacking.map((key) =>
      caution(
        "not-imported",
        at,
        `there is no ${key}`,
        `add ${key === "sshKey" ? "ssh-publickey" : key} to the Secret ${name}-credential`,
      ),
    ),
  ];
}
