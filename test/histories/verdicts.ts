// Commits one generated edit to a fleet that runs, and compares what every front end says of it.

import { jsonEqual } from "../../src/base/json.ts";
import type { Plan } from "../../src/reports/plan.ts";
import { commit, folderWith, git, writeFiles } from "../support/files.ts";
import type { MemoryHub } from "../support/memory-hub.ts";
import { editors } from "./edits.ts";
import { clustersIn, type Files } from "./files.ts";
import { fleets } from "./fleets.ts";
import { applied, checked, controlled, planned, refusedOnPage } from "./front-ends.ts";
import { changedPaths } from "./git.ts";
import { runningFleet, type Start } from "./play.ts";
import { randomFrom } from "./random.ts";
import { thisProduct } from "./this-product.ts";

export interface Bench {
  readonly directory: string;
  readonly start: Start;
  readonly hub: MemoryHub;
}

export async function benchFor(fleet: string): Promise<Bench> {
  const directory = folderWith();
  const id = commit(directory, fleets[fleet]);
  const start = await runningFleet(thisProduct, fleet, { id });
  return { directory, start, hub: start.hub.writable() };
}

/** Each kind of edit has its turn. A revert needs a longer history. */
const kinds = Object.keys(editors).filter((kind) => kind !== "revert");

export async function compareVerdicts(first: number, count: number) {
  const benches: Bench[] = [];
  for (const fleet of Object.keys(fleets)) benches.push(await benchFor(fleet));
  const disagreements: string[] = [];
  const seen = new Set<string>();
  for (let seed = first; seed < first + count; seed++) {
    const { bench, edit } = editFrom(seed, benches);
    const result = await verdictsOn(bench, edit.files);
    for (const verdict of result.seen) seen.add(verdict);
    disagreements.push(...result.disagreements.map((what) => `seed ${seed}, ${edit.words}: ${what}`));
  }
  return { disagreements, seen: [...seen] };
}

function editFrom(seed: number, benches: readonly Bench[]) {
  const random = randomFrom(seed);
  for (;;) {
    const bench = random.pick(benches);
    const { files } = bench.start.head;
    const desk = { files, earlier: [], cluster: random.pick(clustersIn(files)), random };
    const edit = editors[kinds[seed % kinds.length] as string]?.(desk);
    if (edit && !jsonEqual(edit.files, files)) return { bench, edit };
  }
}

/** First as it is, and then with every finding of `check --since` allowed. */
export async function verdictsOn(bench: Bench, files: Files) {
  const { directory, start } = bench;
  const paths = changedPaths(start.head.files, files);
  writeFiles(directory, Object.fromEntries(paths.map((path) => [path, files[path] ?? null])));
  git(directory, "add", "--all");
  git(directory, "commit", "--quiet", "--message=edit");
  try {
    const plain = await compare(bench, files, []);
    const names = new Set([...clustersIn(start.head.files), ...clustersIn(files), "rack", "rack-two"]);
    const allow = plain.rules.flatMap((rule) => [...names].map((name) => `${rule}:${name}`));
    if (allow.length === 0) return plain;
    const allowed = await compare(bench, files, allow);
    return {
      disagreements: [
        ...plain.disagreements,
        ...allowed.disagreements.map((what) => `allowing ${plain.rules.join()}, ${what}`),
      ],
      seen: [...plain.seen, ...(allowed.seen.includes("refused") ? [] : ["allowed"])],
    };
  } finally {
    git(directory, "reset", "--quiet", "--hard", start.head.id);
  }
}

const refusedIn = (plans: readonly Plan[]) =>
  plans.flatMap(({ name, refusals }) => (refusals.length > 0 ? [name] : [])).sort();
const goingAhead = (plans: readonly Plan[]) =>
  plans.filter(({ refusals, headline }) => refusals.length === 0 && headline);
const harmsIn = (plans: readonly Plan[]) =>
  goingAhead(plans)
    .flatMap(({ name, harm }) => (harm === "none" ? [] : [`${name} ${harm}`]))
    .sort();
