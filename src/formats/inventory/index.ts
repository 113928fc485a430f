// inventory/<name>/: infra-env.yaml, and a file for each server.
import { groupBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import { wholeFile } from "../../base/place.ts";
import { Traced } from "../../base/traced.ts";
import { mapEach, type Work } from "../../base/work.ts";
import type { Broken } from "../../model/fleet.ts";
import type { Inventory } from "../../model/inventory.ts";
import type { Tree } from "../../repo/tree.ts";
import { parseYamlMap } from "../../repo/yaml.ts";
import { dnsLabel } from "../fields.ts";
import type { Parts } from "../memo.ts";
import { attempt, type Reading } from "../reading.ts";
import { problem } from "../rules.ts";
import { validated } from "../validate.ts";
import { readHosts } from "./hosts.ts";
import { inventoryOf } from "./infra-env.ts";
import { infraEnvSchema } from "./schema.ts";

const isSettings = (path: string): boolean => /^inventory\/[^/]+\/infra-env\.ya?ml$/.test(path);

/** A folder without infra-env.yaml is someone else's, such as Ansible's, and is left alone. */
export function* readInventories(tree: Tree, memo: Parts): Work<Reading<Inventory>> {
  const paths = tree.list("inventory").filter((path) => /\.ya?ml$/.test(path) && !/\/kustomization\.ya?ml$/.test(path));
  const folders = [...groupBy(paths, (path) => path.split("/")[1] ?? "")].filter(([, own]) => own.some(isSettings));
  tree.prefetch(folders.flatMap(([, own]) => own));
  const readings = yield* mapEach(folders, ([name, own]) =>
    memo.part(own.join("\0"), () => readOrBroken(tree, name, own)),
  );
  return {
    items: readings.flatMap(({ items }) => items),
    broken: readings.flatMap(({ broken }) => broken),
    findings: readings.flatMap(({ findings }) => findings),
  };
}

function readOrBroken(tree: Tree, name: string, paths: readonly string[]): Reading<Inventory> {
  const { value, findings } = attempt(() => readFolder(tree, name, paths));
  const broken = findings.slice(0, 1).map(({ at }): Broken => ({ kind: "inventory", name, file: at.file, findings }));
  return value ?? { items: [], findings, broken };
}

function readFolder(tree: Tree, name: string, paths: readonly string[]): Reading<Inventory> {
  const [path = "", twin] = paths.filter(isSettings);
  const file = tree.read(path);
  const at = wholeFile(file);
  if (twin) throw new InputError([problem("duplicate-name", at, `${twin} is there too`, "keep only one")]);
  if (!dnsLabel.safeParse(name).success) {
    const message = "an inventory is named as its folder is, with up to 63 lower-case letters, digits and hyphens";
    throw new InputError([problem("invalid-name", at, message, "rename the folder")]);
  }
  const settings = validated(infraEnvSchema, parseYamlMap(file));
  const inventory = inventoryOf(new Traced(name, () => at), settings);
  const { hosts, findings } = readHosts(
    tree,
    paths.filter((one) => one !== path),
    settings,
    inventory.namespace.value,
  );
  // Under a name of their own, so that they are reported and yet do not stop the inventory.
  const broken = findings.slice(0, 1).map(
    (first): Broken => ({
      kind: "inventory",
      name: `${name}.hosts`,
      hub: settings.value.hub,
      file: first.at.file,
      findings,
    }),
  );
  const unreadFiles = [...new Set(findings.map((finding) => finding.at.file.path))];
  return { items: [{ ...inventory, hosts, unreadFiles }], broken, findings: [] };
}
