import type { ImportResult } from "../../authoring/import/index.ts";
import { importHub } from "../../authoring/import/objects/from-hub.ts";
import { collectGarbageEarly } from "../../base/v8-flags.ts";
import { checkHubName, recordedHubName } from "../../runtime/hub-record.ts";
import type { Invocation } from "../invocation.ts";
import { progress } from "../terminal.ts";
import { connectHub, selectorOf } from "../workspace.ts";

const progressEvery = 2000;

export async function importFromHub(invocation: Invocation, directory: string): Promise<ImportResult> {
  // It holds a whole hub at once.
  collectGarbageEarly();
  const selector = selectorOf(invocation);
  const api = await connectHub(invocation);
  let lastSaid = Date.now();
  const onProgress = (what: string): void => {
    if (Date.now() - lastSaid < progressEvery) return;
    lastSaid = Date.now();
    progress(what);
  };
  try {
    const recorded = await recordedHubName(api);
    checkHubName(api, recorded, invocation.text("hub"));
    progress(`Reading the hub at ${api.server}`);
    return await importHub(api, { directory, hub: invocation.text("hub") ?? recorded, selector, onProgress });
  } finally {
    await api.close();
  }
}
