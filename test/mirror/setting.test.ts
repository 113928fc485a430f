import { load as parse } from "js-yaml";
import { describe, expect, it } from "vitest";
import { needsOf } from "../../src/hub/setup/needs.ts";
import { prerequisiteSteps } from "../../src/hub/setup/prerequisites.ts";
import { AgentClusterInstall, ClusterInstance, HostedCluster, ManifestWork, Secret } from "../../src/kube/kinds.ts";
import { prepareHub } from "../../src/sandbox/prepare-hub.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { planBetween } from "../../src/session/plan-since.ts";
import { converge, decideOn } from "../day2/converge.ts";
import { pacedHub } from "../rollouts/paced-hub.ts";
import { cloud, hosted, imported } from "../support/clusters.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { chainOf, example, fleetOf, hubPath, mirror, objectsOf, withMirror } from "./fleets.ts";

const connected = example("fleet");
const disconnected = { ...connected, ...withMirror({ updateService: "https://osus.example.com/graph" }) };
const fleet = fleetOf(disconnected);
const releases = "mirror.example.com:8443/ocp/openshift/release-images";
const sources = [
  { source: "quay.io/openshift-release-dev/ocp-release", mirrors: [releases] },
  {
    source: "quay.io/openshift-release-dev/ocp-v4.0-art-dev",
    mirrors: ["mirror.example.com:8443/ocp/openshift/release"],
  },
  { source: "registry.redhat.io", mirrors: ["mirror.example.com:8443/ocp"] },
];
const delivered = (work, kind) => work.spec.workload.manifests.find((object) => object.kind === kind);

