// A hub in memory: `const hub = new MemoryHub()` is a KubeApi, and `hub.settle()` runs the stand-in operators on it.
import { setMaxListeners } from "node:events";
import { type JsonObject, valueAt } from "../../src/base/json.ts";
import {
  type DeleteOptions,
  type KubeApi,
  KubeError,
  type ListOptions,
  type WatchEvent,
  type WatchOptions,
  type WriteOptions,
} from "../../src/kube/api.ts";
import { type KindRef, type KubeObject, kindKey, type ObjectRef, ref, refOf } from "../../src/kube/object.ts";
import { refusalOf } from "../../src/sandbox/operators/admission/rules.ts";
import { incident } from "../../src/sandbox/operators/incidents.ts";
import { Scheduler, type Task } from "../../src/sandbox/operators/runtime/scheduler.ts";
import { fieldManager, type Write } from "../../src/sandbox/operators/runtime/writes.ts";
import { standIns } from "../../src/sandbox/operators/stand-ins.ts";
import { MemoryStore } from "./memory-store.ts";

export interface LoggedWrite {
  verb: "apply" | "create" | "patch" | "replace" | "delete";
  ref: ObjectRef;
  /** The object, the patch, or a delete's preconditions. */
  body: JsonObject;
  options: WriteOptions;
}

export class MemoryHub implements KubeApi {
  readonly server = "https://hub.invalid";
  /** Use it directly for synchronous writes that are not logged. */
  readonly store: MemoryStore;
  /** Every write sent through KubeApi, failed ones too. The stand-ins' own are not among them. */
  readonly writes: LoggedWrite[] = [];
  /** Kinds whose CRDs this hub lacks. */
  readonly missingKinds: KindRef[] = [];
  /** By the name of the pod. */
  readonly podLogs = new Map<string, string>();
  private readonly history: { event: WatchEvent; old?: KubeObject }[] = [];
  private readonly watchers = new Set<() => void>();
  private watchEpoch = 0;
  private readonly scheduler = new Scheduler(standIns);
  private readonly sleeping = new Set<Task>();

  /** With `from`, it starts as a copy of that hub. */
  constructor(from?: MemoryHub) {
    this.store = new MemoryStore(from?.store);
    for (const object of this.store.objects.values()) this.scheduler.observe(object);
    this.store.admit = (old, next) => {
      const refusal = refusalOf(old, next);
      if (refusal) this.store.apply(incident("refused", (next ?? old) as KubeObject, refusal), { fieldManager });
      return refusal;
    };
    this.store.listeners.add((event, old) => {
      if (event.type === "DELETED") this.scheduler.forget(event.object);
      else this.scheduler.observe(event.object);
      this.history.push({ event, old });
      for (const wake of this.watchers) wake();
    });
  }

  /** Moves every object on by one stage. False when the stand-ins had nothing to do. */
  step() {
    for (const task of Array.from(this.scheduler.due)) {
      const { writes, wakeAt } = this.scheduler.run(task, this.store.now);
      if (wakeAt !== undefined) this.sleeping.add(task);
      try {
        for (const write of writes) this.perform(write);
      } catch (error) {
        if (!(error instanceof KubeError)) throw error;
        if (error.failure === "conflict") this.scheduler.due.add(task);
        else this.sleeping.add(task);
      }
    }
    return this.scheduler.due.size > 0;
  }

  /** Runs the stand-ins until they have nothing left to do. */
  settle() {
    for (let round = 0; this.step(); round++) {
      if (round > 500)
        throw new Error(`the stand-ins never settle: ${[...this.scheduler.due].map(({ key }) => key).join(", ")}`);
    }
    return this;
  }

  /** Moves the clock, which wakes the stand-ins that wait for a time or to retry. */
  advance(milliseconds: number) {
    this.store.now += milliseconds;
    for (const task of this.sleeping) this.scheduler.due.add(task);
    this.sleeping.clear();
    return this;
  }

  /** Runs the stand-ins in the background, a stage at a time, until the returned function is called. */
  runStandIns(stagePause = 1) {
    const timer = setInterval(() => this.advance(stagePause).step(), stagePause);
    return () => clearInterval(timer);
  }

  /** Synchronous, and loosely typed for assertions. */
  // oxlint-disable-next-line typescript/no-explicit-any
  read(kind: KindRef, name: string, namespace?: string): any {
    return this.store.get(ref(kind, name, namespace));
  }

  all(kind: KindRef, options: ListOptions = {}) {
    return this.scheduler.cache.ofKind(kind).filter((object) => isSelected(object, options));
  }

  get openWatches() {
    return this.watchers.size;
  }

