import { messageOf } from "../base/errors.ts";
import { sameItems } from "../base/remember.ts";
import { maskText } from "../chain/mask.ts";
import { examineHub } from "../hub/doctor/index.ts";
import { hubFileOf } from "../hub/setup/hosted.ts";
import { sizeDescribedHub, sizeLiveHub } from "../hub/size/index.ts";
import type { Checkup } from "./api.ts";
import type { Checkout } from "./checkout.ts";
import type { Observation } from "./observation.ts";
import type { Scene } from "./views/scene.ts";

const freshFor = 60_000;

/** `hub size` and `hub doctor` read much of the hub, so they run only while someone looks, and once a minute. */
export class Checkups {
  private latest?: Checkup;
  private last?: { readonly inputs: readonly unknown[]; readonly at: number };
  private isRunning = false;

  /** Answers at once, with what is known so far. */
  of(scene: Scene): Checkup {
    const { checkout, observation, connection } = scene;
    if (connection.state === "live" && observation && !this.isRunning) {
      const { last } = this;
      const inputs = [checkout, observation, observation.recoveries];
      if (!last || !sameItems(last.inputs, inputs) || Date.now() - last.at >= freshFor)
        void this.examine(checkout, observation, inputs);
    }
    return this.known(scene);
  }

  /** The same, without asking the hub anything. */
  known(scene: Scene): Checkup {
    return this.latest ?? (scene.connection.state === "live" ? {} : described(scene));
  }

  private async examine(checkout: Checkout, observation: Observation, inputs: readonly unknown[]): Promise<void> {
    this.isRunning = true;
    const { api, hub } = observation;
    const why = (error: unknown): string => maskText(messageOf(error));
    const [size, checks] = await Promise.all([
      sizeLiveHub(api, checkout.fleet, hub).then(
        (found): Checkup => ({ size: found }),
        (error: unknown) => ({ whyNoSize: why(error) }),
      ),
      examineHub(api, checkout.fleet, { hub, readOnly: true }).then(
        (report): Checkup => ({ checks: report.checks }),
        (error: unknown) => ({ whyNoChecks: why(error) }),
      ),
    ]);
    this.latest = { ...size, ...checks };
    this.last = { inputs, at: Date.now() };
    this.isRunning = false;
  }
}

function described({ checkout: { fleet }, hub: chosen }: Scene): Checkup {
  const whyNoChecks = "only a hub can say what it has";
  const hub = chosen ?? (fleet.hubs.length === 1 ? fleet.hubs[0]?.name.value : undefined);
  const nodes = hubFileOf(fleet, hub)?.nodes?.value;
  if (!nodes) return { whyNoChecks, whyNoSize: "connect to the hub, or set nodes.count in its file" };
  try {
    return { whyNoChecks, size: sizeDescribedHub(nodes, fleet, hub) };
  } catch (error) {
    return { whyNoChecks, whyNoSize: messageOf(error) };
  }
}
