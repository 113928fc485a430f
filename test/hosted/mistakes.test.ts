import { expect, test } from "vitest";
import { exportObjects } from "../../src/chain/export.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { fleetOf } from "../safety/repository.ts";
import { compileFleet } from "../support/chains.ts";
import { hosted } from "../support/clusters.ts";
import { installConfig } from "../ztp/install-configs.ts";
import { onAgent } from "./hosted-hub.ts";

const errorsIn = (text: string) =>
  checkFleet(fleetOf({ dev: text })).flatMap(({ severity, rule }) => (severity === "error" ? rule : []));

const guest = (kind: string, apiVersion = "config.openshift.io/v1", rest = {}) => ({
  apiVersion,
  kind,
  metadata: { name: "cluster" },
  ...rest,
});
const armPool = { nodePools: { workers: { arch: "arm64" } } };
const spec = (spec: object) => ({ hostedCluster: { spec } });
const noCatalogs = {
  ingressVIPs: ["192.0.2.5"],
  ...spec({ configuration: { operatorhub: { disableAllDefaultSources: true } } }),
};

test.each([
  ["an ARM pool under a multi release", armPool, []],
  [
    "an ARM pool under an x86 release",
    { ...armPool, releaseImage: "example.com/r:{version}-x86_64" },
    ["unsupported-pool-architecture"],
  ],
  ["an ARM pool on KubeVirt", { ...armPool, platform: "KubeVirt" }, ["unsupported-pool-architecture"]],
  ["an IPv6 machine network alone", spec({ networking: { machineNetwork: [{ cidr: "2001:db8::/64" }] } }), []],
  ["an OAuth for the guest", { guestManifests: [guest("OAuth")] }, ["denied-guest-manifest"]],
  ["a workload's Ingress", { guestManifests: [guest("Ingress", "networking.k8s.io/v1")] }, []],
  [
    "an OperatorHub, with the catalogs on the hub",
    { guestManifests: [guest("OperatorHub")] },
    ["denied-guest-manifest"],
  ],
  [
    "an OperatorHub, with the catalogs in the guest",
    { guestManifests: [guest("OperatorHub")], ...spec({ olmCatalogPlacement: "guest" }) },
    [],
  ],
  [
    "one object twice",
    { guestManifests: [guest("Namespace", "v1"), guest("Namespace", "v1")] },
    ["undeliverable-guest-manifests"],
  ],
  [
    "too large an object",
    { guestManifests: [guest("Blob", "example.com/v1", { text: "x".repeat(512_000) })] },
    ["undeliverable-guest-manifests"],
  ],
  ["MetalLB without the default catalogs", noCatalogs, ["deleted-catalog"]],
  ["MetalLB from a catalog of another name", { ...noCatalogs, catalogSource: "mirror" }, []],
])("%s", (_title, install, rules) => {
  expect(errorsIn(hosted({ hub: "main", install: { ...onAgent, ...install } }))).toEqual(rules);
});

function objectsOf(text: string, kind: string) {
  const objects = compileFleet(fleetOf({ shop: text }), "main").flatMap((chain) => exportObjects(chain));
  return objects.map(({ object }) => object.value).filter((object) => object.kind === kind);
}

test("an install-config turns the hub's catalogs off in the HostedCluster", () => {
  const text = installConfig({}, {}, { disableAllDefaultSources: true, catalogSource: "mirror" });
  const configuration = { operatorhub: { disableAllDefaultSources: true } };
  expect(objectsOf(text, "HostedCluster")).toMatchObject([{ spec: { configuration } }]);
  expect(JSON.stringify(objectsOf(text, "ManifestWork"))).not.toContain("OperatorHub");
});

test("an install-config's ARM pool gets an ARM discovery image", () => {
  const compute = [{ name: "worker", replicas: 1, architecture: "arm64" }];
  const text = installConfig({ compute }, {}, { clusterImageSet: "example.com/release:4.20.8-multi" });
  expect(errorsIn(text)).toEqual([]);
  expect(objectsOf(text, "NodePool")).toMatchObject([{ spec: { arch: "arm64" } }]);
  expect(objectsOf(text, "InfraEnv")).toMatchObject([{ spec: { cpuArchitecture: "arm64" } }]);
});
