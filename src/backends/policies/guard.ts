// The checks that come before any write. A dependency is met by a result from before the last edit too, so every
// writing stage makes them again itself.

import { text } from "../../chain/build.ts";
import type { DesiredObject, Ensure, Guard, Step } from "../../chain/chain.ts";
import { HubRestore, knownKind } from "../../kube/kinds.ts";
import type { ObjectRef } from "../../kube/object.ts";
import { backupNamespace } from "../../kube/velero.ts";
import { hubRecord } from "../../runtime/hub-record.ts";
import { and, type Code, call, member, not, onlyIf, or, print, run } from "./code.ts";
import { lacksSecret, requireSecrets } from "./remarks.ts";
import { fail } from "./script.ts";
import type { Translator } from "./translator.ts";
import { objectsOf, type Written, writtenBy } from "./written.ts";

/** Finds out whether a root is ours, which decides about the unmarked objects beside it. */
export function readRoots(t: Translator): void {
  const { roots } = t.chain.steps[0];
  if (roots.length === 0) return;
  t.script.addOnce(run("roots", { s: t.state, l: call("concat", ...roots.map((root) => t.hub.all(root))) }));
}

/** `rival` is the Policy that destroys this same owner: while both exist, one would rebuild what the other removes. */
export function guard(t: Translator, rival: ObjectRef | undefined): void {
  const { owner, state, steps } = t.chain;
  if (owner.hub !== undefined) refuseOtherHub(t, owner.hub);
  refuseRestoredHub(t);
  readRoots(t);
  const foreign = member(t.state, "foreign");
  const adopt = `; to take it over, run "slipway apply --adopt ${owner.name}" once`;
  t.script.failIf(and(foreign, not(member(t.state, "beside"))), print(foreign, adopt));
  // The status of a root that is going would steer the updates of the cluster that is to follow it.
  const dying = and(state === "present", member(t.state, "dying"));
  t.script.failIf(dying, print("waiting for ", dying, " to finish being deleted"));
  if (rival) {
    const message = `Policy ${rival.namespace}/${rival.name} is destroying this ${owner.kind}; delete whichever of the two Policies is out of date`;
    t.script.failIf(t.hub.first(rival), message);
  }
  const stops = steps[0].stops.map(({ when, message, hint }) =>
    and(t.isTrue(when), t.text(hint === undefined ? message : text(message, "; ", hint))),
  );
  const first = t.script.name(or(...stops));
  t.script.failIf(first, first);
}

/** ACM restores Policies on a passive hub too, and there they would build every cluster a second time. */
function refuseRestoredHub(t: Translator): void {
  const restores = t.hub.exists({
    apiVersion: HubRestore.apiVersion,
    kind: HubRestore.kind,
    namespace: backupNamespace,
  });
  t.script.failIf(restores, 'this hub has a Restore; delete it once it is over and "slipway plan" holds nothing');
}

function refuseOtherHub(t: Translator, hub: string): void {
  const recorded = member(t.hub.first(hubRecord), "data", "name");
  const message = print("this is hub ", recorded, `, and the Policy was rendered for hub ${hub}`);
  t.script.failIf(and(recorded, call("ne", recorded, hub)), message);
}

/** What would stop a later step is named before the first one creates anything. */
export function preflight(t: Translator, rival: ObjectRef | undefined): void {
  const ensures = t.chain.steps.filter((step) => step.step === "ensure");
  for (const object of objectsOf(ensures)) requireKind(t, object);
  guard(t, rival);
  refuseForeign(t, ensures);
  for (const step of ensures) requireStepSecrets(t, step, awaitedSecrets(t.chain.steps));
}

export function awaitedSecrets(steps: readonly (Guard | Step)[]): ObjectRef[] {
  return steps.flatMap((step) => (step.step === "await" && step.secrets) || []);
}

function requireKind(t: Translator, { ref, ownership, onlyIf: condition }: DesiredObject): void {
  const operator = knownKind(ref)?.operator;
  if (!operator || ownership === "extra" || condition) return;
  const check = onlyIf(not(t.hub.serves(ref)), fail(`this hub has no ${ref.kind}; install ${operator}`));
  t.script.addOnce(check, ref.apiVersion);
}

export function requireStepSecrets(t: Translator, step: Ensure, awaited: readonly ObjectRef[] = []): void {
  for (const written of writtenBy(step)) requireSecrets(t, written, readsSecrets(t, written), awaited);
}

export function lacksStepSecret(t: Translator, step: Ensure, among: readonly ObjectRef[]): Code {
  return or(...writtenBy(step).map((written) => lacksSecret(t, written, readsSecrets(t, written), among)));
}

/** What is only ever created needs its Secrets until it is there. */
function readsSecrets(t: Translator, written: Written): Code {
  return "ref" in written && (written.once || written.ownership === "share") ? not(t.hub.first(written.ref)) : true;
}

export function refuseForeign(t: Translator, steps: readonly Step[]): void {
  const owned = objectsOf(steps).filter(({ ownership }) => ownership === "own");
  if (owned.length === 0) return;
  const found = owned.map(({ ref, onlyIf: condition }) => and(t.isTrue(condition), t.hub.first(ref)));
  t.script.add(run("own", { s: t.state, l: call("list", ...found) }));
}

/** An object that these steps make is missing, on its way out, or not yet marked. It follows `refuseForeign`. */
export function lacksObjects(t: Translator, steps: readonly Step[]): Code {
  const lacking = objectsOf(steps).map(({ ref, ownership, onlyIf: condition }) => {
    const object = t.hub.first(ref);
    const metadata = member(object, "metadata");
    const isMissing = ownership === "own" ? call("ne", member(metadata, "slipway", "is"), "marked") : not(object);
    return and(t.isTrue(condition), or(isMissing, member(metadata, "deletionTimestamp")));
  });
  return or(...lacking);
}
