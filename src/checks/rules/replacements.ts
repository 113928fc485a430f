import { didYouMean } from "../../base/words.ts";
import { nameOfEntry, type Replaceable, successorOf } from "../../model/replacement.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import { hasUnreadHosts } from "../views/fleet.ts";

function* idleAmong(entries: readonly Replaceable[]): Iterable<Problem> {
  for (const entry of entries) {
    const { replacedBy: at } = entry;
    if (!at) continue;
    const name = nameOfEntry(entry).value;
    if (isPresent(entry)) {
      yield { at, message: `${name} is not absent, so nothing replaces it`, hint: "mark it absent, or remove this" };
    } else if (!successorOf(entry, entries)) {
      const names = entries.filter(isPresent).map((other) => nameOfEntry(other).value);
      const hint = didYouMean(at.value, names) ?? `name one that is, or delete the entry of ${name} if it has gone`;
      yield { at, message: `${at.value} is not a present server beside ${name}, and cannot replace it`, hint };
    }
  }
}

export const idleReplacement: Rule = {
  name: "idle-replacement",
  severity: "warning",
  why: "The old server stays in its cluster, because it goes only when it is absent and its replacement has joined.",
  install: ({ nodes, claims }) => idleAmong(nodes ?? claims?.hosts ?? []),
  inventory: (inventory) => (hasUnreadHosts(inventory) ? [] : idleAmong(inventory.hosts)),
};
