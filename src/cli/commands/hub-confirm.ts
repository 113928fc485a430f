import { requireActiveHub } from "../../runtime/standing-by.ts";
import { withHubWork } from "../hub-work.ts";
import type { Invocation } from "../invocation.ts";
import { print, printJson } from "../terminal.ts";

export function run(invocation: Invocation): Promise<number> {
  return withHubWork(invocation, false, async (work) => {
    const { server } = work.hub.api;
    await requireActiveHub(work.session.cache);
    await (await work.onConfirmedHub()).registration.make();
    if (invocation.format === "json") printJson({ server, hub: work.hub.name ?? null, wasNew: work.isUnconfirmed });
    else
      print(`The hub at ${server} ${work.isUnconfirmed ? "now takes" : "already takes"} this repository's clusters.`);
    return 0;
  });
}
