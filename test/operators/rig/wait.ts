import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../../src/base/errors.ts";

/** How long any one wait may take, in milliseconds. */
export const patience = Number(process.env.SLIPWAY_TEST_PATIENCE ?? 180) * 1000;

/** Tries until `attempt` gives something and does not throw. */
export async function waitFor<T>(what: string, attempt: () => T | Promise<T>) {
  const deadline = Date.now() + patience;
  let trouble = "";
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      trouble = `: ${messageOf(error)}`;
    }
    await sleep(250);
  }
  throw new Error(`gave up waiting for ${what}${trouble}`);
}
