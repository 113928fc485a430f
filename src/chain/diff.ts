import { child, isList, isMap, type Json, type JsonObject, type Path, textAt, valueAt } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import { hidden, maskChange, maskSecrets, type Side } from "./mask.ts";
import { isEmptyValue, isSatisfied } from "./match.ts";

/** One field's change, safe to show. */
export interface FieldDiff {
  readonly path: Path;
  readonly from?: Json;
  readonly to?: Json;
}

/** A difference by position, since a list item can sit at different indexes on the two sides. */
export interface Difference {
  readonly wanted?: Path;
  readonly live?: Path;
}

/** Where the live value falls short of the wanted one. Fields that only it has are no difference; list items are. */
export function differences(
  wanted: Json | undefined,
  live: Json | undefined,
  wantedPath: Path = [],
  livePath: Path = wantedPath,
): Difference[] {
  if (isMap(wanted) && (isMap(live) || (live === undefined && wantedPath[0] === "metadata"))) {
    return Object.keys(wanted).flatMap((key) =>
      differences(wanted[key], child(live, key), [...wantedPath, key], [...livePath, key]),
    );
  }
  if (isList(wanted) && isList(live)) return listDifferences(wanted, live, wantedPath, livePath);
  return isSatisfied(wanted, live) ? [] : [{ wanted: wantedPath, live: livePath }];
}

function listDifferences(
  wanted: readonly Json[],
  live: readonly Json[],
  wantedPath: Path,
  livePath: Path,
): Difference[] {
  const names = [wanted.map(itemName), live.map(itemName)] as const;
  const keyed = names.every((list) => !list.includes(undefined) && new Set(list).size === list.length);
  if (!keyed && wanted.length !== live.length) return [{ wanted: wantedPath, live: livePath }];
  const found = wanted.flatMap((item, index) => {
    const match = keyed ? names[1].indexOf(names[0][index]) : index;
    if (match < 0) return [{ wanted: [...wantedPath, index] }];
    return differences(item, live[match], [...wantedPath, index], [...livePath, match]);
  });
  const removed = keyed
    ? live.flatMap((_, index) => (names[0].includes(names[1][index]) ? [] : [{ live: [...livePath, index] }]))
    : [];
  const reordered = found.length + removed.length === 0 && !isSatisfied(wanted, live);
  return reordered ? [{ wanted: wantedPath, live: livePath }] : [...found, ...removed];
}

function itemName(item: Json): string | undefined {
  const object = textAt(item, "metadata", "name");
  if (object !== undefined) return `${textAt(item, "kind")} ${textAt(item, "metadata", "namespace")} ${object}`;
  return textAt(item, "hostName") ?? textAt(item, "name") ?? textAt(item, "service");
}

/** The differences and the dropped fields, with their values and with secrets masked. */
export function fieldDiffs(
  wanted: JsonObject,
  live: JsonObject,
  dropped: readonly Path[],
  secretPaths: readonly Path[],
  origin?: Traced<unknown>,
): FieldDiff[] {
  const all: Difference[] = [...differences(wanted, live), ...dropped.map((path) => ({ live: path }))];
  if (all.length === 0) return [];
  const shownWanted = maskSecrets({ ...wanted, kind: live.kind }, secretPaths, origin);
  const shownLive = maskSecrets(live, secretPaths);
  const side = (masked: Json, whole: JsonObject, path?: Path): Side => {
    const value = path && valueAt(whole, path);
    return path && value !== undefined
      ? { value, shown: value === null ? null : (valueAt(masked, path) ?? hidden) }
      : {};
  };
  return all
    .map((at) => ({
      path: at.wanted ?? at.live ?? [],
      ...maskChange(side(shownLive, live, at.live), side(shownWanted, wanted, at.wanted)),
    }))
    .filter(({ from, to }) => from !== undefined || !isEmptyValue(to));
}
