// Takes a scenario through a rig with the real command, and writes its recording if every checkpoint is reached.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { sortedBy, uniqueBy } from "../../../src/base/collections.ts";
import { messageOf } from "../../../src/base/errors.ts";
import { type JsonObject, mapAt } from "../../../src/base/json.ts";
import { ownerLabel } from "../../../src/chain/marks.ts";
import { follow } from "../../../src/kube/follow.ts";
import { describeRef, type KubeObject, kindKey } from "../../../src/kube/object.ts";
import { watchedKinds } from "../../../src/sandbox/operators/watched-kinds.ts";
import { projectRoot, slipway } from "../../support/cli.ts";
import { Compactor, titleOf } from "./compact.ts";
import { afterWrite, delta, patched, type RecordedStep, writeRecording } from "./recording.ts";
import { type SentWrite, startRelay } from "./relay.ts";
import { keepsUp, type Rig } from "./rig.ts";
import {
  act,
  begin,
  type Command,
  commandOf,
  HubState,
  harmMiss,
  misses,
  plannedHarm,
  type Scenario,
  type Step,
} from "./scenario.ts";
import { patience } from "./wait.ts";

/** Operators make many of these, and Slipway reads only its own. */
const plumbing = ["Role", "RoleBinding", "ServiceAccount", "Pod", "Deployment"];

/** Scenarios may follow one another on a rig, if their clusters have different names. */
export async function record(rig: Rig, scenario: Scenario) {
  const relay = await startRelay(rig);
  const watching = new AbortController();
  try {
    await new Run(rig, scenario, relay).go(watching.signal);
  } catch (error) {
    rig.failed = true;
    throw error;
  } finally {
    watching.abort();
    relay.stop();
  }
}

class Run {
  private readonly repository: string;
  private readonly compactor: Compactor;
  private readonly objects = new Map<string, KubeObject>();
  private readonly compacted = new WeakMap<KubeObject, JsonObject>();
  /** What the rig or an earlier scenario left on the hub. */
  private foreign = new Set<string>();
  private wasHelped = false;

  constructor(
    private readonly rig: Rig,
    private readonly scenario: Scenario,
    private readonly relay: Awaited<ReturnType<typeof startRelay>>,
  ) {
    this.repository = join(rig.dir, scenario.name);
    mkdirSync(this.repository);
    const named = Object.entries(process.env).flatMap(([key, path]) =>
      key.startsWith("SLIPWAY_TEST_") && path?.startsWith("/") ? path : [],
    );
    this.compactor = new Compactor([rig.dir, projectRoot, ...named]);
  }

