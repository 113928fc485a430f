// What a user does and must then see. One scenario serves the run with real operators and both replays.
import { type Json, listAt, textAt } from "../../../src/base/json.ts";
import type { Phase } from "../../../src/chain/decision.ts";
import { type Harm, harms } from "../../../src/chain/harm.ts";
import { readFleet } from "../../../src/formats/read-fleet.ts";
import type { KubeApi } from "../../../src/kube/api.ts";
import { type KindRef, type KubeObject, kindKey, refOf } from "../../../src/kube/object.ts";
import { suppliesFor } from "../../../src/sandbox/supplies.ts";
import { commit } from "../../support/files.ts";
import type { MemoryHub } from "../../support/memory-hub.ts";
import { type FaultOrder, setFaults } from "../../support/stand-ins.ts";
import type { Rig } from "./rig.ts";

/** By path. A null deletes the file. */
export type Edit = Record<string, string | null>;

export interface Scenario {
  /** Also that of its recording. */
  name: string;
  /** On the hub from the start, in place of any placeholder of the same name. Their namespaces are made. */
  hub?: KubeObject[];
  /** Which of the sandbox's placeholders for the first step's files are put on the hub: all by default. */
  supplies?: (object: KubeObject) => boolean;
  /** What the stand-ins are held to. */
  compare: Compared[];
  /** Objects to leave out of the recording. */
  ignore?: (object: KubeObject) => boolean;
  /** What the operators did to the running cluster between two checkpoints. Steps that name a `harm` need it. */
  harmDone?: (before: HubState, after: HubState) => Harm;
  exempt?: Exemption[];
  steps: Step[];
}

/** Of each object, that it is there, whether it is being deleted and its conditions are always compared. */
export interface Compared {
  kind: KindRef;
  only?: (object: KubeObject) => boolean;
  /** For objects whose names are made up. */
  name?: (object: KubeObject) => string;
  /** Dotted paths, whose values must be the same. */
  fields?: string[];
  /** Anything else that must be the same. */
  facts?: (object: KubeObject, hub: HubState) => Record<string, Json | undefined>;
  /** Values such as hashes, which differ, but must change at the same steps. */
  changes?: (object: KubeObject, hub: HubState) => Record<string, Json | undefined>;
  /** Dotted paths to leave out of the recording, in objects of this kind. */
  omit?: string[];
}

/** A difference between a stand-in and the real operator that is allowed. One that excuses nothing fails the test. */
export interface Exemption {
  /** Matches a fact's name, as in `MachinePool east/east-worker condition Synced`. */
  fact: RegExp;
  /** All by default. */
  steps?: string[];
  because: string;
  /** The real side chooses by chance, so some recordings do not need it. */
  byChance?: true;
}

/** Its parts happen in the order that they are listed here. */
export interface Step {
  name: string;
  edit?: Edit;
  /** What goes wrong from now on, by cluster or host, and `[]` heals. Played parts and stand-ins both read it. */
  faults?: Record<string, FaultOrder[]>;
  /** What someone does on the hub by hand. */
  byHand?: { what: string; do: (api: KubeApi) => Promise<unknown> };
  /** An event that is no lasting fault, once for the rig and once for the stand-ins. */
  played?: { what: string; real: (rig: Rig) => unknown; standIns?: (hub: MemoryHub) => unknown };
  /** What `plan` must now say, and what the operators must have done by the checkpoint. */
  harm?: Harm;
  /** Arguments of `slipway apply`, which runs until it has nothing to write. With `false`, only `status` runs. */
  apply?: string[] | false;
  /** The checkpoint, by the name of a cluster or, as `inventory/x`, of anything else. */
  expect: Record<string, Phase | [phase: Phase, cause: RegExp]>;
  /** The real operators have not finished until this holds too. */
  until?: (hub: HubState) => unknown;
  /** For how many seconds the real hub must then stay as it is: 2 by default. The stand-ins' clock moves as far. */
  quiet?: number;
}

/** The hub's objects at one moment. */
export class HubState {
  constructor(readonly objects: readonly KubeObject[]) {}

