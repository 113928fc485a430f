// A server that goes once another has taken its place, and the pools that may have such a server.
import { mapAt } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import type { Labels } from "../kube/object.ts";
import type { NodePool } from "./install.ts";
import type { Host, Inventory } from "./inventory.ts";
import type { LabelSelector } from "./selector.ts";
import type { State } from "./state.ts";

/** An inventory's host, a host that a cluster claims, or a node. */
export type Replaceable = { readonly state: Traced<State>; readonly replacedBy?: Traced<string> } & (
  | { readonly name: Traced<string> }
  | { readonly hostName: Traced<string> }
);

export function nameOfEntry(entry: Replaceable): Traced<string> {
  return "name" in entry ? entry.name : entry.hostName;
}

/** The present entry that takes this one's place in the end: a replacement that fails is replaced in its turn. */
export function successorOf<T extends Replaceable>(old: T, entries: readonly T[]): T | undefined {
  const next = entries.find((entry) => entry !== old && nameOfEntry(entry).value === old.replacedBy?.value);
  if (!next || next.state.value === "present") return next;
  return successorOf(
    next,
    entries.filter((entry) => entry !== old),
  );
}

/** Before a label's key, in an annotation of a BareMetalHost: the assisted service gives the Agent that label. */
export const agentLabelPrefix = "bmac.agent-install.openshift.io.agent-label.";

/** The labels that the files give a host's Agent, by whichever means. */
export function labelsOfAgent(host: Host, inventory: Inventory): Labels {
  const annotated = Object.entries(mapAt(host.bareMetalHost.value, "metadata", "annotations"))
    .filter(([key]) => key.startsWith(agentLabelPrefix))
    .map(([key, value]) => [key.slice(agentLabelPrefix.length), value]);
  return {
    "infraenvs.agent-install.openshift.io": inventory.infraEnvName,
    ...mapAt(inventory.infraEnv.value, "agentLabels"),
    ...Object.fromEntries(annotated),
    ...host.labels.value,
  };
}

/** A pool's selector, less the terms on labels that the assisted service works out and the files cannot know. */
export function selectorOf({ spec }: NodePool): LabelSelector {
  const given: LabelSelector = mapAt(spec.value, "platform", "agent", "agentLabelSelector");
  const isKnown = (key: string): boolean => !key.includes("agent-install.openshift.io/");
  return {
    matchLabels: Object.fromEntries(Object.entries(given.matchLabels ?? {}).filter(([key]) => isKnown(key))),
    matchExpressions: given.matchExpressions?.filter(({ key }) => isKnown(key)),
  };
}
