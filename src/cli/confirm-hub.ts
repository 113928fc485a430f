import { UserError } from "../base/errors.ts";
import { count } from "../base/words.ts";
import type { HubWork } from "./hub-work.ts";
import { ask, type PromptOptions } from "./prompt.ts";

/** Asks at a terminal. Without one, the hub stays unconfirmed and each refusal names the flag. */
export async function confirmsNewHub({ hub, jobs }: HubWork): Promise<boolean> {
  const clusters = jobs.filter(({ owner }) => owner.kind === "cluster").length;
  return process.stdin.isTTY && process.stderr.isTTY && consentsToNewHub(hub.api.server, hub.name, clusters);
}

export async function consentsToNewHub(
  server: string,
  name: string | undefined,
  clusters: number,
  terminal?: PromptOptions,
): Promise<true> {
  const question =
    `The hub at ${server} holds nothing of this repository. If it is the wrong context, or replaces a lost hub, ` +
    `going on would install ${count(clusters, "cluster")} that may already run.\n` +
    `To use it as ${name === undefined ? "this repository's hub" : `hub ${name}`}, type yes: `;
  if ((await ask(question, terminal))?.trim() === "yes") return true;
  throw new UserError("the hub was not confirmed, so nothing was written");
}