  // oxlint-disable-next-line typescript/no-explicit-any
  all(kind: KindRef, namespace?: string): any[] {
    const ofKind = this.objects.filter((object) => kindKey(object) === kindKey(kind));
    return ofKind.filter(({ metadata }) => namespace === undefined || metadata.namespace === namespace);
  }

  get(kind: KindRef, name: string, namespace?: string) {
    return this.all(kind, namespace).find(({ metadata }) => metadata.name === name);
  }
}

/** `True Provisioned`: a condition's status and reason. */
export function conditionOf(object: KubeObject | undefined, type: string) {
  const found = listAt(object, "status", "conditions").find((condition) => textAt(condition, "type") === type);
  return found && `${textAt(found, "status")} ${textAt(found, "reason") ?? ""}`.trim();
}

/** Applies objects in order, each with its status if it has one. */
export async function put(api: KubeApi, ...objects: KubeObject[]) {
  for (const { status, ...rest } of objects) {
    const object = rest as KubeObject;
    await api.apply(object, { fieldManager: "test" });
    const { apiVersion, kind, name, namespace } = refOf(object);
    const bare = { apiVersion, kind, metadata: { name, namespace }, status };
    if (status) await api.apply(bare, { fieldManager: "test", subresource: "status" });
  }
}

/** Commits the first step's files, and gives the hub what they need. */
export async function begin(scenario: Scenario, api: KubeApi, repository: string) {
  commit(repository, scenario.steps[0]?.edit);
  const { namespaces, objects } = suppliesFor(readFleet({ directory: repository }));
  const own = scenario.hub ?? [];
  const homes = own.flatMap(({ metadata: { namespace: name } }) =>
    name ? { apiVersion: "v1", kind: "Namespace", metadata: { name } } : [],
  );
  const placeholders = [...namespaces, ...objects].filter(scenario.supplies ?? (() => true));
  for (const object of homes) if (!(await api.get(refOf(object)))) await put(api, object);
  await put(api, ...own);
  for (const object of placeholders) if (!(await api.get(refOf(object)))) await put(api, object);
  return [...own, ...placeholders];
}

/** The parts of a step that are the same with real operators and with stand-ins. */
export async function act({ edit, faults = {}, byHand }: Step, api: KubeApi, repository: string) {
  if (edit) commit(repository, edit);
  for (const [target, orders] of Object.entries(faults)) await setFaults(api, target, ...orders);
  await byHand?.do(api);
}

/** Runs a command of Slipway's with `--format json`, and gives what it printed. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Command = (...args: string[]) => Promise<any>;

export function commandOf({ apply = [] }: Step) {
  return apply ? ["apply", ...apply] : ["status"];
}

/** The worst that `plan` announces. */
export async function plannedHarm(slipway: Command, { apply }: Step) {
  const adoptions = (apply || []).filter((arg, at, args) => [arg, args[at - 1]].includes("--adopt"));
  const { clusters, others } = await slipway("plan", ...adoptions);
  const planned = [...clusters, ...others].map(({ harm }) => harm);
  return planned.length === 0 ? "none" : harms.find((harm) => planned.includes(harm));
}

/** How the report of `status` or `apply` differs from the checkpoint. */
export function misses(step: Step, { clusters, others }) {
  return Object.entries(step.expect).flatMap(([name, wanted]) => {
    const [phase, cause = /(?:)/] = typeof wanted === "string" ? [wanted] : wanted;
    const shown =
      clusters.find((status) => status.name === name) ??
      others.find((status) => `${status.kind}/${status.name}` === name);
    if (shown?.phase === phase && cause.test(shown.message)) return [];
    return `${name} is ${shown?.phase} (${shown?.message}), and not ${phase} ${cause}`;
  });
}

/** Undefined when the operators did what the step says. Nothing contradicts `unknown`. */
export function harmMiss({ harmDone }: Scenario, { harm }: Step, before: HubState, after: HubState) {
  if (harm === undefined || harm === "unknown") return undefined;
  const done = harmDone?.(before, after);
  return done === harm ? undefined : `the harm that was done is ${done}, and not ${harm}`;
}