const reasonsIn = (plans: readonly Plan[]) => plans.flatMap(({ refusals }) => refusals.map(({ message }) => message));

/** Only the hub knows which credentials it holds, and which cluster has a server. */
const needsHub = /is not on the hub|(release|retire) it there first/;
/** These guess at what the hub holds. Allowing one overrules the guess, and never the hub. */
const guessesAtHub = /^(protected-cluster|create-only|refused-build|version-downgrade|skipped-minor):/;
/** `check` asks whether these are meant, and the other commands have nothing to write for them. */
const aboutFilesAlone = ["cluster-abandoned", "cluster-renamed"];

async function compare({ directory, hub, start }: Bench, files: Files, allow: readonly string[]) {
  const disagreements: string[] = [];
  const agree = (what: string, one: unknown, other: unknown, why: unknown = "") => {
    const [left, right] = [one, other].map((side) => JSON.stringify(side));
    if (left !== right) disagreements.push(`${what}: ${left} and ${right} ${JSON.stringify(why)}`);
  };
  const since = { directory, allow, since: start.head.id };
  const check = await checked(since);
  const offline = await planned(hub, since);
  const online = await planned(hub, { directory, allow });
  const reasons = [...check.errors.map(({ rule }) => rule), ...reasonsIn(offline.plans), ...reasonsIn(online.plans)];
  const rules = [...new Set(check.errors.map(({ rule }) => rule))];

  // A finding stops a change, so there is no refusal where there is nothing to write.
  const wouldWrite = offline.plans.some(({ writes, later }) => writes.length + later.length > 0);
  if (offline.fails || (wouldWrite && rules.some((rule) => !aboutFilesAlone.includes(rule))))
    agree("whether check --since and plan --since fail", check.fails, offline.fails, reasons);
  const hubKnowsMore =
    reasonsIn(online.plans).some((reason) => needsHub.test(reason)) || allow.some((flag) => guessesAtHub.test(flag));
  if (online.stop === undefined && !hubKnowsMore) {
    const hasWork = (name: string) =>
      online.plans.some((plan) => plan.name === name && plan.writes.length + plan.refusals.length > 0);
    agree(
      "what plan --since and plan refuse",
      refusedIn(offline.plans).filter(hasWork),
      refusedIn(online.plans),
      reasons,
    );
    const effects = [offline, online].map(({ plans }) => plans.flatMap((plan) => plan.effects));
    agree("the harm by plan --since and by plan", harmsIn(offline.plans), harmsIn(online.plans), effects);
  }

  const destroy = goingAhead(online.plans).flatMap(({ name, harm }) => (harm === "destroys" ? [name] : []));
  const apply = await applied(hub, { directory, allow, destroy });
  agree("what plan and apply refuse", refusedIn(online.plans), apply.refused, reasons);
  const announced = online.plans.flatMap(({ writes }) =>
    writes.filter(({ namespace }) => namespace !== "slipway-system"),
  );
  agree(
    "whether plan and apply have writes",
    announced.some(({ step }) => step !== "record"),
    apply.changed.length > 0,
  );

  // These three take no flags.
  if (allow.length === 0 && online.stop === undefined) {
    agree("what apply and the controller do", apply, await controlled(hub, directory));
    agree("what plan and the page refuse", refusedIn(online.plans), await refusedOnPage(hub, directory));
    const head = { ...start.head, id: "1".repeat(40), time: start.head.time + 1, parent: start.head, files };
    const played = await start.hub.copy().apply({ folder: directory, head, files }, destroy);
    const refused = played.flatMap(({ owner, wasRefused }) => (wasRefused ? [owner.name] : [])).sort();
    agree("what plan and a history refuse", refusedIn(online.plans), refused, reasons);
  }
  const seen = [...(online.fails ? ["refused"] : []), ...goingAhead(online.plans).map(({ harm }) => harm)];
  return { disagreements, rules, seen };
}
