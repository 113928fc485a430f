// A history is a running fleet and a few steps. It follows from its seed alone.
import { editors } from "./edits.ts";
import { fleets } from "./fleets.ts";
import { type Random, randomFrom } from "./random.ts";

const otherSteps = ["stale checkout", "another repository", "changed credential"];
export const stepKinds = [...Object.keys(editors), ...otherSteps];

export interface Step {
  readonly kind: string;
  /** For all its choices, so that it makes the same ones when other steps are left out. */
  readonly seed: number;
}

export interface History {
  readonly fleet: string;
  /** Chooses the cluster that most of its steps are about. */
  readonly focus: number;
  readonly steps: readonly Step[];
}

/** Others count once. Some count more because they have many forms, and some because few clusters allow them. */
const weights: Record<string, number> = {
  "scale down": 3,
  "resize anywhere": 2,
  destroy: 2,
  protection: 2,
  truncate: 2,
  "remove a worker": 3,
  "add a server": 2,
  "absent manifest": 2,
  "upstream key": 6,
  "weighty upstream key": 2,
  revert: 7,
  "stale checkout": 8,
};
const laterKinds = stepKinds.flatMap((kind) => Array.from({ length: weights[kind] ?? 1 }, () => kind));
const firstKinds = laterKinds.filter((kind) => kind !== "revert" && kind !== "stale checkout");

/** So many seeds in a row differ only in their last step, and what comes before it is played once. */
const endings = 4;
/** So many are of one fleet, whose files then need not be read again. */
const perFleet = 20;

export function historyFrom(seed: number): History {
  const step = ({ pick, below }: Random, kinds: string[]) => ({ kind: pick(kinds), seed: below(2 ** 31) });
  const shared = randomFrom(-1 - Math.floor(seed / endings));
  const before = Array.from({ length: shared.pick([1, 1, 2, 2, 3]) }, (_, index) =>
    step(shared, index === 0 ? firstKinds : laterKinds),
  );
  const names = Object.keys(fleets);
  return {
    fleet: names[Math.floor(seed / perFleet) % names.length] as string,
    focus: shared.below(6),
    steps: [...before, step(randomFrom(seed), laterKinds)],
  };
}
