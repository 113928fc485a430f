import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, UserError } from "../base/errors.ts";
import { maskText } from "../chain/mask.ts";
import type { KubeApi } from "../kube/api.ts";
import { identifyHub } from "../session/choose-hub.ts";
import type { Connection } from "./api.ts";
import { Observation } from "./observation.ts";
import type { Repository } from "./repository.ts";

export interface HubChoice {
  readonly hub?: string;
  /** Called afresh after each loss, so that a new login is picked up. Without it, no hub is asked. */
  readonly connect?: () => Promise<KubeApi>;
}

const beat = 250;
const betweenProbes = 3000;
const longestBetweenAttempts = 10_000;
const longestSilence = 15_000;

/** Keeps the hub observed, through outages and expired logins. */
export class HubLink {
  /** The newest that is complete. It outlives its connection. */
  observation?: Observation;
  private problem?: string;
  private heardAt = 0;

  constructor(
    private readonly repository: Repository,
    readonly choice: HubChoice,
  ) {}

  get connection(): Connection {
    const { problem, observation } = this;
    if (!this.choice.connect) return { state: "none", problem: "no hub is asked, because of --offline" };
    if (!observation) return { state: problem === undefined ? "connecting" : "none", problem };
    const { server } = observation.api;
    if (problem === undefined) return { state: "live", server };
    return { state: "lost", server, problem, age: Date.now() - this.heardAt };
  }

  async follow(signal: AbortSignal): Promise<void> {
    const { connect } = this.choice;
    const started = Date.now();
    while (connect && !signal.aborted) {
      try {
        const observation = new Observation(await connect());
        const end = (): void => void observation.end();
        signal.addEventListener("abort", end);
        await this.observe(observation, signal).finally(() => {
          signal.removeEventListener("abort", end);
          end();
        });
      } catch (error) {
        this.problem = maskText(messageOf(error));
      }
      const pause = Math.min(longestBetweenAttempts, 1000 + (Date.now() - (this.heardAt || started)) / 10);
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
  }

  private async observe(observation: Observation, signal: AbortSignal): Promise<void> {
    let hub: string | undefined;
    let probedAt = 0;
    while (!signal.aborted) {
      const { checkout } = this.repository;
      if (Date.now() - probedAt > betweenProbes) {
        // A watch on a dead connection only falls silent, so the hub is also asked something.
        hub = (await answered(identifyHub(observation.api, checkout.fleet, this.choice.hub))).name;
        probedAt = Date.now();
        await answered(observation.retryRecovered());
      }
      await observation.update(checkout, hub);
      if (observation.isComplete) [this.observation, this.problem, this.heardAt] = [observation, undefined, probedAt];
      await sleep(beat, undefined, { signal });
    }
  }
}

function answered<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new UserError("the hub has stopped answering")), longestSilence);
    void request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
