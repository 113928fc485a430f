// A history is a running fleet and a few steps. It follows from its seed alone.
import { editors } from "./edits.ts";
import { fleets } from "./fleets.ts";
import { type Random, randomFrom } from "./random.ts";

export const otherSteps = ["stale checkout", "another repository", "changed credential"];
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

const twice = ["scale down", "resize anywhere", "destroy", "protection", "truncate", "weighty upstream key"];
const opening = [...stepKinds.filter((kind) => kind !== "revert" && kind !== "stale checkout"), ...twice];
const likelier = (kind: string, times: number) => Array.from({ length: times }, () => kind);
const firstKinds = [...opening, ...likelier("upstream key", 4)];
const laterKinds = [...firstKinds, ...likelier("revert", 6), ...likelier("stale checkout", 7)];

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
