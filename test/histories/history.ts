// A history is a running fleet and a few steps. It follows from its seed alone.
import { editors } from "./edits.ts";
import { fleets } from "./fleets.ts";
import { randomFrom } from "./random.ts";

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

export function historyFrom(seed: number): History {
  const { below, pick } = randomFrom(seed);
  const steps = Array.from({ length: pick([2, 2, 3, 3, 4]) }, (_, index) => ({
    kind: pick(index === 0 ? firstKinds : laterKinds),
    seed: below(2 ** 31),
  }));
  return { fleet: pick(Object.keys(fleets)), focus: below(6), steps };
}
