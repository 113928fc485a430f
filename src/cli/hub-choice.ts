// For the commands that can do without a hub, and are better with one.
import { UsageError, UserError } from "../base/errors.ts";
import { count } from "../base/words.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Invocation } from "./invocation.ts";
import { progress } from "./terminal.ts";
import { type OpenHub, openHub } from "./workspace.ts";

export function namesCluster(invocation: Invocation): boolean {
  return (invocation.text("kubeconfig") ?? invocation.text("context")) !== undefined;
}

/** The hub, or why the current context leads to none. One that a flag names must answer. */
export async function hubInReach(invocation: Invocation, fleet: Fleet): Promise<OpenHub | string> {
  try {
    return await openHub(invocation, fleet);
  } catch (error) {
    if (namesCluster(invocation) || error instanceof UsageError || !(error instanceof UserError)) throw error;
    return error.message;
  }
}

export function warnOfBroken({ broken }: Fleet): void {
  if (broken.length > 0)
    progress(`Leaving out ${count(broken.length, "file")} with errors, which \`slipway check\` shows.`);
}
