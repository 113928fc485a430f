// Where the assisted service may be asked for events. Whoever may write an object's status chooses its URL, so the URL is only
// a claim: Slipway calls one path of the hub's own service, with the URL's token and none of the hub's credentials.
import { textAt } from "../base/json.ts";
import { ConfigMap, MultiClusterEngine } from "../kube/kinds.ts";
import { ref } from "../kube/object.ts";
import { isLoopback } from "../kube/proxy.ts";
import type { HubReader } from "./hub-reader.ts";

export const serviceSettings = "assisted-service";
export const ingressAuthority = ref(ConfigMap, "default-ingress-cert", "openshift-config-managed");

const eventsPath = "/api/assisted-install/v2/events";
const parameters = ["cluster_id", "host_id", "infra_env_id", "api_key"];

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
