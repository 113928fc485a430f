import { child, type Json, listAt, textAt } from "../base/json.ts";
import { KubeError } from "./api.ts";
import { missingKind, parseReply, refusal } from "./failures.ts";
import { type Kind, knownKind } from "./kinds.ts";
import { describeRef, type KindRef, type ObjectRef } from "./object.ts";
import type { Transport } from "./transport.ts";

type Resource = Pick<Kind, "plural" | "namespaced">;

/** Where objects live on the server. It asks only about kinds that are not in our table. */
export class Discovery {
  private readonly groups = new Map<string, Promise<readonly Json[]>>();

  constructor(private readonly transport: Transport) {}

  async resourceOf(kind: KindRef): Promise<Resource> {
    const known = knownKind(kind);
    if (known) return known;
    const cached = this.groups.get(kind.apiVersion);
    // A miss is never trusted, because the operator may have been installed since.
    const found =
      resourceIn((await cached?.catch(() => [])) ?? [], kind) ?? resourceIn(await this.ask(kind, cached), kind);
    if (!found) throw missingKind(kind);
    return found;
  }

  /** A kind's objects in one namespace, or in all. */
  async collectionOf(target: KindRef & { readonly namespace?: string }): Promise<string> {
    const { plural, namespaced } = await this.resourceOf(target);
    const scope = namespaced && target.namespace ? `/namespaces/${segment(target.namespace)}` : "";
    return `${groupPath(target)}${scope}/${plural}`;
  }

  /** The collection that holds this object. */
  async homeOf(object: ObjectRef): Promise<string> {
    if (!object.namespace && (await this.resourceOf(object)).namespaced) {
      throw new KubeError("invalid", `${describeRef(object)} needs a namespace`);
    }
    return this.collectionOf(object);
  }

  async pathOf(object: ObjectRef): Promise<string> {
    return `${await this.homeOf(object)}/${segment(object.name)}`;
  }

  private ask(kind: KindRef, stale: Promise<readonly Json[]> | undefined): Promise<readonly Json[]> {
    const latest = this.groups.get(kind.apiVersion);
    if (latest && latest !== stale) return latest;
    const asking = this.transport.send({ method: "GET", path: groupPath(kind) }).then((response) => {
      if (response.status === 200) return listAt(parseReply(response.text), "resources");
      const target = { apiVersion: kind.apiVersion, kind: kind.kind };
      throw refusal(response, { server: this.transport.server, verb: "discover", target });
    });
    this.groups.set(kind.apiVersion, asking);
    return asking;
  }
}

function resourceIn(resources: readonly Json[], { kind }: KindRef): Resource | undefined {
  const found = resources.find((entry) => textAt(entry, "kind") === kind && !textAt(entry, "name")?.includes("/"));
  const plural = textAt(found, "name");
  return plural ? { plural, namespaced: child(found, "namespaced") === true } : undefined;
}

function groupPath({ apiVersion }: KindRef): string {
  return `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion.split("/").map(segment).join("/")}`;
}

/** An empty name would turn a request for one object into a request for all of them. */
function segment(name: string | undefined): string {
  if (name && !/^\.\.?$|[/%]/.test(name)) return encodeURIComponent(name);
  throw new KubeError("invalid", `${JSON.stringify(name ?? "")} cannot be the name of anything on a hub`);
}