describe("a hub's mirror", () => {
  it("reaches a HostedCluster, its pools and its operators", () => {
    const of = objectsOf(fleet, "shop");
    const { spec } = of("HostedCluster");
    expect(spec).toMatchObject({
      release: { image: `${releases}:4.20.8-multi` },
      imageContentSources: sources,
      updateService: "https://osus.example.com/graph",
      configuration: { operatorhub: { disableAllDefaultSources: true } },
    });
    expect(of("ConfigMap", spec.additionalTrustBundle.name).data).toEqual({ "ca-bundle.crt": mirror.ca });
    expect(of("NodePool").spec.release).toEqual(spec.release);
    expect(delivered(of("ManifestWork", "guest"), "Subscription").spec.source).toBe("mirror-redhat-operators");
    expect(delivered(of("ManifestWork", "mirror"), "CatalogSource").spec.image).toBe(
      "mirror.example.com:8443/ocp/redhat/redhat-operator-index:v4.20",
    );
    expect(of("ManifestWork", "mirror-nodes")).toBeUndefined();
  });

  it("reaches the assisted service's objects, and an image-based install", () => {
    for (const [name, kind] of [
      ["lab", "AgentClusterInstall"],
      ["rack-1", "InfraEnv"],
    ]) {
      const of = objectsOf(fleet, name);
      const map = of("ConfigMap", of(kind).spec.mirrorRegistryRef.name);
      expect(of(kind).spec.mirrorRegistryRef.namespace).toBe(map.metadata.namespace);
      expect(map.data["ca-bundle.crt"]).toBe(mirror.ca);
      expect(map.data["registries.conf"]).toContain(`location = "${releases}"\npull-from-mirror = "digest-only"`);
    }
    const kiosk = objectsOf(fleet, "kiosk");
    expect(kiosk("ConfigMap", kiosk("ClusterInstance").spec.caBundleRef.name).data).toEqual({
      "tls-ca-bundle.pem": mirror.ca,
    });
    for (const name of ["lab", "kiosk", "core"])
      expect(objectsOf(fleet, name)("ClusterImageSet").spec.releaseImage).toContain(`${releases}:4.20.8-`);
  });

  it("reaches a standalone cluster's nodes, without taking over its own authorities", () => {
    const work = objectsOf(fleet, "core")("ManifestWork", "mirror-nodes");
    expect(delivered(work, "ImageDigestMirrorSet").spec.imageDigestMirrors).toEqual(sources);
    expect(delivered(work, "ConfigMap").data).toEqual({ "mirror.example.com..8443": mirror.ca });
    const image = work.spec.manifestConfigs.find(({ resourceIdentifier }) => resourceIdentifier.resource === "images");
    expect(image.updateStrategy.serverSideApply.force).toBe(false);
  });

  it("reaches the bootstrap, and comes after what a cluster's own file says", () => {
    const own = { source: "registry.redhat.io", mirrors: ["other.example.com"] };
    const gitops = { repository: "https://git.example.com/apps.git", path: "apps" };
    const spec = { imageContentSources: [own], additionalTrustBundle: { name: "mine" } };
    const small = fleetOf({
      ...withMirror(),
      "fleet/a.yaml": hosted({ install: { hostedCluster: { spec } } }),
      "fleet/b.yaml": cloud({ gitops }),
      "fleet/c.yaml": imported({ gitops }),
    });
    expect(objectsOf(small, "a")("HostedCluster").spec).toMatchObject({
      ...spec,
      imageContentSources: [own, ...sources.slice(0, 2)],
    });
    const sourceOf = (name) => delivered(objectsOf(small, name)("ManifestWork", "gitops"), "Subscription").spec.source;
    expect(["b", "c"].map(sourceOf)).toEqual(["mirror-redhat-operators", "redhat-operators"]);
  });

  it("leaves a cluster that is kept as written", () => {
    const spec = { pullSecret: { name: "pull" } };
    const file = {
      "fleet/a.yaml": hosted({ install: { asWritten: true, credential: null, hostedCluster: { spec } } }),
    };
    const [before, after] = [{ [hubPath]: "revision: main\n" }, withMirror()].map((hub) =>
      fleetOf({ ...hub, ...file }),
    );
    expect(after.broken).toEqual([]);
    expect(planBetween({ before, after })).toEqual([]);
  });

  it("puts the hub on it before any operator is installed", async () => {
    const steps = await prerequisiteSteps(
      needsOf(fleetOf({ ...disconnected, [hubPath]: `${disconnected[hubPath]}version: 4.20.8\n` }), "central"),
    );
    const objects = steps.flatMap(({ object }) => object ?? []);
    expect(objects.slice(0, 3).map(({ kind }) => kind)).toEqual(["ConfigMap", "ImageDigestMirrorSet", "CatalogSource"]);
    const subscribed = objects.filter(({ kind }) => kind === "Subscription").map(({ spec }) => spec.source);
    expect(new Set(subscribed)).toEqual(new Set(["mirror-redhat-operators"]));
    const { name } = objects.find(({ kind }) => kind === "AgentServiceConfig").spec.mirrorRegistryRef;
    expect(objects.at(objects.findLastIndex(({ kind }) => kind === "ConfigMap")).metadata).toEqual({
      name,
      namespace: "multicluster-engine",
    });
  });

  it.each([
    [{ registry: "https://mirror.example.com" }, /no scheme/],
    [{ registry: "mirror" }, /must be a host/],
    [{ registry: "mirror.example.com:99999" }, /valid host and port/],
    [{ ca: "ca.pem" }, /whole PEM certificates/],
    [{ ca: mirror.ca.replace(/\n.{64}/, "") }, /whole PEM certificates/],
    [{ catalogSources: { "redhat-operators": "redhat-operators" } }, /own catalogs/],
    [{ catalogSources: { "redhat-operator": "mine" } }, /redhat-operator/],
    [{ updateService: "osus.example.com" }, /http or https/],
  ])("refuses a bad value (%#), and writes nothing for its clusters meanwhile", (changes, message) => {
    const faulty = fleetOf({ ...withMirror(changes), "fleet/a.yaml": hosted() });
    expect(faulty.broken[0].findings[0].message).toMatch(message);
    expect(decideOn(new MemoryHub(), chainOf(faulty, "a"))).toMatchObject({ phase: "blocked", writes: [] });
  });

  it("refuses a file under signatures/ that holds none", () => {
    const { broken } = fleetOf({ ...withMirror(), "signatures/idms.yaml": "kind: ImageDigestMirrorSet\n" });
    expect(broken[0].findings[0]).toMatchObject({ at: { file: { path: "signatures/idms.yaml" } } });
  });
});

