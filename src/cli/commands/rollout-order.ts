// rollout pause, resume and promote: a person's word to a rollout, kept on the hub.

import { UserError } from "../../base/errors.ts";
import { count } from "../../base/words.ts";
import { defaultRollout } from "../../model/rollout.ts";
import { type Order, recordOrder } from "../../rollouts/record.ts";
import { requireActiveHub } from "../../runtime/standing-by.ts";
import { ensureSystemNamespace } from "../../session/lease.ts";
import { type HubWork, withHubWork } from "../hub-work.ts";
import type { Invocation } from "../invocation.ts";
import { print, printJson } from "../terminal.ts";
import { rolloutNamed } from "../workspace.ts";

type Giving = (work: HubWork, name: string) => Promise<{ readonly order: Order; readonly said: string }>;

function command(giving: Giving): { run(invocation: Invocation): Promise<number> } {
  const run = (invocation: Invocation): Promise<number> =>
    withHubWork(invocation.withoutOperands(), false, async (work) => {
      const [name = ""] = invocation.operands;
      if (name !== defaultRollout) rolloutNamed(work.fleet, name);
      await requireActiveHub(work.session.cache);
      const { order, said } = await giving(work, name);
      await ensureSystemNamespace(work.hub.api);
      const { paused = false } = await recordOrder(work.hub.api, name, order);
      if (invocation.format === "json") printJson({ rollout: { name, paused, message: said } });
      else print(`Rollout ${name} ${said}.`);
      return 0;
    });
  return { run };
}

export const pause = command(async () => ({
  order: { paused: true },
  said: "is paused: what is under way goes on, and nothing more starts",
}));

export const resume = command(async () => ({ order: { paused: undefined }, said: "goes on" }));

/** For the changes that wait now. A later one needs its canaries, and its approval, again. */
export const promote = command(async ({ session, jobs, pacing }, name) => {
  await session.run(jobs, { pacing });
  const promoted = session.wanted.get(name) ?? [];
  const waiting = session.rollouts
    .find((each) => each.name === name)
    ?.clusters.filter(({ state }) => state === "waiting");
  if (promoted.length === 0) throw new UserError(`no cluster of rollout ${name} waits, so there is nothing to promote`);
  return {
    order: { promoted: [...promoted] },
    said: `is promoted for the changes that ${count(waiting?.length ?? 0, "cluster waits", "clusters wait")} for`,
  };
});
