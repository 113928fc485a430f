// Lets the hub's own schemas and webhooks judge a plan's writes. The server stores nothing of a dry run.
import { mapConcurrently } from "../base/collections.ts";
import { type Path, valueAt } from "../base/json.ts";
import type { Place } from "../base/place.ts";
import { refuse } from "../chain/decide.ts";
import type { Change, Decision, Refusal } from "../chain/decision.ts";
import { failedWith, type KubeApi, type KubeError } from "../kube/api.ts";
import { CustomResourceDefinition, Namespace, Subscription } from "../kube/kinds.ts";
import { describeRef, kindKey, refKey } from "../kube/object.ts";
import { send } from "./send.ts";

const chainsAtOnce = 16;
/** Every cluster has it, so it can stand in for a namespace that the plan has yet to create. */
const standIn = "default";

const byWebhook = /admission webhook|ValidatingAdmissionPolicy/;
const lacksDryRun = /does not support dry run/;
const missesSomething = /not found|does not exist|no such|missing/i;

type Verdict = { readonly refusal?: Refusal; readonly note?: string };

/** The same decisions, each refused if the hub rejects a write of it, and with notes on what it could not judge. */
export function withDryRun(api: KubeApi, decisions: readonly Decision[]): Promise<Decision[]> {
  const run = new DryRun(api, decisions);
  return mapConcurrently(decisions, chainsAtOnce, (decision) => run.judge(decision));
}

class DryRun {
  /** What the plan creates, by any of its chains. */
  private readonly created: readonly Change[];
  private readonly newNamespaces: ReadonlySet<string>;
  /** Many chains create the same shared object. */
  private readonly creations = new Map<string, Promise<Verdict>>();
  /** Kinds whose webhook is down, which takes all the client's patience to find out. */
  private readonly unanswered = new Map<string, Verdict>();

  constructor(
    private readonly api: KubeApi,
    decisions: readonly Decision[],
  ) {
    this.created = decisions.flatMap(({ writes, later }) => [...writes, ...later]).filter(isCreation);
    this.newNamespaces = new Set(this.created.flatMap(({ ref }) => (ref.kind === Namespace.kind ? [ref.name] : [])));
  }

  async judge(decision: Decision): Promise<Decision> {
    if (decision.phase === "paused") return decision;
    const verdicts: Verdict[] = [];
    for (const change of decision.writes)
      if (change.action !== "delete") verdicts.push(await this.verdictOn(change, false));
    // An update is held because the hub would not take it yet. A creation can already be held to its schema.
    for (const change of decision.later.filter(isCreation))
      if (!change.isIncomplete) verdicts.push(await this.verdictOn(change, true));
    const refusals = verdicts.flatMap(({ refusal }) => refusal ?? []);
    if (refusals.length > 0) return refuse(decision, refusals);
    const notes = [...new Set(verdicts.flatMap(({ note }) => note ?? []))];
    return notes.length > 0 ? { ...decision, notes: [...decision.notes, ...notes] } : decision;
  }

  private verdictOn(change: Change, isLater: boolean): Promise<Verdict> {
    if (!isCreation(change)) return this.attempt(change, isLater);
    const verdict = this.creations.get(refKey(change.ref)) ?? this.attempt(change, isLater);
    this.creations.set(refKey(change.ref), verdict);
    return verdict;
  }

  private async attempt(change: Change, isLater: boolean): Promise<Verdict> {
    const known = this.unanswered.get(kindKey(change.ref));
    if (known) return known;
    const isMoved = this.newNamespaces.has(change.ref.namespace ?? "");
    try {
      await send(this.api, isMoved ? inNamespace(change, standIn) : change, true);
      return {};
    } catch (error) {
      if (failedWith(error, "forbidden"))
        return { note: "The hub has not judged every write, because it does not let you make them all." };
      // An operator makes its namespace during the build.
      if (isLater && failedWith(error, "not-found")) return {};
      if (!failedWith(error, "invalid", "no-kind", "not-found", "conflict", "unavailable")) throw error;
      const { ref } = change;
      const message = error.message.replace(describeRef({ ...ref, namespace: standIn }), () => describeRef(ref));
      if (this.isFinal(error, change, isLater, isMoved))
        return { refusal: { reason: "rejected", message, at: placeOf(message, change) } };
      const verdict = { note: `The hub cannot judge this write yet: ${message}.` };
      if (error.failure === "unavailable") this.unanswered.set(kindKey(ref), verdict);
      return verdict;
    }
  }

  /** The hub will say the same once the writes before this one have been made. */
  private isFinal({ failure, message }: KubeError, change: Change, isLater: boolean, isMoved: boolean): boolean {
    const others = (): Change[] =>
      this.created.filter((other) => other.ref.name !== change.ref.name || other.ref.kind !== change.ref.kind);
    const said = message.slice(message.indexOf(": ") + 1);
    if (failure === "no-kind")
      return (
        !isLater && !others().some(({ ref }) => [CustomResourceDefinition.kind, Subscription.kind].includes(ref.kind))
      );
    if (failure === "conflict" || failure === "unavailable" || lacksDryRun.test(said)) return false;
    // A user's manifest can name a namespace that nothing creates.
    if (failure === "not-found") return isCreation(change) && !isLater && !isMoved;
    // What the hub has yet to report can be missing from a later object.
    if (isLater && (byWebhook.test(said) || said.includes("Required value"))) return false;
    if (!byWebhook.test(said)) return true;
    if (isMoved && /namespace/i.test(said)) return false;
    return !(missesSomething.test(said) && others().some(({ ref }) => said.includes(ref.name)));
  }
}

function isCreation({ action }: Change): boolean {
  return action === "create";
}

function inNamespace(change: Change, namespace: string): Change {
  const { ref, request } = change;
  if (!("object" in request)) return change;
  const object = { ...request.object, metadata: { ...request.object.metadata, namespace } };
  return { ...change, ref: { ...ref, namespace }, request: { ...request, object } };
}

/** The line of the first field that the hub names, or else of the first that changes. */
function placeOf(message: string, { origin, after, diffs }: Change): Place | undefined {
  const named = /(?<![\w/-])(?:spec|metadata|data)(?:\.[\w-]+|\[[^\]\s]+\])+/i.exec(message)?.[0];
  const path: Path | undefined = named?.match(/[^.[\]]+/g)?.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  const changed = diffs.find((diff) => path?.every((key, index) => diff.path[index] === key) ?? true)?.path;
  // A required field is named although it is not there.
  const known = path?.filter((_, index) => valueAt(after, path.slice(0, index + 1)) !== undefined);
  return origin?.locate(changed ?? known ?? []);
}
