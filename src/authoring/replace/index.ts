// Works out the edits that put another server in a worker's place, whatever the format of its files.
import { UserError } from "../../base/errors.ts";
import type { SourceFile } from "../../base/place.ts";
import type { Fleet } from "../../model/fleet.ts";
import { nameOfEntry, successorOf } from "../../model/replacement.ts";
import { withEntry } from "../../repo/splice-entry.ts";
import { entriesBeside, entryOf, type Found, findOld, isCurrent, refuseUnread } from "./find.ts";
import { inPool } from "./in-pool.ts";
import type { Replacement, Request } from "./replacement.ts";
import { ofClaim, ofNode } from "./standalone.ts";

/** Throws UserError for a replacement that cannot be made. */
export function planReplacement(fleet: Fleet, hub: string | undefined, request: Request): Replacement {
  const found = findOld(fleet, hub, request.old, request.within);
  refuseUnread(fleet, request.new);
  const name = nameOfEntry(entryOf(found)).value;
  if (!isCurrent(found))
    throw new UserError(`${name} is already absent, so it may have gone; add ${request.new} as a worker instead`);
  const replacement = replacementOf(fleet, found, request);
  if (replacement.new === name) throw new UserError(`${name} cannot replace itself`);
  requireOneForOne(found, replacement);
  return replacement;
}

/** Otherwise the cluster would gain a worker that nobody wants, or lose two for one. */
function requireOneForOne(found: Found, { old, new: name }: Replacement): void {
  const entries = entriesBeside(found);
  const entry = entryOf(found);
  if (entry.replacedBy?.value === name) return;
  const successor = successorOf(entry, entries);
  const first = successor && nameOfEntry(successor).value;
  if (first !== undefined && first !== name)
    throw new UserError(
      `${first} already replaces ${old}; undo that edit, or run "slipway hosts replace ${first} --with ${name}"`,
    );
  const other = entries.find(({ replacedBy }) => replacedBy?.value === name);
  if (other) throw new UserError(`${name} already replaces ${nameOfEntry(other).value}; name a free server`);
}

function replacementOf(fleet: Fleet, found: Found, request: Request): Replacement {
  if (found.is === "node") return ofNode(fleet, found.cluster, found.node, request);
  if (found.is === "claim") return ofClaim(fleet, found.cluster, found.claim, request);
  return inPool(fleet, found.inventory, found.host, request);
}

export interface EditedFile {
  readonly original: SourceFile;
  readonly text: string;
}

/** The files that change. Throws InputError if one cannot be edited safely. */
export function editedFiles({ edits }: Replacement): EditedFile[] {
  const files = new Map<string, EditedFile>();
  for (const { at, value } of edits) {
    const { original, text } = files.get(at.file.path) ?? { original: at.file, text: at.file.text };
    files.set(at.file.path, { original, text: withEntry({ ...original, text }, at, value).text });
  }
  return [...files.values()].filter(({ original, text }) => text !== original.text);
}