describe("a change of mirror", () => {
  const moved = { ...connected, ...withMirror({ registry: "new.example.com" }) };

  it.each([
    ["setting", connected, disconnected],
    ["moving", disconnected, moved],
  ])("by %s it is a paced restart, which nothing refuses", (_, from, to) => {
    const plans = planBetween({ before: fleetOf(from), after: fleetOf(to) });
    expect(plans.flatMap(({ refusals }) => refusals)).toEqual([]);
    const harmOf = Object.fromEntries(plans.map(({ name, harm }) => [name, harm]));
    for (const name of ["aws-east", "core", "dev", "kiosk", "lab", "shop"])
      expect(harmOf[name], name).toBe("restarts-nodes");
    expect(harmOf["rack-1"]).toBe("none");
    expect(Object.values(harmOf)).not.toContain("unknown");
  });

  it.each([
    ["setting", {}, undefined],
    ["moving", withMirror(), "mirror.example.com:8443"],
  ])("by %s it, a cluster's catalogs change only in its turn", async (_, from, old) => {
    const site = await pacedHub({ "fleet/a.yaml": hosted(), "fleet/b.yaml": cloud(), ...from });
    const catalogs = () => {
      const [a, b] = ["a", "b"].map((name) => site.hub.read(ManifestWork, "slipway-mirror", name));
      const { configuration } = site.hub.read(HostedCluster, "a", "clusters").spec;
      return {
        registries: [a, b].map((work) => delivered(work, "CatalogSource")?.spec.image.split("/")[0]),
        noDefaults: [configuration?.operatorhub, delivered(b, "OperatorHub")].map(Boolean),
      };
    };
    const closed = 'window: {schedule: "0 0 29 2 *", duration: 1m}\n';
    site.edit({ ...withMirror({ registry: "new.example.com" }), "rollouts/all.yaml": `selector: {}\n${closed}` });
    await site.settle();
    expect(catalogs()).toEqual({ registries: [old, old], noDefaults: [!!old, !!old] });
    site.edit({ "rollouts/all.yaml": "selector: {}\nmaxConcurrency: 2\n" });
    await site.settle();
    expect(catalogs()).toEqual({ registries: ["new.example.com", "new.example.com"], noDefaults: [true, true] });
  });

  it("restarts nothing of a cluster that is built with it", async () => {
    const hub = new MemoryHub();
    await supplyHub(hub, fleet);
    const without = { ...disconnected, "fleet/core.yaml": null };
    const [since] = planBetween({ before: fleetOf(without), after: fleet }, { names: ["core"] });
    const onHub = decideOn(hub.settle(), chainOf(fleet, "core"));
    for (const { writes, later, harm } of [since, onHub]) {
      expect(JSON.stringify([...writes, ...later])).toContain("slipway-mirror-nodes");
      expect(harm).toBe("none");
    }
  });

  it("never touches what a running cluster was built from, and waits for a turn only once it runs", async () => {
    const hub = new MemoryHub();
    await supplyHub(hub, fleet);
    hub.settle();
    await prepareHub(hub, fleet);
    const names = ["rack-1", "lab", "kiosk", "aws-east"];
    const apply = async (files) => {
      const chains = names.map((name) => chainOf(fleetOf(files), name));
      for (const chain of chains) await converge(hub, chain, () => hub.settle());
      return chains.map((chain) => decideOn(hub, chain));
    };
    const builtFrom = () => [
      hub.read(AgentClusterInstall, "lab", "lab").spec.mirrorRegistryRef,
      hub.read(ClusterInstance, "kiosk", "kiosk").spec.caBundleRef,
    ];
    const phases = (decisions) => decisions.map(({ phase, message }) => (phase === "ready" ? phase : message));

    expect(phases(await apply(disconnected))).toEqual(names.map(() => "ready"));
    const secret = hub.read(Secret, "aws-east-install-config", "aws-east").data["install-config.yaml"];
    expect(parse(atob(secret))).toMatchObject({ imageDigestSources: sources, additionalTrustBundle: mirror.ca });
    const first = builtFrom();
    expect(first).not.toContain(undefined);

    expect(decideOn(hub, chainOf(fleetOf(moved), "lab")).pacing.waiting).not.toEqual([]);
    expect(phases(await apply(moved))).toEqual(names.map(() => "ready"));
    expect(phases(await apply({ ...connected, ...withMirror({ state: "absent" }) }))).toEqual(names.map(() => "ready"));
    expect(builtFrom()).toEqual(first);
    expect(hub.read(ManifestWork, "slipway-mirror-nodes", "lab")).toBeUndefined();
  });
});
