import { load } from "js-yaml";
import { describe, expect, it } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { valueAt } from "../../src/base/json.ts";
import { exportObjects, offline } from "../../src/chain/export.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { checkFleet } from "../../src/checks/check.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { send } from "../../src/runtime/send.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { secretOf } from "../../src/sandbox/operators/secrets.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { site as byHand } from "../stand-ins/objects.ts";
import { compileFleet } from "../support/chains.ts";
import { sshKey } from "../support/sites.ts";
import { incidents, setFaults } from "../support/stand-ins.ts";
import { built, cluster, server, siteWith, specOf } from "./site.ts";

const { AgentClusterInstall, BareMetalHost, ClusterImageSet, ClusterInstance, InfraEnv, ManagedCluster } = kinds;
const imageBased = (top = {}, more = {}) => cluster("a", { templates: "ibi", ...more }, top);
const exported = (files) => renderManifests(compileFleet(siteWith(files).fleet)[0]!);
const rendered = (files, kind) => exported(files).objects.find((object) => object.kind === kind.kind)!;
const withWorker = (more = {}) =>
  cluster("a", { nodes: { n0: server(10), n1: server(11, { role: "worker", ...more }) } });

describe("an image-based cluster", () => {
  it("stays on through a label change, also when its host was never suppressed", async () => {
    const site = await built(imageBased());
    const { store } = site.hub;
    // As an earlier release left it: not suppressed, and with nothing for the operator to do.
    const instance = ref(ClusterInstance, "a", "a");
    const nodes = [{ ...specOf(site).nodes[0], suppressedManifests: undefined }];
    const { metadata, status } = store.patch(instance, { spec: { nodes } });
    const seen = { ...(status as object), observedGeneration: metadata.generation };
    store.apply({ ...instance, metadata, status: seen }, { fieldManager: "stand-in", subresource: "status" });
    await site.edit(imageBased({ labels: { team: "b" } })).apply();
    expect(site.hub.read(ManagedCluster, "a").metadata.labels.team).toBe("b");
    expect(site.hub.read(BareMetalHost, "n0", "a").status.poweredOn).toBe(true);
    expect(await incidents(site.hub)).toEqual([]);
    expect(site.edit(imageBased({ state: "absent" })).decision("a").notes).toContainEqual(
      expect.stringContaining("Its server is powered off"),
    );
  });

  it("gives up its suppression with a reinstall only if the operator will carry that out", async () => {
    const reinstall = { generation: "x", preservationMode: "None" };
    const site = (await built(imageBased())).edit(imageBased({}, { clusterInstance: { reinstall } }));
    const suppressed = () =>
      valueAt(site.decision("a").writes.at(-1)?.after, ["spec", "nodes", 0, "suppressedManifests"]);
    expect(suppressed()).toEqual(["BareMetalHost"]);
    const namespace = "open-cluster-management";
    await site.hub.apply(objectOf(kinds.Namespace, namespace, undefined));
    const data = { allowReinstalls: "true" };
    await site.hub.apply(objectOf(kinds.ConfigMap, "siteconfig-operator-configuration", namespace, { data }));
    expect(suppressed()).toBeUndefined();
    // The operator renders only once, and needs the BMC Secret then.
    const uids = () =>
      [kinds.Secret, BareMetalHost].map(
        (kind) =>
          site.hub.all(kind, { namespace: "a" }).find(({ metadata }) => /^(a-bmc|n0)$/.test(metadata.name))?.metadata
            .uid,
      );
    const [secret, host] = uids();
    await site.apply();
    expect(uids()).toEqual([secret, expect.not.stringMatching(`^${host}$`)]);
    expect(site.decision("a").phase).toBe("ready");
  });

  it("is exported so that it can only be created, until its file suppresses the host", () => {
    expect(rendered(imageBased(), ClusterInstance).metadata.resourceVersion).toBe("1");
    expect(exported(imageBased()).notes.join()).toContain("suppressedManifests: [BareMetalHost]");
    const nodes = { n0: server(10, { suppressedManifests: ["BareMetalHost"] }) };
    expect(rendered(imageBased({}, { nodes }), ClusterInstance).metadata.resourceVersion).toBeUndefined();
  });

  it("has failed once its install times out, which the ClusterInstance never says", async () => {
    const site = siteWith(imageBased());
    await setFaults(site.hub, "a", "fail");
    await site.apply();
    expect(site.decision("a")).toMatchObject({ phase: "failed", message: expect.stringContaining("taking longer") });
  });
});

