import { expect, test } from "vitest";
import type { JsonObject } from "../../src/base/json.ts";
import { canonicalQuantity } from "../../src/base/quantity.ts";
import * as k from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import type { MemoryHub } from "../support/memory-hub.ts";
import { apply, decide, hubFor, jobOf, onAgent, running } from "./hosted-hub.ts";

const cluster = (hub: MemoryHub) => hub.read(k.HostedCluster, "dev", "clusters");
const spec = (spec: object) => ({ hostedCluster: { spec } });
const etcdOf = (size: string) => ({ etcd: { managed: { storage: { persistentVolume: { size } } } } });

/** As if it had been created so, past the webhook. */
function storeWith(hub: MemoryHub, changes: object) {
  const { admit } = hub.store;
  hub.store.admit = () => undefined;
  hub.store.patch(refOf(cluster(hub)), { spec: changes as JsonObject });
  hub.store.admit = admit;
  hub.settle();
}

test.each([
  ["16384Mi", "16Gi"],
  ["1.5Gi", "1536Mi"],
  ["1000Mi", "1000Mi"],
  ["8000M", "8G"],
  ["8589934592", "8589934592"],
  ["8000000000", "8G"],
  ["0.5", undefined],
  ["lots", undefined],
])("Go writes the quantity %s as %s", (written, stored) => {
  expect(canonicalQuantity(written)).toBe(stored);
});

test.each([
  ["a quantity", spec(etcdOf("16384Mi"))],
  ["an empty list", spec({ capabilities: { disabled: [] } })],
  ["a CIDR", spec({ networking: { clusterNetwork: [{ cidr: "2001:0DB8:0001::/48" }] } })],
  ["a service that is left out", { services: { OAuthServer: null } }],
])("a cluster is built and upgraded although HyperShift rewrites %s", async (_what, install) => {
  const hub = await running(install);
  expect(decide(hub, jobOf(install)).writes).toEqual([]);
  expect(await apply(hub, jobOf(install, { version: "4.20.9" }))).toMatchObject({ phase: "ready", version: "4.20.9" });
});

test("a hub that holds the file's own spelling keeps it", async () => {
  const install = spec(etcdOf("16384Mi"));
  const hub = await running(install);
  storeWith(hub, etcdOf("16384Mi"));
  expect(await apply(hub, jobOf(install, { version: "4.20.9" }))).toMatchObject({ phase: "ready", version: "4.20.9" });
});

test("the service that MCE 2.6 adds does not block an upgrade", async () => {
  const hub = await running();
  const added = { service: "OVNSbDb", servicePublishingStrategy: { type: "Route" } };
  storeWith(hub, { services: [...cluster(hub).spec.services, added] });
  expect(await apply(hub, jobOf({}, { version: "4.20.9" }))).toMatchObject({ phase: "ready", version: "4.20.9" });
});

test("a real change to a rewritten value is still refused", async () => {
  const hub = await running(spec(etcdOf("16384Mi")));
  expect(decide(hub, jobOf(spec(etcdOf("32768Mi"))))).toMatchObject({ phase: "blocked" });
});

const machines = (...cidrs: string[]) => spec({ networking: { machineNetwork: cidrs.map((cidr) => ({ cidr })) } });

test.each([
  [machines("2001:db8::/64"), ["fd03::/48"], ["fd04::/112"]],
  [{ ingressVIPs: ["2001:db8::5"] }, ["fd03::/48"], ["fd04::/112"]],
  [machines("192.0.2.0/24", "2001:db8::/64"), ["10.132.0.0/14", "fd03::/48"], ["172.31.0.0/16", "fd04::/112"]],
])("with %j the default networks are %j and %j", async (install, pods, services) => {
  const { networking } = cluster(await running({ ...onAgent, ...install })).spec;
  expect(networking.clusterNetwork.map(({ cidr }) => cidr)).toEqual(pods);
  expect(networking.serviceNetwork.map(({ cidr }) => cidr)).toEqual(services);
});

test("a cluster that has the IPv4 defaults keeps them", async () => {
  const hub = await running(onAgent);
  const networking = { clusterNetwork: [{ cidr: "10.132.0.0/14" }], serviceNetwork: [{ cidr: "172.31.0.0/16" }] };
  storeWith(hub, { networking });
  expect(await apply(hub, jobOf({ ...onAgent, ingressVIPs: ["2001:db8::5"] }))).toMatchObject({ phase: "ready" });
  expect(cluster(hub).spec.networking).toEqual(networking);
});

const delivered = (hub: MemoryHub, kind: string) =>
  hub.read(k.ManifestWork, "slipway-guest", "dev").spec.workload.manifests.filter((each) => each.kind === kind);

test("the user's own guest object replaces ours, and MetalLB comes from the named catalog", async () => {
  const own = { apiVersion: "v1", kind: "Namespace", metadata: { name: "metallb-system", labels: { team: "net" } } };
  const hub = await running({ ...onAgent, ingressVIPs: ["192.0.2.5"], guestManifests: [own], catalogSource: "mirror" });
  expect(delivered(hub, "Namespace")).toEqual([own]);
  expect(delivered(hub, "Subscription")).toMatchObject([{ spec: { source: "mirror" } }]);
  expect(Object.keys(delivered(hub, "Service")[0].metadata.annotations)).toContain("metallb.io/address-pool");
});

test("the API's address goes to the namespace that MetalLB runs in", async () => {
  const install = { ...onAgent, apiVIPs: ["192.0.2.4"] };
  const hub = hubFor(install);
  hub.store.create(objectOf(k.Namespace, "balancer", undefined));
  hub.store.create(objectOf(k.MetalLB, "metallb", "balancer"));
  expect(JSON.stringify(decide(hub, jobOf(install)).refusals)).toContain("but in balancer");
  expect(await apply(hub, jobOf({ ...install, metalLbNamespace: "balancer" }))).toMatchObject({ phase: "ready" });
  expect(hub.read(k.IPAddressPool, "dev-api-address-pool", "balancer")).toBeDefined();
});
