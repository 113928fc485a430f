import { InputError, UserError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { printable, withGuess } from "../../base/words.ts";
import type { Chosen } from "../../hosts/dns/fleet.ts";
import type { Fleet } from "../../model/fleet.ts";
import { belongsTo } from "../../model/membership.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Invocation } from "../invocation.ts";
import { namedHub } from "../optional-hub.ts";
import { progress } from "../terminal.ts";

export interface Choice extends Chosen {
  /** The errors of files that could not be read, whose hosts and addresses are therefore missing. */
  readonly mistakes: readonly Finding[];
}

/** The clusters and inventories that the operands and --hub name: by default, all. A cluster brings its own inventories. */
export function choose(invocation: Invocation, fleet: Fleet): Choice {
  const names = invocation.operands;
  const hub = namedHub(invocation, fleet);
  const broken = fleet.broken.filter(({ kind }) => kind === "cluster" || kind === "inventory");
  const known = [
    ...[...fleet.clusters, ...fleet.inventories].map(({ name }) => name.value),
    ...broken.map(({ name }) => name),
  ];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new UserError(withGuess(`there is no cluster or inventory ${unknown}`, unknown, known));
  }
  const isChosen = (own: string | undefined, ...aliases: (string | undefined)[]): boolean =>
    belongsTo(hub, own) && (names.length === 0 || names.some((name) => aliases.includes(name)));
  const clusters = fleet.clusters.filter((one) => isChosen(one.hub?.value, one.name.value));
  const destroyed = new Set(
    fleet.clusters.filter(({ state }) => state.value === "absent").map(({ name }) => name.value),
  );
  const inventories = fleet.inventories.filter(
    (one) => isChosen(one.hub?.value, one.name.value, one.cluster?.value) && !destroyed.has(one.cluster?.value ?? ""),
  );
  const drawnOn = clusters.flatMap(({ install }) => traitsOf(install).claims?.inventory.value ?? []);
  const folders = new Set(
    [...inventories.map(({ name }) => name.value), ...drawnOn].map((name) => `inventory/${name}`),
  );
  const inFolders = fleet.findings.filter(
    ({ severity, at }) => severity === "error" && folders.has(at.file.path.split("/", 2).join("/")),
  );
  const ofBroken = broken.filter((one) => isChosen(one.hub, one.name)).flatMap(({ findings }) => findings);
  return { clusters, inventories, mistakes: [...new Set([...ofBroken, ...inFolders])] };
}

/** A report can do without a broken file. A server's configuration cannot: it would drop that file's records. */
export function reportMistakes({ mistakes }: Choice, { format }: Invocation): void {
  if (mistakes.length > 0 && format !== "text" && format !== "json") throw new InputError(mistakes);
  for (const path of new Set(mistakes.map(({ at }) => at.file.path))) {
    progress(printable(`${path} has mistakes, so it is left out; "slipway check" lists them`));
  }
}
