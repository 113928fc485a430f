import { BaseSequencer, type TestSpecification } from "vitest/node";

/** On a fresh checkout vitest goes by size, which starts these short files last and leaves a core idle at the end. */
const slowest = ["rollouts/simulation", "rollouts/two-hundred", "ship/install", "web/page", "safety/model", "-half"];

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isSlow = ({ moduleId }: TestSpecification) => slowest.some((name) => moduleId.includes(`${name}.`));
    return (await super.sort(files)).toSorted((a, b) => Number(isSlow(b)) - Number(isSlow(a)));
  }
}
