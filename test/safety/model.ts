// Random histories of one cluster, with failing operators, kills and other people's objects, which test/histories lacks.
// To replay one: SLIPWAY_TEST_SEED=1234 npx vitest run test/safety/model.test.ts
import assert from "node:assert";
import { inspect } from "node:util";
import * as k from "../../src/kube/kinds.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import type { MemoryHub } from "../support/memory-hub.ts";
import { faultsOrder, incidents } from "../support/stand-ins.ts";
import { faultTargets, type History, historyFrom } from "./history.ts";
import { suppliedHub } from "./repository.ts";
import { clusterFile, type Flavour, type Wish } from "./wishes.ts";
import { foreignMark, World } from "./world.ts";

const firstWish = (flavour: Flavour): Wish => ({ flavour, replicas: 2, extra: "present", manifest: "present" });

const texts = new Map<string, string>();

function textOf(wish: Wish) {
  const key = JSON.stringify(wish);
  const text = texts.get(key) ?? clusterFile("east", wish);
  texts.set(key, text);
  return text;
}

const startingHubs = new Map<string, MemoryHub>();

async function startingHub({ flavour, start }: History) {
  const known = startingHubs.get(`${flavour} ${start}`);
  if (known) return known;
  const world = new World(suppliedHub(flavour, "east"));
  if (start === "running") world.setFile("east", clusterFile("east", firstWish(flavour)));
  else if (start !== "empty") for (const object of foreignObjects(flavour, start)) world.hub.store.create(object);
  await world.settle();
  assert.equal(world.decision?.phase, start === "running" ? "ready" : undefined);
  startingHubs.set(`${flavour} ${start}`, world.hub);
  return world.hub;
}

function foreignObjects(flavour: Flavour, start: History["start"]) {
  const metadata = { annotations: { [foreignMark]: "true" } };
  if (start === "namespace taken") return [objectOf(k.Namespace, "east", undefined, { metadata })];
  const hosted = flavour === "kubevirt" || flavour === "agent";
  const home = objectOf(k.Namespace, hosted ? "clusters" : "east", undefined, { metadata });
  const { name: namespace } = home.metadata;
  if (start === "foreign registration") return [objectOf(k.ManagedCluster, "east", undefined, { metadata })];
  if (start === "foreign secret") return [home, objectOf(k.Secret, "east-pull-secret", namespace, { metadata })];
  const spec = hosted ? {} : { installed: true, platform: { none: {} } };
  return [home, objectOf(hosted ? k.HostedCluster : k.ClusterDeployment, "east", namespace, { metadata, spec })];
}

/** Gives what went wrong, and the phase in which the cluster ended. */
async function play(history: History) {
  const world = new World(await startingHub(history));
  const wishes = [firstWish(history.flavour)];
  const wish = () => wishes.at(-1) as Wish;
  const faulty = new Set<string>();
  world.setFile("east", textOf(wish()));
  for (const { event, turns, killedAfter } of history.moves) {
    if ("faults" in event) {
      faulty.add(event.of);
      world.hub.store.apply(...faultsOrder(event.of, event.faults));
    } else if ("damage" in event) world.setFile(...damaged(textOf(wish()), event.damage));
    else {
      if ("edit" in event && event.edit.flavour) suppliedHub(event.edit.flavour, "east", world.hub);
      wishes.push("edit" in event ? { ...wish(), ...event.edit } : (wishes.at(-1 - event.revert) ?? wish()));
      world.setFile("east", textOf(wish()));
    }
    for (let turn = 0; turn < turns && (await world.turn(killedAfter)); turn++);
  }

  for (const target of faultTargets) if (faulty.has(target)) world.hub.store.apply(...faultsOrder(target, []));
  world.setFile("east", textOf(wish()));
  await world.settle();
  const { phase = "", message } = world.decision ?? {};
  const offences = [...world.offences, ...(await incidents(world.hub))];
  const stated = phase === "ready" || phase === "gone" || message;
  if (!possibleEnds(history, wishes).includes(phase) || !stated) offences.push(`it ended ${phase}: ${message}`);
  return { offences, phase };
}

function damaged(text: string, how: string): [name: string, text: string | undefined] {
  if (how === "rename") return ["west", text];
  if (how === "delete") return ["east", undefined];
  if (how === "corrupt") return ["east", text.replace("version:", "<<<<<<< HEAD\nversion: [")];
  return ["east", text.split("\n", Number(/\d+/.exec(how)?.[0] ?? 0)).join("\n")];
}

/** A cluster may end blocked or failed only if its history holds a cause. */
function possibleEnds({ start, moves }: History, wishes: Wish[]) {
  const last = wishes.at(-1) as Wish;
  const varied = (key: keyof Wish) => wishes.some((wish) => wish[key] !== wishes[0]?.[key]);
  const happened = (pattern: RegExp) => pattern.test(JSON.stringify(moves));
  if (last.paused) return ["paused"];
  if (last.hub === null) return ["abandoned", "pending", ...(start.startsWith("foreign") ? ["building"] : [])];
  if (last.state === "absent")
    return ["gone", ...(varied("protected") || start.startsWith("foreign") ? ["blocked"] : [])];
  // A hosted cluster whose file asks for no worker waits for one.
  const workerless = /kubevirt|agent/.test(last.flavour) && last.replicas === null && last.extra !== "present";
  const downgraded = wishes.some(({ version = "4.20.8" }) => version > (last.version ?? "4.20.8"));
  const builtOtherwise = varied("flavour") || varied("baseDomain") || (start === "empty" && happened(/"cut/));
  const unsized = last.flavour === "hive" && last.replicas === null;
  const refused = unsized || downgraded || builtOtherwise || start.startsWith("foreign") || happened(/rename/);
  return [
    "ready",
    ...(workerless ? ["building"] : []),
    ...(refused ? ["blocked"] : []),
    ...(happened(/"(fail|quota)"/) ? ["failed"] : []),
  ];
}

export async function playModel(seeds: readonly number[]) {
  /** The shortest history for each thing that went wrong. */
  const failures = new Map<string, string>();
  const phases = new Set<string>();
  for (const seed of seeds) {
    const history = historyFrom(seed);
    const { offences, phase } = await play(history);
    phases.add(phase);
    const [offence] = offences;
    if (!offence) continue;
    const story = `seed ${seed}: ${inspect(history, { depth: 5, compact: true, breakLength: Number.POSITIVE_INFINITY })}`;
    if (story.length < (failures.get(offence)?.length ?? Number.POSITIVE_INFINITY)) failures.set(offence, story);
  }
  return { failures: [...failures].map((failure) => failure.join("\n")), phases: [...phases] };
}
