import type { Json, Path } from "../../base/json.ts";
import type { Place } from "../../base/place.ts";
import { replacedByAnnotation, stateAnnotation } from "../../formats/inventory/plain-objects.ts";
import type { Host } from "../../model/inventory.ts";
import { agentLabelPrefix } from "../../model/replacement.ts";

/** What the command line says of a server that no file describes. */
export interface Facts {
  readonly bmc?: string;
  readonly bootMac?: string;
  readonly macs: readonly string[];
  readonly addresses: readonly string[];
}

export interface Request {
  readonly old: string;
  readonly new: string;
  /** The cluster or inventory that has the old server. */
  readonly within?: string;
  readonly facts: Facts;
}

export interface Edit {
  readonly at: Place;
  readonly value: Json;
}

export interface Replacement {
  readonly old: string;
  readonly new: string;
  /** Unset for a shared inventory's host, where only the hub knows whose pool has it. */
  readonly cluster?: string;
  readonly edits: readonly Edit[];
  /** What will happen, and what is left for the user to do. */
  readonly notes: readonly string[];
  /** The inventory's hosts that no cluster may have yet, and that one must have, where a hub can tell. */
  readonly free?: Host;
  readonly taken?: Host;
}

export function setting({ file, document, path }: Place, below: Path, value: Json): Edit {
  return { at: { file, document, path: [...path, ...below] }, value };
}

/** A host is a file of its own, a plain object with `metadata.name`, or an item of an install-config's list. */
function entryOf({ name: { place } }: Host): { at: Place; isPlain: boolean } {
  const isPlain = place.path[0] === "metadata";
  return { at: { ...place, path: place.path.slice(0, -1) }, isPlain };
}

export function retiring(host: Host, replacedBy?: string): Edit[] {
  const { at, isPlain } = entryOf(host);
  return [
    setting(at, isPlain ? ["annotations", stateAnnotation] : ["state"], "absent"),
    ...(replacedBy ? [setting(at, isPlain ? ["annotations", replacedByAnnotation] : ["replacedBy"], replacedBy)] : []),
  ];
}

export function labelling(host: Host, key: string, value: string): Edit {
  const { at, isPlain } = entryOf(host);
  return setting(at, isPlain ? ["annotations", agentLabelPrefix + key] : ["labels", key], value);
}
