// What the hub remembers of rollouts, beside the stamp that an upgrade leaves on its own object. It is one ConfigMap,
// written with a precondition, so that two writers cannot both fill the last place.

import * as z from "zod";
import { UserError } from "../base/errors.ts";
import { canonicalJson, textAt } from "../base/json.ts";
import { systemNamespace } from "../chain/marks.ts";
import { assemble, preconditionOn } from "../chain/stamp.ts";
import { type KubeApi, tolerating } from "../kube/api.ts";
import { ConfigMap } from "../kube/kinds.ts";
import { describeRef, type KubeObject, ref } from "../kube/object.ts";
import { backedUp } from "../kube/velero.ts";

export const turnsRef = ref(ConfigMap, "turns", systemNamespace);

const ids = z.array(z.string());

const turnSchema = z.object({
  /** The ids of the changes that it was admitted for. */
  changes: ids,
  startedAt: z.string(),
  /** Its chain's `pacing.revision` before the change. */
  revision: z.string().optional(),
  /** For a change to its elements: their revision before it, or nothing. */
  elements: z.string().optional(),
  finishedAt: z.string().optional(),
  /** It was in trouble already, which the change is then not blamed for. */
  wasFailing: z.boolean().optional(),
  /** For the first to take a change outside any rollout: how many clusters were waiting then. */
  firstOf: z.number().optional(),
});

const orderSchema = z.object({ paused: z.boolean().optional(), promoted: ids.optional() });

const turnsSchema = z.object({
  /** By cluster, for as long as the turn can matter to another. */
  clusters: z.record(z.string(), turnSchema).default({}),
  /** By canary, the latest changes that it has finished. */
  taken: z.record(z.string(), ids).default({}),
  /** By rollout, what people have said. */
  orders: z.record(z.string(), orderSchema).default({}),
});

export type Turn = Readonly<z.infer<typeof turnSchema>>;
export type Order = Readonly<z.infer<typeof orderSchema>>;
export type Turns = Readonly<z.infer<typeof turnsSchema>>;

export const noTurns: Turns = turnsSchema.parse({});

/** Throws UserError for a record that someone has damaged, which must not be taken for an empty one. */
export function turnsIn(record: KubeObject | undefined): Turns {
  try {
    return turnsSchema.parse(JSON.parse(textAt(record, "data", "turns") ?? "{}"));
  } catch {
    throw new UserError(`${describeRef(turnsRef)} is damaged; delete it once no cluster is in mid-change`);
  }
}

/** Fails with a conflict unless the record is still `read`. */
export function writeTurns(api: KubeApi, read: KubeObject | undefined, turns: Turns): Promise<KubeObject> {
  const body = { metadata: { labels: backedUp }, data: { turns: canonicalJson(turns) } };
  return read ? api.apply(assemble(turnsRef, body, preconditionOn(read))) : api.create(assemble(turnsRef, body));
}

/** Gives all that now stands for the rollout. */
export async function recordOrder(api: KubeApi, rollout: string, order: Order): Promise<Order> {
  for (;;) {
    const record = await api.get(turnsRef);
    const turns = turnsIn(record);
    const standing = { ...turns.orders[rollout], ...order };
    const next = { ...turns, orders: { ...turns.orders, [rollout]: standing } };
    if (await tolerating(writeTurns(api, record, next), "conflict")) return standing;
  }
}
