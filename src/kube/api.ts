import { UserError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { KindRef, KubeObject, ObjectRef } from "./object.ts";

export interface ListOptions {
  readonly namespace?: string;
  readonly labelSelector?: string;
  readonly fieldSelector?: string;
}

export interface ListPage {
  /** Each with its apiVersion and kind, and without managedFields. */
  readonly items: readonly KubeObject[];
  readonly resourceVersion: string;
}

export interface WatchOptions extends ListOptions {
  readonly resourceVersion: string;
  readonly signal: AbortSignal;
}

export interface WatchEvent {
  readonly type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK";
  readonly object: KubeObject;
}

export interface WriteOptions {
  /** `slipway` by default. */
  readonly fieldManager?: string;
  readonly subresource?: "status" | "finalize";
  readonly dryRun?: boolean;
}

export interface DeleteOptions {
  readonly uid?: string;
  readonly resourceVersion?: string;
}

export interface LogOptions {
  readonly container: string;
  readonly tailLines: number;
  /** In RFC 3339. */
  readonly sinceTime?: string;
}

/** A Kubernetes API server. Writes use strict field validation. Every failure is a KubeError. */
export interface KubeApi {
  /** The server's address, for messages. */
  readonly server: string;
  /** Undefined when the object is missing. A missing kind is an error. */
  get(object: ObjectRef): Promise<KubeObject | undefined>;
  /** A consistent list, a page at a time; always at least one page. */
  list(kind: KindRef, options?: ListOptions): AsyncIterable<ListPage>;
  /** One watch request. It ends quietly when the server closes it or the signal aborts. */
  watch(kind: KindRef, options: WatchOptions): AsyncIterable<WatchEvent>;
  /** What a container has written, each line after its time and a space. */
  log(pod: ObjectRef, options: LogOptions): Promise<string>;
  /** Forced server-side apply. A `uid` or `resourceVersion` in the metadata is a precondition. */
  apply(object: KubeObject, options?: WriteOptions): Promise<KubeObject>;
  create(object: KubeObject, options?: WriteOptions): Promise<KubeObject>;
  /** A PUT of the whole object. */
  replace(object: KubeObject, options?: WriteOptions): Promise<KubeObject>;
  /** A JSON merge patch. A `uid` or `resourceVersion` in its metadata is a precondition. */
  patch(object: ObjectRef, patch: JsonObject, options?: WriteOptions): Promise<KubeObject>;
  /** Succeeds when the object is already missing. */
  delete(object: ObjectRef, options?: DeleteOptions): Promise<void>;
  close(): Promise<void>;
}

export type KubeFailure =
  /** No answer: the network, TLS, a proxy or a time-out. */
  | "unreachable"
  | "unauthorized"
  | "forbidden"
  /** The server has no such kind. */
  | "no-kind"
  | "not-found"
  /** A precondition failed, or the object already exists. */
  | "conflict"
  /** A watch or a paged list must start again. */
  | "expired"
  /** The schema or an admission webhook refused the object. */
  | "invalid"
  /** A 429 or 5xx that outlasted the retries. */
  | "unavailable";

/** Its message is one sentence for the user, with the way out, and never holds a credential. */
export class KubeError extends UserError {
  constructor(
    readonly failure: KubeFailure,
    message: string,
  ) {
    super(message);
  }
}

/** A watch that the hub had accepted was cut or fell silent. Nothing is lost by resuming it. */
export class DroppedWatch extends KubeError {
  constructor(message: string) {
    super("unreachable", message);
  }
}

export function failedWith(error: unknown, ...failures: KubeFailure[]): error is KubeError {
  return error instanceof KubeError && failures.includes(error.failure);
}

/** Undefined when the request fails in one of these ways. */
export function tolerating<T>(request: Promise<T>, ...failures: KubeFailure[]): Promise<T | undefined> {
  return request.catch((error: unknown) => {
    if (failedWith(error, ...failures)) return undefined;
    throw error;
  });
}

export async function listAll(api: KubeApi, kind: KindRef, options?: ListOptions): Promise<KubeObject[]> {
  const objects: KubeObject[] = [];
  for await (const page of api.list(kind, options)) objects.push(...page.items);
  return objects;
}
