// For the commands that can do without a hub, and are better with one.
import { UsageError, UserError } from "../base/errors.ts";
import type { Fleet } from "../model/fleet.ts";
import { chooseHub } from "../session/choose-hub.ts";
import type { Invocation } from "./invocation.ts";
import { type OpenHub, openHub } from "./workspace.ts";

/** The hub that --hub narrows the work to, for a command that otherwise covers them all. */
export function namedHub(invocation: Invocation, fleet: Fleet): string | undefined {
  const hub = invocation.text("hub");
  return hub === undefined ? undefined : chooseHub(fleet, hub);
}

export function namesKubeconfig(invocation: Invocation): boolean {
  return (invocation.text("kubeconfig") ?? invocation.text("context")) !== undefined;
}

/** The hub, or why the current context leads to none. One that a flag names must answer. */
export async function hubInReach(invocation: Invocation, fleet: Fleet): Promise<OpenHub | string> {
  try {
    return await openHub(invocation, fleet);
  } catch (error) {
    if (namesKubeconfig(invocation) || error instanceof UsageError || !(error instanceof UserError)) throw error;
    return error.message;
  }
}
