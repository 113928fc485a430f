// Asks the assisted service for events. Whoever may write an object's status chooses its URL, so the URL is only
// a claim: this calls one path of the hub's own service, with the URL's token and none of the hub's credentials.
import { createSecureContext } from "node:tls";
import { messageOf, UserError } from "../base/errors.ts";
import { isList, type Json, textAt } from "../base/json.ts";
import { ConfigMap, MultiClusterEngine } from "../kube/kinds.ts";
import { ref } from "../kube/object.ts";
import { isLoopback, proxyFor } from "../kube/proxy.ts";
import { trusting } from "../kube/trust.ts";
import type { HubReader } from "./hub-reader.ts";

export const serviceSettings = "assisted-service";
export const ingressAuthority = ref(ConfigMap, "default-ingress-cert", "openshift-config-managed");

const eventsPath = "/api/assisted-install/v2/events";
const parameters = ["cluster_id", "host_id", "infra_env_id", "api_key"];
const patience = 10_000;
const maxResponseSize = 16 * 1024 * 1024;

export interface AssistedService {
  /** The hub's API server. */
  readonly hub: URL;
  /** As its operator has set it, if that can be read. */
  readonly origin?: string;
  /** What signed the hub's routes. */
  readonly authority?: string;
}

export async function findAssistedService(hub: HubReader): Promise<AssistedService> {
  // Only an administrator can name or write these namespaces. Anyone can have such a ConfigMap in another.
  const [engine] = await hub.list(MultiClusterEngine, {});
  const namespace = engine ? textAt(engine, "spec", "targetNamespace") || "multicluster-engine" : "assisted-installer";
  const [[settings], [ingress]] = await Promise.all([
    hub.get(ref(ConfigMap, serviceSettings, namespace)),
    hub.get(ingressAuthority),
  ]);
  return {
    hub: new URL(hub.api.server),
    origin: URL.parse(textAt(settings, "data", "SERVICE_BASE_URL") ?? "")?.origin,
    authority: textAt(ingress, "data", "ca-bundle.crt"),
  };
}

/** The URL to call, if the written one is that of the service's events. */
export function eventsUrl(written: string, service: AssistedService): URL | undefined {
  const given = URL.parse(written);
  if (given?.pathname !== eventsPath || !/^https?:$/.test(given.protocol) || !isOwn(given, service)) return undefined;
  const url = new URL(eventsPath, given.origin);
  for (const [key, value] of given.searchParams) if (parameters.includes(key)) url.searchParams.set(key, value);
  // It answers with 5,000 at most, and the newest matter most.
  url.searchParams.set("order", "descending");
  return url;
}

/** Without the operator's word, it must be a route of the hub itself, or on loopback as the hub is. */
function isOwn(url: URL, { hub, origin }: AssistedService): boolean {
  if (origin !== undefined) return url.origin === origin;
  if (isLoopback(hub)) return isLoopback(url);
  const domain = /^api\.(.+)/.exec(hub.hostname)?.[1];
  const isRoute = domain !== undefined && url.hostname.endsWith(`.apps.${domain}`);
  return isRoute && url.hostname.startsWith("assisted-service-") && url.protocol === "https:" && url.port === "";
}

/** The oldest first. Throws a UserError, which holds no token. No redirect is followed. */
export async function fetchEvents(url: URL, { authority }: AssistedService): Promise<Json[]> {
  const { Agent, ProxyAgent, request } = await import("undici");
  const trust = url.protocol === "https:" ? trusting(undefined, process.env) : {};
  const ca = [trust.ca ?? [], authority ?? []].flat();
  const tls = { secureContext: createSecureContext({ ...trust, ca }) };
  const proxy = proxyFor(url, undefined, process.env);
  const dispatcher = proxy
    ? new ProxyAgent({ uri: proxy.href, requestTls: tls, maxResponseSize })
    : new Agent({ connect: tls, maxResponseSize });
  try {
    const { statusCode, body } = await request(url, { dispatcher, signal: AbortSignal.timeout(patience) });
    const events: unknown = await body.json().catch(() => undefined);
    if (statusCode !== 200) throw new Error(`it answered HTTP ${statusCode}`);
    if (!isList(events)) throw new Error("its answer is no list of events");
    return events.toReversed();
  } catch (error) {
    throw new UserError(`the assisted service at ${url.origin} gave no events: ${messageOf(error)}`);
  } finally {
    await dispatcher.destroy();
  }
}