  /** Ends every open watch, as a server does when it restarts. */
  dropWatches() {
    this.watchEpoch++;
    for (const wake of this.watchers) wake();
  }

  async get(object: ObjectRef) {
    return this.store.get(this.served(object));
  }

  async *list(kind: KindRef, options?: ListOptions) {
    yield { items: this.all(this.served(kind), options), resourceVersion: String(this.store.revision) };
  }

  async *watch(kind: KindRef, options: WatchOptions): AsyncIterable<WatchEvent> {
    const epoch = this.watchEpoch;
    const key = kindKey(this.served(kind));
    let at = this.history.length - (this.store.revision - Number(options.resourceVersion));
    if (at < 0) throw new KubeError("expired", "too old resource version");
    let resume = () => {};
    const wake = () => resume();
    this.watchers.add(wake);
    setMaxListeners(0, options.signal);
    options.signal.addEventListener("abort", wake);
    try {
      while (!options.signal.aborted && epoch === this.watchEpoch) {
        const entry = this.history[at];
        if (!entry) {
          await new Promise<void>((resolve) => (resume = resolve));
          continue;
        }
        at++;
        const { type, object } = entry.event;
        if (kindKey(object) !== key) continue;
        const was = entry.old !== undefined && isSelected(entry.old, options);
        const is = type !== "DELETED" && isSelected(object, options);
        if (was || is) yield { type: !is ? "DELETED" : was ? "MODIFIED" : "ADDED", object };
      }
    } finally {
      this.watchers.delete(wake);
      options.signal.removeEventListener("abort", wake);
    }
  }

  async log(pod: ObjectRef) {
    return this.podLogs.get(pod.name) ?? "";
  }

  async apply(object: KubeObject, options: WriteOptions = {}) {
    return this.store.apply(this.logged("apply", refOf(object), object, options), options);
  }

  async create(object: KubeObject, options: WriteOptions = {}) {
    return this.store.create(this.logged("create", refOf(object), object, options), options);
  }

  async replace(object: KubeObject, options: WriteOptions = {}) {
    return this.store.replace(this.logged("replace", refOf(object), object, options), options);
  }

  async patch(object: ObjectRef, patch: JsonObject, options: WriteOptions = {}) {
    return this.store.patch(object, this.logged("patch", object, patch, options), options);
  }

  async delete(object: ObjectRef, options: DeleteOptions = {}) {
    this.store.delete(object, this.logged("delete", object, { ...options }, {}));
  }

  async close() {}

  private logged<T extends JsonObject>(verb: LoggedWrite["verb"], target: ObjectRef, body: T, options: WriteOptions) {
    this.served(target);
    if (!options.dryRun) this.writes.push({ verb, ref: target, body, options });
    return body;
  }

  private served<T extends KindRef>(kind: T) {
    if (!this.missingKinds.some((missing) => kindKey(missing) === kindKey(kind))) return kind;
    throw new KubeError("no-kind", `the hub has no kind ${kind.kind}`);
  }

  private perform(write: Write) {
    const { object } = write;
    if (write.do === "apply") this.store.apply(object, { fieldManager: write.manager });
    else if (write.do === "status") this.store.apply(object, { fieldManager, subresource: "status" });
    else if (write.do === "patch") this.store.patch(refOf(object), write.patch);
    else if (write.do === "finalize") this.store.replace(object, { subresource: "finalize" });
    else if (write.do === "delete") this.store.delete(refOf(object), { uid: object.metadata.uid });
    else if (!this.store.get(refOf(object))) this.store.create(object);
  }
}

function isSelected(object: KubeObject, { namespace, labelSelector, fieldSelector }: ListOptions) {
  return (
    (namespace === undefined || namespace === object.metadata.namespace) &&
    meets(labelSelector, (key) => object.metadata.labels?.[key]) &&
    meets(fieldSelector, (path) => valueAt(object, path.split(".")))
  );
}

/** `a=b`, `a!=b`, `a`, `!a`, `a in (b,c)` and `a notin (b,c)`, joined by commas. */
function meets(selector: string | undefined, valueOf: (key: string) => unknown) {
  return (selector?.match(/(\([^)]*\)|[^,])+/g) ?? []).every((term) => {
    const [, negated, key = "", operator, values = ""] =
      /^\s*(!)?([\w./-]+)\s*(!=|==?|in|notin)?\s*\(?([^)]*)/.exec(term) ?? [];
    const value = valueOf(key);
    if (!operator) return (value === undefined) === Boolean(negated);
    return values.split(/\s*,\s*/).includes(value as string) === (operator !== "!=" && operator !== "notin");
  });
}
