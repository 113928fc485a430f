// A decision in the user's words.
import { isWithin, listAt, type Path, textAt, valueAt } from "../base/json.ts";
import { count } from "../base/words.ts";
import type { Chain, PoolRole, Role } from "./chain.ts";
import type { Change, Decision } from "./decision.ts";
import { matchesPartial } from "./match.ts";

export interface Headline {
  /** Unset when there is nothing to do. */
  readonly text?: string;
  /** Such a plan is shown first. */
  readonly takesNodesAway: boolean;
}

interface Phrase {
  readonly text: string;
  readonly takesNodesAway?: boolean;
}

export function headlineOf(decision: Decision, chain: Chain | undefined): Headline {
  const { phase, message } = decision;
  if (phase === "blocked") return { text: `refused because ${message}`, takesNodesAway: false };
  if (phase === "abandoned") return { text: `abandon: ${message}`, takesNodesAway: false };
  const changes = [...decision.writes, ...decision.later];
  if (!chain || phase === "paused") return { takesNodesAway: false };
  if (chain.state === "absent")
    return changes.length > 0 ? { text: "destroy", takesNodesAway: true } : { takesNodesAway: false };
  if (!decision.exists && chain.steps[0].roots.length > 0 && changes.some(({ action }) => action === "create")) {
    return { text: chain.upgrade ? `build ${chain.upgrade.to.value}` : "build", takesNodesAway: false };
  }

  const sizes = changes.flatMap((change) => (change.role ? resizing(change, change.role) : []));
  const phrases = [
    ...sizes.filter((phrase) => phrase.takesNodesAway).map((phrase) => phrase.text),
    ...(changes.some((change) => isAdoption(change, chain)) ? ["adopt"] : []),
    ...(decision.upgradeTo ? [`upgrade ${decision.version} → ${decision.upgradeTo}`] : []),
    ...sizes.filter((phrase) => !phrase.takesNodesAway).map((phrase) => phrase.text),
  ];
  const text = phrases.length > 0 ? [...new Set(phrases)].join(", ") : otherChanges(changes);
  return { text, takesNodesAway: sizes.some((phrase) => phrase.takesNodesAway) };
}

/** A cluster that exists without its root is adopted by creating one. */
function isAdoption({ adopts, action, ref }: Change, { steps: [guard] }: Chain): boolean {
  return (
    adopts || (action === "create" && guard.roots.some(({ kind, name }) => kind === ref.kind && name === ref.name))
  );
}

function otherChanges(changes: readonly Change[]): string | undefined {
  const amounts = new Map<string, number>();
  for (const { action, drift } of changes) {
    const verb = drift ? "repair drift in" : action;
    amounts.set(verb, (amounts.get(verb) ?? 0) + 1);
  }
  return [...amounts].map(([verb, amount]) => `${verb} ${count(amount, "object")}`).join(", ") || undefined;
}

function resizing(change: Change, role: Role): Phrase[] {
  if (role.is === "pool") return [...poolPhrases(change, role), ...replacement(change, role)];
  if (role.is === "nodes") return nodeListPhrases(change, role);
  const goes = change.action === "delete" || change.action === "release" || change.warning !== undefined;
  if (goes) return [{ text: `remove ${role.is} ${role.name}`, takesNodesAway: true }];
  return [{ text: `${change.action === "create" || role.is === "node" ? "add" : "update"} ${role.is} ${role.name}` }];
}

function workers(difference: number, where = ""): Phrase[] {
  if (difference === 0) return [];
  const amount = count(Math.abs(difference), "worker");
  return [
    difference > 0
      ? { text: `add ${amount}${where && ` to ${where}`}` }
      : { text: `remove ${amount}${where && ` from ${where}`}`, takesNodesAway: true },
  ];
}

function changesUnder({ diffs }: Change, paths: readonly Path[]): boolean {
  return diffs.some(({ path }) => paths.some((outer) => isWithin(path, outer)));
}

function replacement(change: Change, { name, replacedBy }: PoolRole): Phrase[] {
  const replaces =
    replacedBy && matchesPartial(change.before, replacedBy.where) && changesUnder(change, replacedBy.paths);
  return replaces ? [{ text: `replace the workers of pool ${name}`, takesNodesAway: true }] : [];
}

function poolPhrases(change: Change, role: PoolRole): Phrase[] {
  const { action, before, after } = change;
  const pool = `pool ${role.name}`;
  const numberAt = (object: unknown, ...paths: Path[]): number | undefined =>
    paths.map((path) => valueAt(object, path)).find((value) => typeof value === "number");
  const bound = (object: unknown, end: string): number | undefined =>
    numberAt(object, [...role.autoscaling, end], [...role.autoscaling, `${end}Replicas`]);
  const had = numberAt(before, role.replicas, ["status", "replicas"]) ?? bound(before, "max") ?? role.takesOver ?? 0;
  const [replicas, min, max] = [numberAt(after, role.replicas), bound(after, "min"), bound(after, "max")];
  if (action === "delete") return [{ text: `remove ${pool} (${count(had, "worker")})`, takesNodesAway: true }];
  if (action === "create" && role.takesOver === undefined)
    return [
      { text: `add ${pool} (${max === undefined ? count(replicas ?? 0, "worker") : `${min} to ${max} workers`})` },
    ];
  if (action !== "create" && !changesUnder(change, [role.replicas, role.autoscaling])) return [];
  if (max !== undefined)
    return [{ text: `autoscale ${pool} from ${min} to ${max} workers`, takesNodesAway: max < had }];
  return workers((replicas ?? had) - had, pool);
}

function nodeListPhrases(change: Change, role: Extract<Role, { is: "nodes" }>): Phrase[] {
  const { before, after } = change;
  if (!before || !changesUnder(change, [role.list])) return [];
  const names = (object: unknown): string[] =>
    listAt(object, ...role.list).flatMap((node) => textAt(node, role.key) ?? []);
  const had = names(before);
  return [
    ...workers(-had.filter((name) => role.leaving.includes(name)).length),
    ...workers(names(after).filter((name) => !had.includes(name)).length),
  ];
}