  async go(signal: AbortSignal) {
    const { rig, scenario } = this;
    await this.watch(signal);
    this.foreign = new Set([...this.objects.keys()].filter((title) => !title.startsWith("Namespace ")));
    for (const object of await begin(scenario, rig.api, this.repository)) this.foreign.delete(titleOf(object));
    await sleep(500);
    const hub = this.snapshot();
    const steps: RecordedStep[] = [];
    let known = hub;
    for (const step of scenario.steps) {
      const started = Date.now();
      const before = this.state();
      await act(step, rig.api, this.repository);
      await step.played?.real(rig);
      if (step.harm) await this.insist(step, async () => expect(await plannedHarm(this.slipway, step)).toBe(step.harm));
      let shown = {};
      await this.insist(step, async () => {
        shown = await this.reach(step, before);
      });
      const writes = this.relay.writes.splice(0).flatMap((sent) => {
        const write = this.recorded(sent, known);
        if (write) known = afterWrite(known, write);
        return write ?? [];
      });
      const operators = delta(known, this.snapshot());
      known = patched(known, operators) as JsonObject;
      const { name, edit, faults, byHand, played, harm } = step;
      const told = { name, edit, faults, byHand: byHand?.what, played: played?.what, harm };
      steps.push({ ...told, command: commandOf(step).join(" "), slipway: writes, operators, shown });
      console.log(`${scenario.name}: ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
    }
    if (this.wasHelped) throw new Error("a step failed at first, so nothing is recorded");
    writeRecording(scenario.name, { upstream: rig.commits, hub, steps });
  }

  private readonly slipway: Command = async (...args) => {
    const env = { KUBECONFIG: this.relay.kubeconfig };
    const run = () => slipway([...args, "--format=json"], { cwd: this.repository, env });
    // On a busy machine the relay may answer too late, and every command is safe to run again.
    const first = await run();
    const { stdout, stderr } = first.stderr.includes("cannot reach the hub") ? await run() : first;
    if (!stdout) throw new Error(`slipway ${args.join(" ")}: ${stderr}`);
    return JSON.parse(stdout);
  };

  private async insist(step: Step, attempt: () => Promise<void>) {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        const file = join(this.rig.dir, `${this.scenario.name}.json`);
        writeFileSync(file, JSON.stringify(this.snapshot(), null, 1));
        const failure = new Error(`at "${step.name}": ${messageOf(error)}\nThe hub is in ${file}`, { cause: error });
        if (!keepsUp) throw failure;
        console.log(failure.message);
        this.wasHelped = true;
        const order = await this.rig.told("again", "skip", "stop");
        if (order === "stop") throw failure;
        if (order === "skip") return undefined;
      }
    }
  }

  /** The command runs again whenever the hub has changed, until the checkpoint holds and the hub is at rest. */
  private async reach(step: Step, before: HubState) {
    const deadline = Date.now() + patience;
    let seen = "";
    let seenAt = 0;
    let ranAt = 0;
    let polled = "";
    let lacking: string[] = [];
    let report;
    while (Date.now() < deadline) {
      this.rig.requireAlive();
      const now = JSON.stringify(this.snapshot());
      // A run costs much more than a look, so a hub that is still moving gets a while to finish.
      const isMoving = now !== polled && Date.now() - ranAt < 10_000;
      polled = now;
      if (isMoving) {
        await sleep(700);
      } else if (now !== seen || report.writes > 0 || (lacking.length > 0 && Date.now() - seenAt > 15_000)) {
        seen = now;
        seenAt = Date.now();
        report = await this.slipway(...commandOf(step));
        ranAt = Date.now();
        lacking = report.writes > 0 ? ["Slipway keeps writing"] : misses(step, report);
        lacking.push(...[harmMiss(this.scenario, step, before, this.state()) ?? []].flat());
        if (step.until && !step.until(this.state())) lacking.push(`this does not hold: ${String(step.until)}`);
      } else if (lacking.length === 0 && Date.now() - seenAt >= (step.quiet ?? 2) * 1000) {
        await this.requireEmptyPlan(step, report);
        const line = ({ phase, message }) => this.compactor.text(message ? `${phase}: ${message}` : phase);
        return Object.fromEntries([...report.clusters, ...report.others].map((status) => [status.name, line(status)]));
      }
      await sleep(700);
    }
    throw new Error(lacking.join("; ") || 'the hub never comes to rest; "omit" what keeps changing');
  }

  private async requireEmptyPlan({ apply }: Step, report) {
    const statuses = [...report.clusters, ...report.others];
    if (apply === false || !statuses.every(({ phase }) => phase === "ready" || phase === "gone")) return;
    const { clusters, others } = await this.slipway("plan");
    expect([...clusters, ...others].flatMap(({ writes, later }) => [...writes, ...later])).toEqual([]);
  }

  private async watch(signal: AbortSignal) {
    const kinds = uniqueBy([...watchedKinds, ...this.scenario.compare.map(({ kind }) => kind)], kindKey);
    const watchOne = (kind) =>
      follow(this.rig.api, kind, {
        signal: AbortSignal.any([signal]),
        onList: (objects) => {
          for (const [title, old] of this.objects) if (kindKey(old) === kindKey(kind)) this.objects.delete(title);
          for (const object of objects) this.objects.set(titleOf(object), object);
        },
        onEvent: ({ type, object }) => {
          if (type === "DELETED") this.objects.delete(titleOf(object));
          else this.objects.set(titleOf(object), object);
        },
      }).catch((error) => {
        if (error.failure !== "no-kind") throw error;
      });
    await Promise.all(kinds.map(watchOne));
  }

  private state() {
    const { ignore, compare } = this.scenario;
    const isWanted = (object: KubeObject) =>
      !this.foreign.has(titleOf(object)) &&
      !ignore?.(object) &&
      !/^kube-/.test(object.metadata.namespace ?? object.metadata.name) &&
      (!plumbing.includes(object.kind) ||
        object.metadata.labels?.[ownerLabel] ||
        compare.some(({ kind }) => kind.kind === object.kind));
    return new HubState(sortedBy([...this.objects.values()].filter(isWanted), titleOf));
  }

  private snapshot(): JsonObject {
    const entries = this.state().objects.map((object) => {
      if (!this.compacted.has(object)) this.compacted.set(object, this.compact(object));
      return [titleOf(object), this.compacted.get(object)];
    });
    return Object.fromEntries(entries);
  }

  private compact(object: KubeObject) {
    const omit = this.scenario.compare.flatMap(({ kind, omit = [] }) => (kind.kind === object.kind ? omit : []));
    return this.compactor.compact(object, omit);
  }

  private recorded({ ref, body }: SentWrite, known: JsonObject): RecordedStep["slipway"][number] | undefined {
    if (ref.kind === "Lease") return undefined;
    const title = describeRef(ref);
    this.foreign.delete(title);
    if (!body) return { [title]: "delete" };
    const sent = this.compact({ metadata: {}, ...body, apiVersion: ref.apiVersion, kind: ref.kind } as KubeObject);
    return { [title]: delta(mapAt(known[title]), patched(known[title], sent) as JsonObject) };
  }
}
