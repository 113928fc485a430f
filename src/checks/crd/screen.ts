// Lets a second thread tell which chains are sound. The first then validates only the others, for their findings.
import { isWithin, type Path } from "../../base/json.ts";
import { oncePerText } from "../../base/remember.ts";
import type { Offer, SecondThread, Task } from "../../base/second-thread.ts";
import type { KubeObject } from "../../kube/object.ts";

export interface Specimen {
  readonly object: KubeObject;
  /** What only the hub can fill in. */
  readonly unknown: readonly Path[];
}

const validatorFor = oncePerText(async (folder) => {
  const { loadCrds, validateObject } = await import("./index.ts");
  const crds = loadCrds(folder);
  return ({ object, unknown }: Specimen): boolean =>
    validateObject(crds, object).every(({ path }) => unknown.some((outer) => isWithin(path, outer)));
});

/** Each chain's specimens cross as JSON, which is several times quicker than a structured clone. */
export const screening: Task<{ folder: string; chains: readonly string[] }, boolean[]> = {
  name: "screen",
  async run({ folder, chains }) {
    const isValid = await validatorFor(folder);
    return chains.map((json) => (JSON.parse(json) as Specimen[]).every(isValid));
  },
};

const batchSize = 40;
const longestBacklog = 4;

interface Batch {
  readonly chains: string[];
  offer?: Offer<boolean[]>;
  verdicts?: boolean[];
}

export class Screen {
  private batch: Batch = { chains: [] };

  constructor(
    private readonly thread: SecondThread,
    private readonly folder: string,
  ) {}

  /** A function that says, later, whether they were found sound. Undefined while the thread has enough to do. */
  submit(specimens: () => readonly Specimen[]): (() => boolean) | undefined {
    const { batch, folder, thread } = this;
    if (batch.chains.length === 0 && thread.backlog >= longestBacklog) return undefined;
    const index = batch.chains.push(JSON.stringify(specimens())) - 1;
    if (index + 1 === batchSize) {
      batch.offer = thread.offer(screening, { folder, chains: batch.chains.splice(0) });
      this.batch = { chains: [] };
    }
    return () => (batch.verdicts ??= batch.offer?.take() ?? [])[index] === true;
  }
}
