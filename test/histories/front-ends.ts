// The commands, the controller and the page, in this process, on a real repository and a hub in memory.
import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";
import { UserError } from "../../src/base/errors.ts";
import type { Decision } from "../../src/chain/decision.ts";
import { run as apply } from "../../src/cli/commands/apply.ts";
import { run as check } from "../../src/cli/commands/check.ts";
import { run as plan } from "../../src/cli/commands/plan.ts";
import { Invocation } from "../../src/cli/invocation.ts";
import { awaitsCount } from "../../src/controller/destroy-limit.ts";
import { LeaderSession } from "../../src/controller/leader-session.ts";
import { Metrics } from "../../src/controller/metrics.ts";
import { Memo } from "../../src/formats/memo.ts";
import * as connection from "../../src/kube/connect.ts";
import type { Plan } from "../../src/reports/plan.ts";
import { readCheckout } from "../../src/web/checkout.ts";
import { Observation } from "../../src/web/observation.ts";
import { MemoryHub } from "../support/memory-hub.ts";

type Options = Record<string, unknown>;

/** The exit code and the JSON. A command that stops at once prints none. */
async function outputOf(command: typeof check, options: Options, hub?: MemoryHub) {
  let text = "";
  const spies = [
    vi.spyOn(connection, "connect").mockResolvedValue(hub),
    vi.spyOn(process.stdout, "write").mockImplementation((chunk) => Boolean((text += chunk))),
    vi.spyOn(process.stderr, "write").mockReturnValue(true),
  ];
  try {
    const code = await command(new Invocation([], { ...options, format: "json" }));
    return { fails: code !== 0, json: JSON.parse(text) };
  } catch (error) {
    if (error instanceof UserError) return { fails: true, json: undefined, stop: error.message };
    throw error;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export async function checked(options: Options) {
  const { fails, json } = await outputOf(check, options);
  const diagnostics: { rule: string; severity: string; message: string }[] = json?.diagnostics ?? [];
  return { fails, errors: diagnostics.filter(({ severity }) => severity === "error") };
}

export async function planned(hub: MemoryHub, options: Options) {
  const { fails, json, stop } = await outputOf(plan, options, hub);
  return { fails, stop, plans: [...(json?.clusters ?? []), ...(json?.others ?? [])] as Plan[] };
}

/** What a front end refused, and which objects it changed apart from Slipway's own notes. */
export interface Deeds {
  readonly refused: string[];
  readonly changed: string[];
}

function changedOn({ writes }: MemoryHub) {
  const theirs = writes.filter(
    ({ ref }) => ref.kind !== "Event" && ![ref.namespace, ref.name].includes("slipway-system"),
  );
  return [...new Set(theirs.map(({ ref }) => `${ref.kind} ${ref.namespace ?? ""}/${ref.name}`))].sort();
}

const refusedIn = (decisions: readonly Decision[]) =>
  decisions.flatMap(({ owner, phase }) => (phase === "blocked" ? [owner.name] : [])).sort();

export async function applied(from: MemoryHub, options: Options): Promise<Deeds> {
  const hub = new MemoryHub(from);
  const { json } = await outputOf(apply, { ...options, timeout: "1m" }, hub);
  const rows: { name: string; phase: string }[] = [...(json?.clusters ?? []), ...(json?.others ?? [])];
  return {
    refused: rows.flatMap(({ name, phase }) => (phase === "blocked" ? [name] : [])).sort(),
    changed: changedOn(hub),
  };
}

/** Its limit consents to every destroy. */
export async function controlled(from: MemoryHub, directory: string): Promise<Deeds> {
  const hub = new MemoryHub(from);
  const limit = { maxDestroys: 100, destroyWindow: 60_000 };
  const term = new LeaderSession(hub, { ...limit, hasLease: () => true, log: () => {}, metrics: new Metrics() });
  term.follow(await readCheckout({ directory }, new Memo()));
  const { reconciler } = term.run;
  const isBusy = () => term.decisions.length === 0 || !reconciler.hasSeenEveryJob || !reconciler.isIdle;
  for (let seen = 0; seen !== hub.store.revision || isBusy() || term.decisions.some(awaitsCount); ) {
    seen = hub.store.revision;
    await sleep(10);
  }
  await term.end();
  return { refused: refusedIn(term.decisions), changed: changedOn(hub) };
}

export async function refusedOnPage(hub: MemoryHub, directory: string) {
  const observation = new Observation(hub);
  await observation.update(await readCheckout({ directory }, new Memo()), "main");
  while (!observation.isComplete) await sleep(2);
  await observation.end();
  return refusedIn(observation.decisions);
}