describe("a running cluster", () => {
  it("is not ready until SiteConfig has seen a change", async () => {
    const site = (await built(cluster("a"))).edit(cluster("a", {}, { labels: { team: "b" } }));
    for (const change of site.decision("a").writes) await send(site.hub, change);
    expect(site.decision("a")).toMatchObject({ phase: "pending", step: "observed", writes: [] });
    site.hub.settle();
    expect(site.decision("a").phase).toBe("ready");
  });

  it.each([
    [{ clusterInstance: { reinstall: { generation: "x", preservationMode: "None" } } }, "destroys"],
    [{ clusterInstance: { pruneManifests: [{ apiVersion: "v1", kind: "Secret" }] } }, "destroys"],
    [{ nodes: { n0: server(10, { pruneManifests: [{ apiVersion: "v1", kind: "Secret" }] }) } }, "destroys"],
    [
      { nodes: { n0: server(10, { extraAnnotations: { BareMetalHost: { "reboot.metal3.io/x": "" } } }) } },
      "restarts-nodes",
    ],
    [
      { clusterInstance: { extraAnnotations: { ClusterDeployment: { "hive.openshift.io/relocate": "b" } } } },
      "unknown",
    ],
    [{ clusterInstance: { extraLabels: { InfraEnv: { team: "b" } } } }, "none"],
  ])("is harmed by %j: %s", async (settings, harm) => {
    const site = await built(cluster("a"));
    expect(site.edit(cluster("a", settings)).decision("a").harm).toBe(harm);
  });

  it("loses a worker as removes-nodes at every write, and says what becomes of its server", async () => {
    const site = (await built(withWorker())).edit(withWorker({ state: "absent" }));
    expect(site.decision("a").notes).toEqual([expect.stringMatching(/n1 .* wiped, and its server is powered off/)]);
    const harms: string[] = [];
    for (let now = site.decision("a"); now.writes.length > 0; now = site.decision("a")) {
      harms.push(now.harm);
      for (const change of now.writes) await send(site.hub, change);
      site.hub.settle();
    }
    expect(harms).toEqual(["removes-nodes", "removes-nodes", "removes-nodes"]);
    expect(site.decision("a").phase).toBe("ready");
  });

  it("takes no new or renamed control-plane node", async () => {
    const site = (await built(cluster("a"))).edit(cluster("a", { nodes: { m0: server(12) } }));
    expect(site.decision("a")).toMatchObject({ phase: "blocked", message: expect.stringContaining("m0 is not part") });
  });
});

describe("a ClusterInstance that is used as it is", () => {
  const instance = byHand("a", "ai").at(-1)!;
  const file = (spec = {}, annotations = {}) => ({
    "fleet/a.yaml": emitYaml({
      ...instance,
      metadata: { ...instance.metadata, annotations },
      spec: { ...(instance.spec as object), ...spec },
    }),
  });
  const [master] = (instance.spec as { nodes: object[] }).nodes;

  it("keeps its image set, which the installer would refuse to change", async () => {
    const site = (await built(file())).edit(file({ clusterImageSetNameRef: "openshift-4.20.9" }));
    expect(site.decision("a")).toMatchObject({
      phase: "blocked",
      message: expect.stringContaining("slipway.dev/version"),
    });
  });

  it("loses a worker whose BMC Secret goes with its host", async () => {
    const worker = { ...master, ...server(11), hostName: "w", role: "worker", bmcCredentialsName: { name: "w-bmc" } };
    const site = await built(file({ nodes: [master, worker] }));
    await site.edit(file({ nodes: [master, worker] }, { "slipway.dev/absent-nodes": "w" })).apply();
    expect(site.hub.read(kinds.Secret, "w-bmc", "a")).toBeUndefined();
    expect(site.hub.read(InfraEnv, "w", "a")).toBeUndefined();
    expect(site.decision("a").phase).toBe("ready");
  });
});

