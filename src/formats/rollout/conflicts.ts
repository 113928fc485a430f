// What can be wrong between a rollout and the other files.
import { uniqueBy } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import type { Place } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { didYouMean } from "../../base/words.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Rollout } from "../../model/rollout.ts";
import { problem } from "../rules.ts";

export function unknownName(entry: Traced<string>, what: string, known: ReadonlySet<string>): Finding[] {
  if (known.has(entry.value)) return [];
  return [
    problem(
      "invalid-value",
      entry.place,
      `there is no ${what} ${entry.value}`,
      didYouMean(entry.value, known) ?? "remove it",
    ),
  ];
}

/** Between two rollouts, the later by name is the one at fault. */
export function conflicts(rollout: Rollout, all: readonly Rollout[], names: readonly string[]): Finding[] {
  const { name, after } = rollout;
  const members = new Set(rollout.clusters);
  const clashes = all.slice(0, all.indexOf(rollout)).flatMap((other) => {
    if (other.name.value === name.value)
      return [problem("duplicate-name", name.place, `${other.file.path} has the same name`, "keep one of them")];
    const shared = other.clusters.find((cluster) => members.has(cluster));
    const hint = "a cluster takes its turn in one rollout only: narrow one of the two";
    return shared === undefined
      ? []
      : [problem("invalid-value", name.place, `cluster ${shared} is also in rollout ${other.name.value}`, hint)];
  });
  const cycles = after.filter((first) => leadsTo(first.value, name.value, all, new Set()));
  return [
    ...clashes,
    ...after.flatMap((entry) => unknownName(entry, "rollout", new Set(names))),
    ...cycles.map((first) =>
      problem(
        "invalid-value",
        first.place,
        `${name.value} would wait for itself by way of ${first.value}`,
        "break the circle",
      ),
    ),
  ];
}

/** Each hub paces its own clusters and sees no other's, so none can wait for a cluster elsewhere. */
export function acrossHubs(rollout: Rollout, all: readonly Rollout[], clusters: readonly Cluster[]): Finding[] {
  const hubs = new Map(clusters.map(({ name, hub }) => [name.value, hub?.value]));
  const own = uniqueBy(
    rollout.clusters.filter((name) => hubs.get(name) !== undefined),
    (name) => hubs.get(name) ?? "",
  );
  const unseen = (awaited: readonly string[], at: Place, what: string): Finding[] => {
    for (const other of awaited) {
      const waiter = own.find((name) => hubs.get(other) !== undefined && hubs.get(name) !== hubs.get(other));
      if (waiter === undefined) continue;
      const message = `${waiter} on hub ${hubs.get(waiter)} cannot wait for ${what}${other}, which is on hub ${hubs.get(other)}`;
      return [problem("invalid-value", at, message, "give each hub a rollout of its own, with its own canaries")];
    }
    return [];
  };
  return [
    ...unseen(rollout.canaries, { file: rollout.file, path: ["canaries"] }, "canary "),
    ...rollout.after.flatMap(({ value, place }) =>
      unseen(all.find(({ name }) => name.value === value)?.clusters ?? [], place, `rollout ${value}'s `),
    ),
  ];
}

function leadsTo(from: string, target: string, all: readonly Rollout[], seen: Set<string>): boolean {
  if (from === target) return true;
  if (seen.has(from)) return false;
  seen.add(from);
  return (all.find(({ name }) => name.value === from)?.after ?? []).some((next) =>
    leadsTo(next.value, target, all, seen),
  );
}
