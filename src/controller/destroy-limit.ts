// Many clusters turning absent at once is more likely a bad edit than a wish.
import { assess, type Job } from "../backends/direct/job.ts";
import type { HubMirror } from "../backends/direct/mirror.ts";
import { textAt } from "../base/json.ts";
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
    unconfirmed: `more than ${limit} clusters were marked absent at once, so the controller destroys none of them; run "slipway apply ${name} --destroy ${name}"`,
  };
}

/** Which of these absent clusters only a person may destroy. */
export async function heldDestroys(
  mirror: HubMirror,
  absent: readonly Job[],
  limit: number,
  mayWrite: () => boolean,
): Promise<Set<string>> {
  const { recorded, intact } = await mirror.read((live) => ({
    recorded: textAt(live.find(record)[0], "data", "clusters") ?? "",
    intact: absent
      .filter((job) =>
        assess(heldBack(job, limit), live, { now: "" }).refusals.some(({ reason }) => reason === "unconfirmed"),
      )
      .map(({ owner }) => owner.name),
  }));
  const earlier = recorded.split("\n");
  const fresh = intact.filter((name) => !earlier.includes(name));
  const held = [
    ...absent.map(({ owner }) => owner.name).filter((name) => earlier.includes(name)),
    ...(fresh.length > limit ? fresh : []),
  ].sort();
  const clusters = held.join("\n");
  if (clusters !== recorded && mayWrite())
    mirror.accept(await mirror.api.apply(assemble(record, { data: { clusters } })));
  return new Set(held);
}
