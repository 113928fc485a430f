import { realpathSync } from "node:fs";
import { join } from "node:path";
import { isGoal } from "../../authoring/find-path.ts";
import { planUpgrades, type Upgrade } from "../../authoring/upgrade.ts";
import { InputError, UsageError, UserError } from "../../base/errors.ts";
import { isVersion } from "../../base/version.ts";
import { count, printable, withGuess } from "../../base/words.ts";
import { openLoneFile } from "../../formats/lone-file.ts";
import { readFleet } from "../../formats/read-fleet.ts";
import type { Fleet } from "../../model/fleet.ts";
import { belongsTo } from "../../model/membership.ts";
import type { Upgradable } from "../../model/route.ts";
import { matchesSelector, parseSelector } from "../../model/selector.ts";
import { rewriteFiles } from "../../repo/write.ts";
import type { Invocation } from "../invocation.ts";
import { namedHub } from "../optional-hub.ts";
import { print, printJson, progress, table } from "../terminal.ts";

export async function run(invocation: Invocation): Promise<number> {
  const target = invocation.text("to") ?? "";
  if (!isGoal(target))
    throw new UsageError(
      `--to takes a full release such as 4.21.2, a minor such as 4.21, or latest, not ${JSON.stringify(target)}`,
    );
  const directory = invocation.text("directory") ?? ".";
  const file = invocation.text("file");
  const fleet = readFleet({ directory, file });
  if (!isVersion(target) && fleet.graphs.length === 0)
    throw new UsageError(`--to ${target} needs an update graph; run "slipway graph update", or name a full release`);
  const { upgrades, texts } = planUpgrades(chosen(fleet, invocation), target, fleet.graphs);
  if (file === undefined) refuseSharedFiles(fleet, directory, upgrades);
  const locate = file === undefined ? (path: string) => join(directory, path) : openLoneFile(directory, file).locate;
  rewriteFiles([...texts].map(([original, text]) => ({ location: locate(original.path), original, text })));
  if (invocation.format === "json") printJson({ clusters: upgrades.map(toJson) });
  else {
    print(table(["CLUSTER", "VERSION", "CHANNEL", "FILE"], upgrades.map(toRow)));
    progress(texts.size > 0 ? `Edited ${count(texts.size, "file")}. Next: slipway plan` : "No file needed a change.");
  }
  for (const { name, from, path, droppedStops } of upgrades.filter((one) => one.droppedStops.length > 0)) {
    const via = [...droppedStops, from, ...path.slice(0, -1)].join(", ");
    progress(printable(`The new path of ${name} starts at ${from}. If it is not there yet, set via: [${via}]`));
  }
  return 0;
}

/** Through a link, one file can describe a second cluster, which nobody has asked to upgrade. */
function refuseSharedFiles({ clusters, hubs }: Fleet, directory: string, upgrades: readonly Upgrade[]): void {
  const realPathOf = ({ file }: Pick<Upgrade, "file">): string => realpathSync(join(directory, file.path));
  const edited = new Map(upgrades.filter(({ edits }) => edits.length > 0).map((one) => [realPathOf(one), one.name]));
  const asked = new Set(upgrades.map(({ file }) => file.path));
  for (const other of [...clusters, ...hubs].filter(({ file }) => !asked.has(file.path))) {
    const name = edited.get(realPathOf(other));
    if (name !== undefined)
      throw new UserError(
        `${name} and ${other.name.value} share one file through a link; name both, or give each a file of its own`,
      );
  }
}

function chosen(fleet: Fleet, invocation: Invocation): Upgradable[] {
  const names = [...new Set(invocation.operands)];
  const hub = namedHub(invocation, fleet);
  const labels = invocation.text("selector");
  const selector = labels === undefined ? {} : parseSelector(labels);
  const isOnHub = (name: string | undefined): boolean => hub === undefined || name === hub;
  // A faulty file may be one that the selector is meant to match.
  const broken = fleet.broken.filter((entry) =>
    names.length > 0 ? names.includes(entry.name) : entry.kind === "cluster" && isOnHub(entry.hub ?? hub),
  );
  if (broken.length > 0) throw new InputError([...new Set(broken.flatMap((entry) => entry.findings))]);
  const candidates =
    names.length > 0
      ? names.map((name) => named(fleet, name, hub))
      : fleet.clusters.filter((cluster) => cluster.state.value === "present" && isOnHub(cluster.hub?.value));
  const selected = candidates.filter((cluster) => matchesSelector(selector, cluster.labels.value));
  if (selected.length === 0)
    throw new UserError(
      labels === undefined ? "there is no cluster to upgrade" : `no cluster has the labels ${labels}`,
    );
  return selected;
}

function named({ clusters, hubs }: Fleet, name: string, hub: string | undefined): Fleet["clusters" | "hubs"][number] {
  const all = [
    ...clusters.filter((cluster) => belongsTo(hub, cluster.hub?.value)),
    ...hubs.filter((one) => belongsTo(hub, one.name.value)),
  ];
  const found = all.find((cluster) => cluster.name.value === name);
  if (found && "state" in found && found.state.value === "absent")
    throw new UserError(`${name} has state: absent, so it cannot be upgraded`);
  if (found) return found;
  throw new UserError(
    withGuess(
      `there is no cluster ${name}${hub === undefined ? "" : ` for hub ${hub}`}`,
      name,
      all.map((cluster) => cluster.name.value),
    ),
  );
}

function toJson({ name, file, from, path, channel, edits }: Upgrade): unknown {
  return {
    name,
    file: file.path,
    changed: edits.length > 0,
    version: { from: from ?? null, to: path.at(-1) ?? from },
    path,
    channel: channel ?? null,
  };
}

function toRow({ name, file, from, path, channel, edits }: Upgrade): string[] {
  const version = edits.length > 0 ? [from ?? "unset", ...path].join(" → ") : `already ${from}`;
  return [name, version, channel ? `${channel.from} → ${channel.to}` : "unchanged", file.path].map(printable);
}
