import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type EditedFile, editedFiles, planReplacement } from "../../authoring/replace/index.ts";
import type { Facts, Replacement } from "../../authoring/replace/replacement.ts";
import { InputError, UsageError, UserError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { count, printable } from "../../base/words.ts";
import { checkFleet } from "../../checks/check.ts";
import { normaliseMac } from "../../formats/inventory/mac.ts";
import { readTree } from "../../formats/read-fleet.ts";
import type { HostRow } from "../../hosts/list.ts";
import { parseIp } from "../../model/address.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Host } from "../../model/inventory.ts";
import { type Tree, workingTree } from "../../repo/tree.ts";
import { rewriteFiles } from "../../repo/write.ts";
import { hostRows } from "../hosts/rows.ts";
import type { Invocation } from "../invocation.ts";
import { namedHub } from "../optional-hub.ts";
import type { CommandHandler } from "../spec.ts";
import { print, printJson, progress } from "../terminal.ts";

export const run: CommandHandler = async (invocation) => {
  if (invocation.text("file") !== undefined)
    throw new UsageError("hosts replace edits a repository, so it takes --directory and not --file");
  const directory = invocation.text("directory") ?? ".";
  const tree = workingTree(directory);
  const fleet = readTree(directory, tree);
  const replacement = planReplacement(fleet, namedHub(invocation, fleet), {
    old: invocation.operands[0] ?? "",
    new: invocation.text("with") ?? "",
    within: invocation.text("in"),
    facts: factsOf(invocation),
  });
  const files = editedFiles(replacement);
  refuseLinks(directory, tree, files);
  refuseNewErrors(fleet, readTree(directory, withFiles(tree, files)));
  await askHub(invocation, fleet, replacement);
  rewriteFiles(files.map((file) => ({ ...file, location: join(directory, file.original.path) })));

  const { old, cluster = null, notes } = replacement;
  const paths = files.map(({ original }) => original.path);
  if (invocation.format === "json") printJson({ old, new: replacement.new, cluster, files: paths, notes });
  else {
    print([...notes, ...paths.map((path) => `  edited ${path}`)].map(printable).join("\n"));
    progress(
      files.length > 0 ? `Edited ${count(files.length, "file")}. Next: slipway plan` : "No file needed a change.",
    );
  }
  return 0;
};

function factsOf(invocation: Invocation): Facts {
  const refuse = (flag: string, expected: string, text: string): never => {
    throw new UsageError(`${flag} takes ${expected}, not ${JSON.stringify(text)}`);
  };
  if (!invocation.text("with")) refuse("--with", "a server's name", "");
  return {
    bmc: invocation.text("bmc"),
    bootMac: invocation.parsed("bootMac", "a MAC address", normaliseMac),
    macs: invocation.list("mac").map((text) => normaliseMac(text) ?? refuse("--mac", "a MAC address", text)),
    addresses: invocation
      .list("address")
      .map((text) => (parseIp(text) ? text : refuse("--address", "an IP address", text))),
  };
}

function withFiles(tree: Tree, files: readonly EditedFile[]): Tree {
  const edited = new Map(files.map(({ original, text }) => [original.path, { ...original, text }]));
  return { ...tree, read: (path) => edited.get(path) ?? tree.read(path) };
}

/** Through a link, one file can speak for a second cluster or host. */
function refuseLinks(directory: string, tree: Tree, files: readonly EditedFile[]): void {
  const realPathOf = (path: string): string => realpathSync(join(directory, path));
  const edited = new Map(files.map(({ original: { path } }) => [realPathOf(path), path]));
  for (const path of ["fleet", "values", "inventory"].flatMap((folder) => tree.list(folder))) {
    const same = existsSync(join(directory, path)) ? edited.get(realPathOf(path)) : undefined;
    if (same !== undefined && same !== path)
      throw new UserError(`no file was changed: ${same} and ${path} are one file through a link; give each its own`);
  }
}

function refuseNewErrors(before: Fleet, after: Fleet): void {
  const keyOf = ({ rule, message }: Finding): string => `${rule} ${message}`;
  const known = new Set(checkFleet(before).map(keyOf));
  const added = checkFleet(after).filter((finding) => finding.severity === "error" && !known.has(keyOf(finding)));
  if (added.length === 0) return;
  progress("No file was changed, because the edited files would have these mistakes:");
  throw new InputError(added);
}

/** Only the hub knows which hosts the pools have taken. */
async function askHub(invocation: Invocation, fleet: Fleet, { free, taken }: Replacement): Promise<void> {
  const inventories = fleet.inventories.filter(({ hosts }) => hosts.some((host) => host === free || host === taken));
  const rows = await hostRows(invocation, fleet, inventories);
  const rowOf = (host: Host | undefined): HostRow | undefined => rows.find(({ name }) => name === host?.name.value);
  const [spare, old] = [rowOf(free), rowOf(taken)];
  if (spare && ["bound", "installing", "installed"].includes(spare.state))
    throw new UserError(`host ${spare.name} belongs to cluster ${spare.cluster}; name a free host`);
  if (old?.state === "free")
    throw new UserError(`no cluster has host ${old.name}; to retire it, set state: absent in its file`);
}
