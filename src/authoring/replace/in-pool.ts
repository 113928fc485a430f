// A worker of a hosted pool: a host of an inventory's folder, or of an install-config.
import { UserError } from "../../base/errors.ts";
import { mapAt } from "../../base/json.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Host, Inventory } from "../../model/inventory.ts";
import { belongsTo } from "../../model/membership.ts";
import { labelsOfAgent, selectorOf } from "../../model/replacement.ts";
import { type LabelSelector, matchesSelector, requirementsOf } from "../../model/selector.ts";
import { hostServer, isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import { hostNamed, spareHost } from "./find.ts";
import { entryLike } from "./likeness.ts";
import { type Edit, labelling, type Replacement, type Request, retiring, setting } from "./replacement.ts";

export function inPool(fleet: Fleet, inventory: Inventory, old: Host, request: Request): Replacement {
  const isListed = old.name.place.file === inventory.file;
  const spare = isListed && !hostNamed(inventory, request.new) ? undefined : spareHost(fleet, inventory, request.new);
  const [oldName, name] = [old.name.value, spare?.name.value ?? request.new];
  const joining = spare
    ? labelsFor(spare, old, inventory, selectorsIn(fleet, inventory))
    : [listing(fleet, old, request)];
  const isNew = old.replacedBy?.value !== name;
  // One that is to replace another may not have been taken yet.
  const isSuccessor = inventory.hosts.some(({ replacedBy }) => replacedBy?.value === oldName);
  return {
    old: oldName,
    new: name,
    cluster: inventory.cluster?.value,
    edits: [...retiring(old, name), ...joining],
    notes: [
      `The pool that has ${oldName} takes ${name} as one more worker. Then ${oldName} is drained, leaves the pool, and is retired.`,
    ],
    free: isNew ? spare : undefined,
    taken: isNew && !isSuccessor ? old : undefined,
  };
}

function selectorsIn({ clusters }: Fleet, inventory: Inventory): LabelSelector[] {
  return clusters.filter(isPresent).flatMap(({ install, hub }) => {
    const { agentNamespace, hosted } = traitsOf(install);
    const isHere = agentNamespace?.value === inventory.namespace.value && belongsTo(inventory.hub?.value, hub?.value);
    return isHere ? (hosted?.pools ?? []).filter(isPresent).map(selectorOf) : [];
  });
}

/** The old host's labels that pools select by, and no others: those may say where it stands. */
function labelsFor(spare: Host, old: Host, inventory: Inventory, selectors: readonly LabelSelector[]): Edit[] {
  const [had, has] = [labelsOfAgent(old, inventory), labelsOfAgent(spare, inventory)];
  const ofOld = selectors.filter((selector) => matchesSelector(selector, had));
  const keys = ofOld
    .filter((selector) => !matchesSelector(selector, has))
    .flatMap(requirementsOf)
    .map(({ key }) => key);
  const copied = Object.entries(had).filter(([key, value]) => keys.includes(key) && has[key] !== value);
  const labels = { ...has, ...Object.fromEntries(copied) };
  if ((ofOld.length > 0 ? ofOld : selectors).some((selector) => matchesSelector(selector, labels)))
    return copied.map(([key, value]) => labelling(spare, key, value));
  throw new UserError(
    ofOld.length > 0
      ? `the pool that selects ${old.name.value} would not select ${spare.name.value}; correct its labels, and try again`
      : `no cluster in this repository names ${old.name.value} or selects it by its labels; to retire a free host, set state: absent in its file`,
  );
}

function listing({ clusters }: Fleet, old: Host, request: Request): Edit {
  const { place } = old.name;
  const list = clusters.find(({ file }) => file === place.file)?.values.at(...place.path.slice(0, -2));
  const entry = entryLike(mapAt(list?.value, ...place.path.slice(-2, -1)), hostServer(old), request.new, request.facts);
  return setting({ ...place, path: place.path.slice(0, -2) }, [list?.items().length ?? 0], entry);
}
