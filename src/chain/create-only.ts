import {
  formatPath,
  isList,
  isMap,
  isWithin,
  type Json,
  type JsonObject,
  jsonEqual,
  type Path,
  textAt,
  valueAt,
} from "../base/json.ts";
import type { KubeObject } from "../kube/object.ts";
import type { CreateOnly } from "./chain.ts";
import { differences } from "./diff.ts";
import { droppedPaths, fieldTree, recordedFields, withValueAt } from "./fields.ts";
import { fieldsAnnotation } from "./marks.ts";
import { changed, hidden, maskChange, maskSecrets } from "./mask.ts";
import { isEmptyValue, isSatisfied, matchesPartial } from "./match.ts";

export interface CreateOnlyChange {
  /** In the wanted body, to find the user's line. */
  readonly path: Path;
  /** The field and both values. */
  readonly description: string;
  readonly hint?: string;
}

interface Changed {
  readonly path: Path;
  readonly from?: Json;
  readonly to?: Json;
}

export function createOnlyChanges(
  rules: readonly CreateOnly[],
  body: JsonObject,
  live: KubeObject,
  secretPaths: readonly Path[] = [],
): CreateOnlyChange[] {
  const recorded = recordedFields(live, fieldsAnnotation);
  return rules
    .filter(
      (rule) => matchesPartial(live, rule.onlyWhere) && !(rule.unlessWhere && matchesPartial(live, rule.unlessWhere)),
    )
    .flatMap((rule) =>
      changesUnder(rule, valueAt(body, rule.path), valueAt(live, rule.path), valueAt(recorded, rule.path)).map(
        (change) => {
          const path = [...rule.path, ...change.path];
          const isSecret = secretPaths.some((secret) => isWithin(path, secret) || isWithin(secret, path));
          const shown = isSecret ? { ...change, from: hidden, to: changed } : change;
          return { path, description: describe(rule, shown), hint: rule.hint };
        },
      ),
    );
}

function changesUnder(
  rule: CreateOnly,
  wanted: Json | undefined,
  live: Json | undefined,
  recorded: Json | undefined,
): Changed[] {
  if (live === undefined && rule.addable) return [];
  if (wanted === undefined && !isMap(recorded))
    return recorded === undefined || isEmptyValue(live) || jsonEqual(live, rule.defaults)
      ? []
      : [{ path: [], from: live && maskSecrets(live) }];
  // An older record may hold what is now known for a secret.
  if (rule.serialised) return compareWhole(parsed(wanted), maskSecrets(parsed(live)), rule);
  if (!rule.itemKey) return compare(wanted ?? {}, live, recorded, rule);
  const { itemKey } = rule;
  return (isList(wanted) ? wanted : []).flatMap((item, index) => {
    const existing = (isList(live) ? live : []).find((other) => textAt(other, itemKey) === textAt(item, itemKey));
    const changes = existing === undefined ? [] : compareWhole(item, existing, rule);
    return changes.map((change) => ({ ...change, path: [index, ...change.path] }));
  });
}

/** For a value that only we write, so that whatever only the live side has, defaults apart, was dropped. */
function compareWhole(wanted: Json, live: Json, rule: CreateOnly): Changed[] {
  return compare(wanted, live, isMap(live) ? fieldTree(live) : undefined, rule);
}

function compare(
  wanted: Json,
  live: Json | undefined,
  recorded: Json | undefined,
  { except = [], defaults }: CreateOnly,
): Changed[] {
  const [to, from] = [wanted, live].map((value) => (isMap(value) ? withValueAt(value, except, undefined) : value));
  const isDefault = (path: Path, side: Json | undefined): boolean =>
    isEmptyValue(valueAt(side, path)) || isSatisfied(valueAt(side, path), valueAt(defaults, path));
  const dropped = isMap(recorded) ? droppedPaths(recorded, to, from).filter((path) => !isDefault(path, from)) : [];
  const shownTo = to && maskSecrets(to);
  const shownFrom = from && maskSecrets(from);
  return [
    ...differences(to, from)
      .filter((at) => !(at.wanted && at.live && isDefault(at.wanted, to) && isDefault(at.live, from)))
      .map((at) => ({
        path: at.wanted ?? at.live ?? [],
        ...maskChange(
          at.live ? { value: valueAt(from, at.live), shown: valueAt(shownFrom, at.live) } : {},
          at.wanted ? { value: valueAt(to, at.wanted), shown: valueAt(shownTo, at.wanted) } : {},
        ),
      })),
    ...dropped.map((path) => ({ path, from: valueAt(shownFrom, path) })),
  ];
}

function parsed(text: Json | undefined): Json {
  try {
    return typeof text === "string" ? (JSON.parse(text) as Json) : {};
  } catch {
    return {};
  }
}

function describe(rule: CreateOnly, { path, from, to }: Changed): string {
  const show = (value: Json | undefined): string => (value === undefined ? "unset" : JSON.stringify(value));
  const name = formatPath([...(rule.serialised ? [rule.serialised] : rule.path), ...path]);
  return `${name} cannot change from ${show(from)} to ${show(to)}`;
}
