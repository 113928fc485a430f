import { type JsonObject, listAt, textAt } from "../base/json.ts";
import {
  type DeleteOptions,
  DroppedWatch,
  type KubeApi,
  KubeError,
  type ListOptions,
  type ListPage,
  type LogOptions,
  tolerating,
  type WatchEvent,
  type WatchOptions,
  type WriteOptions,
} from "./api.ts";
import { Discovery } from "./discovery.ts";
import { type Action, notKubernetes, parseReply, refusal } from "./failures.ts";
import { type KindRef, type KubeObject, type ObjectRef, refOf } from "./object.ts";
import type { Request, Transport } from "./transport.ts";
import { encodeBody, linesOf, queryOf, received } from "./wire.ts";

const pageSize = 200;
type Target = Action["target"];
type Query = Parameters<typeof queryOf>[0];

export class Client implements KubeApi {
  readonly server: string;
  private readonly discovery: Discovery;

  constructor(private readonly transport: Transport) {
    this.server = transport.server;
    this.discovery = new Discovery(transport);
  }

  async get(object: ObjectRef): Promise<KubeObject | undefined> {
    const path = await this.discovery.pathOf(object);
    const found = await tolerating(this.call({ method: "GET", path }, "get", object), "not-found");
    return found && received(found, object);
  }

  async *list(kind: KindRef, options: ListOptions = {}): AsyncIterable<ListPage> {
    const { target, path, selectors } = await this.collection(kind, options);
    let next: string | undefined;
    do {
      const query = queryOf({ ...selectors, limit: pageSize, continue: next });
      const page = await this.call({ method: "GET", path: path + query }, "list", target);
      next = textAt(page, "metadata", "continue");
      yield {
        items: listAt(page, "items").map((item) => received(item, kind)),
        resourceVersion: textAt(page, "metadata", "resourceVersion") ?? "",
      };
    } while (next);
  }

  async *watch(kind: KindRef, options: WatchOptions): AsyncIterable<WatchEvent> {
    const { signal, resourceVersion } = options;
    try {
      const { target, path, selectors } = await this.collection(kind, options);
      const action = { server: this.server, verb: "watch", target };
      const timeoutSeconds = Math.ceil(this.transport.patience.watch / 1000);
      const query = queryOf({ ...selectors, watch: true, allowWatchBookmarks: true, resourceVersion, timeoutSeconds });
      const response = await this.transport.send({ method: "GET", path: path + query, signal });
      if (!response.stream) throw refusal(response, action);
      for await (const line of linesOf(response.stream)) {
        if (signal.aborted) return;
        yield eventOf(line, action);
      }
    } catch (error) {
      if (signal.aborted) return;
      throw error instanceof KubeError ? error : new DroppedWatch(this.transport.unreachable(error).message);
    }
  }

  async log(pod: ObjectRef, options: LogOptions): Promise<string> {
    const path = `${await this.discovery.pathOf(pod)}/log${queryOf({ ...options, timestamps: true })}`;
    const response = await this.transport.send({ method: "GET", path });
    if (response.status >= 300) throw refusal(response, { server: this.server, verb: "read the log of", target: pod });
    return response.text;
  }

  apply(object: KubeObject, options: WriteOptions = {}): Promise<KubeObject> {
    const request = { method: "PATCH", contentType: "application/apply-patch+yaml" } as const;
    return this.write(request, "apply", refOf(object), object, { ...options, force: true });
  }

  create(object: KubeObject, options: WriteOptions = {}): Promise<KubeObject> {
    return this.write({ method: "POST", contentType: "application/json" }, "create", refOf(object), object, options);
  }

  replace(object: KubeObject, options: WriteOptions = {}): Promise<KubeObject> {
    return this.write({ method: "PUT", contentType: "application/json" }, "update", refOf(object), object, options);
  }

  patch(object: ObjectRef, patch: JsonObject, options: WriteOptions = {}): Promise<KubeObject> {
    return this.write(
      { method: "PATCH", contentType: "application/merge-patch+json" },
      "patch",
      object,
      patch,
      options,
    );
  }

  async delete(object: ObjectRef, { uid, resourceVersion }: DeleteOptions = {}): Promise<void> {
    const path = await this.discovery.pathOf(object);
    const body = JSON.stringify({ propagationPolicy: "Background", preconditions: { uid, resourceVersion } });
    const request = { method: "DELETE", path, body, contentType: "application/json" } as const;
    await tolerating(this.call(request, "delete", object), "not-found");
  }

  close(): Promise<void> {
    return this.transport.close();
  }

  private async collection(
    { apiVersion, kind }: KindRef,
    { namespace, labelSelector, fieldSelector }: ListOptions,
  ): Promise<{ target: Target; path: string; selectors: Query }> {
    const target = { apiVersion, kind, namespace };
    return { target, path: await this.discovery.collectionOf(target), selectors: { labelSelector, fieldSelector } };
  }

  private async write(
    request: Pick<Request, "method" | "contentType">,
    verb: string,
    target: ObjectRef,
    sent: JsonObject,
    { fieldManager = "slipway", subresource, dryRun, force }: WriteOptions & { force?: boolean },
  ): Promise<KubeObject> {
    const { discovery } = this;
    const base = await (request.method === "POST" ? discovery.homeOf(target) : discovery.pathOf(target));
    const query = queryOf({ fieldManager, fieldValidation: "Strict", force, dryRun: dryRun ? "All" : undefined });
    const path = `${base}${subresource ? `/${subresource}` : ""}${query}`;
    const body = encodeBody(sent, (await discovery.resourceOf(target)).namespaced);
    return received(await this.call({ ...request, path, body }, verb, target, sent), target);
  }

  private async call(request: Request, verb: string, target: Target, sent?: JsonObject): Promise<JsonObject> {
    const response = await this.transport.send(request);
    if (response.status >= 300) throw refusal(response, { server: this.server, verb, target, sent });
    const body = parseReply(response.text);
    if (typeof body?.kind !== "string") throw notKubernetes(this.server, response.status);
    return body;
  }
}

function eventOf(line: string, action: Action): WatchEvent {
  const event = parseReply(line);
  if (!event?.object) throw notKubernetes(action.server, 200);
  if (event.type === "ERROR") {
    const status = Number((event.object as JsonObject).code ?? 500);
    throw refusal({ status, text: JSON.stringify(event.object) }, action);
  }
  return { type: event.type as WatchEvent["type"], object: received(event.object, action.target) };
}
