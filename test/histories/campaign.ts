// Plays many histories, and tells the shortest one for each kind of offence.
// To replay one: SLIPWAY_TEST_SEED=1234 npx vitest run test/histories/histories.test.ts
import { fleets } from "./fleets.ts";
import { type History, historyFrom } from "./history.ts";
import { Person, type Played, runningFleet, type Start } from "./play.ts";
import { loadProduct, type Product } from "./product.ts";

export interface Campaign {
  /** One story for each kind of offence and of step. */
  readonly failures: string[];
  /** How often each kind of step, of asked harm and of reached goal came up. */
  readonly tally: Record<string, number>;
}

export async function playSeeds(first: number, amount: number, given?: Product): Promise<Campaign> {
  const product = given ?? (await loadProduct());
  const starts = new Map<string, Start>();
  for (const name of Object.keys(fleets)) starts.set(name, await runningFleet(product, name));
  const beginning = ({ fleet, focus }: History, from?: Person) => new Person(starts.get(fleet) as Start, focus, from);
  const playOne = (history: History) => beginning(history).play(history.steps, true);
  let shared: { key: string; person: Person } | undefined;
  const tally: Record<string, number> = {};
  const count = (played: Played) => {
    for (const name of played.tally) tally[name] = (tally[name] ?? 0) + 1;
  };
  const found = new Map<string, { seed: number; history: History; times: number }>();
  for (let seed = first; seed < first + amount; seed++) {
    const history = historyFrom(seed);
    const before = history.steps.slice(0, -1);
    const key = JSON.stringify({ ...history, steps: before });
    if (shared?.key !== key) {
      shared = { key, person: await beginning(history).play(before, false) };
      count(shared.person);
    }
    const played = await beginning(history, shared.person).play(history.steps.slice(-1), true);
    count(played);
    const title = titleOf(played);
    if (title) found.set(title, { seed, history, ...found.get(title), times: (found.get(title)?.times ?? 0) + 1 });
  }
  const failures: string[] = [];
  for (const [title, { seed, history, times }] of found) {
    const { story, offences } = await playOne(
      await shrunk(history, async (one) => titleOf(await playOne(one)) === title),
    );
    const lines = [...story, ...new Set(offences.map(({ words }) => `=> ${words}`))];
    failures.push([`${title} (${times} times); seed ${seed}, on the fleet "${history.fleet}":`, ...lines].join("\n  "));
  }
  return { failures: failures.sort(), tally };
}

function titleOf({ offences: [first] }: Played) {
  return first && `${first.kind}, at "${first.step}"`;
}

async function shrunk(history: History, stillFails: (history: History) => Promise<boolean>): Promise<History> {
  for (const index of history.steps.keys()) {
    const shorter = { ...history, steps: history.steps.toSpliced(index, 1) };
    if (await stillFails(shorter)) return shrunk(shorter, stillFails);
  }
  return history;
}
