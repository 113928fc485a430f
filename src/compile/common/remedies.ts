// The words that next steps are written in.
import type { Place } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { sentence } from "../../base/words.ts";
import type { Cause } from "../../chain/chain.ts";
import type { Template } from "../../chain/language.ts";
import { type Next, type NextStep, orderIn, type Seen, type Trouble } from "../../chain/next-step.ts";
import type { Install } from "../../model/install.ts";
import { isOwnFile } from "../../model/layers.ts";
import type { Credential, SecretValue } from "../../model/secret.ts";
import { describeLine } from "../../repo/position.ts";

export const minutes = 60_000;

/** `fleet/east.yaml:12`. */
export function at({ place }: { readonly place: Place }): string {
  return describeLine(place);
}

/** For an edit that is meant for one cluster: in a layer it would reach them all. */
export function atOwn({ place }: Traced<unknown>, { origin }: Seen): string {
  return isOwnFile(place.file, origin.file) ? describeLine(place) : origin.file.path;
}

export const runApply = (name: string): string => `run "slipway apply ${name}"`;
export const readLogs = ({ name }: Seen): string => `run "slipway logs ${name}", and mend what it names`;
export const inCluster = (command: string): string => `run "${command}" in the cluster`;

/** Something outside the files is wrong, and `who` carries on once it is not. */
export function mend(order: string, who: string, trouble?: Trouble): NextStep {
  return { text: `${sentence(order)} ${sentence(`${who} tries again by itself`)}`, retries: true, trouble };
}

export function thenApply(order: string, name: string): string {
  return /"slipway apply [^"]+"$/.test(order) ? order : `${order}, and ${runApply(name)}`;
}

/** Nothing happens until the edit is applied. */
export function edit(order: string, name: string, trouble: Trouble = "failed"): NextStep {
  return { text: sentence(thenApply(order, name)), retries: false, trouble };
}

/** Nothing is wrong yet. */
export function waitFor(what: string, overdue: string, patience?: number): NextStep {
  return { text: `Wait: ${what}.`, retries: true, overdue, patience };
}

export function adding(step: NextStep, more: string): NextStep {
  return { ...step, text: `${step.text} ${sentence(more)}` };
}

export function advised(next: Next, ...causes: readonly Cause[]): Cause[] {
  return causes.map((cause) => ({ ...cause, next }));
}

/** The same step, whose cause arose at that time. */
export function dated(next: Next, since: Template): Next {
  return (seen) => {
    const step = next(seen);
    return step && { ...step, since: seen.text(since) };
  };
}

/** Where one condition stands for many causes, only its words tell them apart. */
export function byWords(cases: readonly (readonly [RegExp, Next])[], otherwise?: Next): Next {
  return (seen) => (cases.find(([words]) => words.test(seen.said))?.[1] ?? otherwise)?.(seen);
}

/** For a wait whose causes are in Slipway's own words, some of which end in what to do. */
export function asItSays(otherwise: Next): Next {
  return (seen) => {
    const order = orderIn(seen.said);
    return order === undefined ? otherwise(seen) : { text: sentence(order), retries: false, trouble: "held" };
  };
}

/** The one that the user keeps. An edit of our copy would be undone. */
export function credentialSource(credential: Traced<Credential>): string {
  const { namespace, name, stored } = credential.value;
  const source = stored ? `key ${stored.key} of store ${stored.store}` : `Secret ${namespace}/${name}`;
  return `${source} (named at ${at(credential)})`;
}

export function secretSource(secret: SecretValue): string {
  return secret.from === "hub" ? credentialSource(secret.secret) : at(secret.text);
}

/** For an install that no operator will take up again. It must never be said of a cluster that has run. */
export function buildAgain({ name, origin: { file } }: Seen, install: Install): string {
  const isClusterInstance = install.engine === "siteconfig" && install.spec.place.path[0] === "spec";
  const key = isClusterInstance ? "the annotation slipway.dev/state" : "state";
  const destroy = `set ${key} to absent in ${file.path}, run "slipway apply ${name} --destroy ${name} --wait"`;
  const restore = `set ${key} to present in ${file.path}`;
  if (install.engine !== "siteconfig") return `${destroy}, ${restore}, and ${runApply(name)}`;
  // Its servers outlast the destroy, and are not installed over unasked.
  const build = `and ${runApply(`${name} --allow servers-still-running:${name}`)}`;
  if (install.bmcLogin && install.pullSecret) return `${destroy}, ${restore}, ${build}`;
  // Metal3 deletes a BMC Secret with its last host, and ACM the namespace.
  const save = `save any Secret that was made by hand in namespace ${install.metadata.value.namespace}`;
  return `${save}, ${destroy}, ${restore}, create those Secrets again, ${build}`;
}
