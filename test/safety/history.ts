// Random histories of edits and operator failures. Each follows from its seed alone.
import { randomFrom } from "../histories/random.ts";
import type { FaultOrder } from "../support/stand-ins.ts";
import { type Flavour, flavours, type Wish } from "./wishes.ts";

export type Event =
  | { edit: Partial<Wish> }
  /** To the file as it stands. It lasts until the next edit. */
  | { damage: "delete" | "empty" | "corrupt" | "rename" | `cut to ${number} lines` }
  /** An old checkout: the file as it was this many edits ago. */
  | { revert: number }
  | { faults: FaultOrder[]; of: string };

export interface History {
  flavour: Flavour;
  /** What the hub holds at first. `foreign` is someone else's object under the cluster's name. */
  start: "empty" | "running" | "foreign root" | "foreign registration" | "foreign secret" | "namespace taken";
  /** After each event, Slipway and the operators take this many turns, and Slipway is killed after this many writes. */
  moves: { event: Event; turns: number; killedAfter?: number }[];
}

const edits: Partial<Wish>[] = [
  ...[1, 2, null].map((replicas) => ({ replicas })),
  ...(["present", "absent", undefined] as const).flatMap((state) => [{ extra: state }, { manifest: state }]),
  ...["4.20.8", "4.20.9", "4.21.2"].map((version) => ({ version })),
  ...[true, false, undefined].map((value) => ({ protected: value })),
  ...[true, undefined].map((paused) => ({ paused })),
  ...[null, "main"].map((hub) => ({ hub })),
  { state: "absent" },
  { state: "absent" },
  { state: undefined },
  { baseDomain: "example.org" },
];

const clusterFaults: FaultOrder[] = [
  "stall",
  "fail",
  "quota",
  "no-address",
  "import-fail",
  "unhealthy",
  "no-updates",
  "not-upgradeable",
  "upgrade-fail",
  "pool-upgrade-fail",
  "destroy-stall",
];
const hostFaults: FaultOrder[] = ["bmc-error", "validation", "disconnected", "stall", "fail"];

export const faultTargets = ["east", "east-master", "east-worker"];

export function historyFrom(seed: number): History {
  const { below, pick } = randomFrom(seed);
  const event = (): Event => {
    const roll = below(100);
    if (roll < 48) return { edit: pick(edits) };
    if (roll < 51) return { edit: { flavour: pick(flavours) } };
    if (roll < 67) return { damage: pick(["delete", "empty", "corrupt", "rename"] as const) };
    if (roll < 75) return { damage: `cut to ${1 + below(28)} lines` };
    if (roll < 81) return { revert: 1 + below(2) };
    if (roll < 92) return { faults: [pick(clusterFaults)], of: "east" };
    return roll < 96 ? { faults: [pick(hostFaults)], of: pick(faultTargets.slice(1)) } : { faults: [], of: "east" };
  };
  const flavour = pick(flavours);
  const roll = below(100);
  const foreign = ["foreign root", "foreign registration", "foreign secret", "namespace taken"] as const;
  const start = roll < 66 ? "running" : roll < 84 ? "empty" : pick(foreign);
  const moves = Array.from({ length: 2 + below(4) }, () => ({
    event: event(),
    turns: pick([1, 1, 1, 2, 3, 6]),
    killedAfter: below(5) === 0 ? 1 + below(4) : undefined,
  }));
  return { flavour, start, moves };
}
