// Many clusters turning absent at once is more likely a bad edit than a wish.
import { isIntact, type Job } from "../backends/direct/job.ts";
import type { HubMirror } from "../backends/direct/mirror.ts";
import { textAt } from "../base/json.ts";
import { count } from "../base/words.ts";
import { systemNamespace } from "../chain/marks.ts";
import { assemble } from "../chain/stamp.ts";
import { ConfigMap } from "../kube/kinds.ts";
import { ref } from "../kube/object.ts";

/** Remembers them, or the controller would destroy the last few once a person had dealt with the others. */
const record = ref(ConfigMap, "held-destroys", systemNamespace);

export function heldBack(job: Job, limit: number): Job {
  const { name } = job.owner;
  return {
    ...job,
    unconfirmed: `more than ${count(limit, "cluster was", "clusters were")} marked absent at once, so the controller destroys none of them; run "slipway apply ${name} --destroy ${name}"`,
  };
}

export interface Wishes {
  readonly absent: readonly Job[];
  /** A held cluster is released only by a file that says present, and not by one that is broken or missing. */
  readonly present: ReadonlySet<string>;
}

/** Which clusters only a person may destroy. Protected and paused ones count, since they betray the same bad edit. */
export async function heldDestroys(
  mirror: HubMirror,
  { absent, present }: Wishes,
  limit: number,
  mayWrite: () => boolean,
): Promise<Set<string>> {
  const { recorded, intact } = await mirror.read((live) => ({
    recorded: textAt(live.find(record)[0], "data", "clusters") ?? "",
    intact: absent.filter((job) => job.chain && isIntact(job.chain(), live, true)).map(({ owner }) => owner.name),
  }));
  const earlier = recorded.split("\n").filter((name) => name !== "" && !present.has(name));
  const fresh = intact.filter((name) => !earlier.includes(name));
  const held = [...earlier, ...(fresh.length > limit ? fresh : [])].sort();
  const clusters = held.join("\n");
  if (clusters !== recorded && mayWrite())
    mirror.accept(await mirror.api.apply(assemble(record, { data: { clusters } })));
  return new Set(held);
}