describe("what the stock templates are given", () => {
  it.each([
    [{ machineNetwork: ["192.0.2.0/24"] }, undefined, undefined],
    [{ machineNetwork: undefined }, ["10.128.0.0/14"], ["172.30.0.0/16"]],
    [{ machineNetwork: ["fd00:1::/64"] }, ["fd01::/48"], ["fd02::/112"]],
    [
      { machineNetwork: ["192.0.2.0/24", "fd00:1::/64"] },
      ["10.128.0.0/14", "fd01::/48"],
      ["172.30.0.0/16", "fd02::/112"],
    ],
  ])("has the networks that %j needs", (settings, pods, services) => {
    const spec = rendered(cluster("a", settings), ClusterInstance).spec as Record<string, { cidr: string }[]>;
    const cidrs = (key: string) => spec[key]?.map(({ cidr }) => cidr);
    expect([cidrs("clusterNetwork"), cidrs("serviceNetwork")]).toEqual([pods, services]);
  });

  it.each([
    ["x86_64", { n0: server(10) }, undefined],
    ["aarch64", { n0: server(10, { cpuArchitecture: "aarch64" }) }, undefined],
    ["aarch64", { n0: server(10) }, { cpuArchitecture: "aarch64" }],
    ["multi", { n0: server(10), n1: server(11, { role: "worker", cpuArchitecture: "aarch64" }) }, undefined],
  ])("has the %s release for its nodes", (architecture, nodes, clusterInstance) => {
    expect(rendered(cluster("a", { nodes, clusterInstance }), ClusterImageSet).spec).toEqual({
      releaseImage: `quay.io/openshift-release-dev/ocp-release:4.20.8-${architecture}`,
    });
  });

  it("has a key from Windows in a form that YAML reads back between double quotes", async () => {
    const key = sshKey.replace("ops@example.com", String.raw`CORP\user "laptop"`);
    const site = siteWith(cluster("a"));
    await supplyHub(site.hub, site.fleet);
    await site.hub.apply(secretOf("metal", "credentials", { "ssh-publickey": `${key}\r\n` }));
    await site.apply();
    expect(load(`"${specOf(site).sshPublicKey}"`)).toBe(key);
    expect(site.hub.read(AgentClusterInstall, "a", "a").spec.sshPublicKey).toBe(key);
  });

  it("asks what two apostrophes mean, and leaves a cluster that was built with them as it is", async () => {
    const files = (apostrophe: string) => {
      const ignitionConfigOverride = `{"ignition":{"version":"3.2.0"},"note":"it${apostrophe}s"}`;
      const installConfigOverrides = `{"networking":{},"sshKey":"it${apostrophe}s"}`;
      const nodes = { n0: server(10, { ignitionConfigOverride }) };
      return cluster("a", { nodes, clusterInstance: { ignitionConfigOverride, installConfigOverrides } });
    };
    const site = await built(files("''"));
    const asked = () => checkFleet(site.fleet).filter(({ rule }) => /ambiguous-apostrophes|unrenderable/.test(rule));
    expect([asked().length, site.decision("a").phase]).toEqual([3, "ready"]);
    for (const apostrophe of ["'", "\\u0027"]) {
      expect(site.edit(files(apostrophe)).decision("a")).toMatchObject({ phase: "ready", writes: [] });
      expect(asked()).toEqual([]);
    }
    // An earlier release sent this spelling as it was.
    const { installConfigOverrides } = rendered(files("APOSTROPHES"), ClusterInstance).spec;
    const escapedPair = { installConfigOverrides: installConfigOverrides.replace("APOSTROPHES", "\\u0027\\u0027") };
    const earlier = new ObjectStore([{ ...site.hub.read(ClusterInstance, "a", "a"), spec: escapedPair }]);
    const chain = compileFleet(site.edit(files("\\u0027\\u0027")).fleet)[0]!;
    const sent = exportObjects(chain, { ...offline, live: earlier });
    expect(sent.find(({ desired }) => desired.ref.kind === "ClusterInstance")!.body.spec).toMatchObject(escapedPair);
    const { spec } = rendered(files("\\u0027\\u0027"), ClusterInstance);
    expect(JSON.parse(spec.ignitionConfigOverride).note).toBe("it''s");
    expect(JSON.parse(load(`'${spec.installConfigOverrides}'`)).sshKey).toBe("it''s");
  });

  it("keeps two keys on two lines, and an apostrophe as what it means", async () => {
    const override = { ignition: { version: "3.2.0" }, note: "sh -c 'true'" };
    const site = siteWith(cluster("a", { clusterInstance: { ignitionConfigOverride: JSON.stringify(override) } }));
    await supplyHub(site.hub, site.fleet);
    await site.hub.apply(secretOf("metal", "credentials", { "ssh-publickey": `${sshKey}\n${sshKey}\n` }));
    await site.apply();
    expect(site.decision("a").phase).toBe("ready");
    expect(JSON.parse(specOf(site).ignitionConfigOverride)).toEqual(override);
    expect(site.hub.read(AgentClusterInstall, "a", "a").spec.sshPublicKey).toBe(`${sshKey}\n${sshKey}`);
  });
});
