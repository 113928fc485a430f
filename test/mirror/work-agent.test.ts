// Upstream's real work agent, under its real roles, delivers a mirror to a second API server.
import { expect, it, onTestFinished } from "vitest";
import { ClusterVersion, ConfigMap, ManifestWork } from "../../src/kube/kinds.ts";
import { ref, refOf } from "../../src/kube/object.ts";
import { installCrds, schemalessCrd } from "../../src/sandbox/crds.ts";
import { lacksShared } from "../support/needs.ts";
import { startSandbox } from "../support/sandbox.ts";
import { lacksWorkAgent, startWorkAgent } from "../support/work-agent.ts";
import { example, fleetOf, mirror, objectsOf, withMirror } from "./fleets.ts";

const patiently = { timeout: 90_000, interval: 250 };
const config = (kind: string, plural: string) => ({
  apiVersion: "config.openshift.io/v1",
  kind,
  plural,
  namespaced: false,
});
const Image = config("Image", "images");
const served = [
  Image,
  config("ImageDigestMirrorSet", "imagedigestmirrorsets"),
  config("OperatorHub", "operatorhubs"),
  { apiVersion: "operators.coreos.com/v1alpha1", kind: "CatalogSource", plural: "catalogsources", namespaced: true },
];
const objectOf = ({ apiVersion, kind }, name: string, rest = {}) => ({ apiVersion, kind, metadata: { name }, ...rest });
const namespace = (name: string) => objectOf({ apiVersion: "v1", kind: "Namespace" }, name);

it.skipIf(lacksWorkAgent() || lacksShared())(
  "the work agent delivers a mirror, and leaves a cluster's own authorities",
  { timeout: 240_000 },
  async () => {
    const [hub, cluster] = await Promise.all(
      [ManifestWork, ClusterVersion].map((kind) => startSandbox({ crds: "real", kinds: [kind], operators: false })),
    );
    onTestFinished(() => Promise.all([hub.stop(), cluster.stop()]));
    await installCrds(cluster.api, served.map(schemalessCrd));
    await hub.api.apply(namespace("core"));
    for (const name of ["config", "config-managed", "marketplace"])
      await cluster.api.apply(namespace(`openshift-${name}`));
    const clusterID = "0b1c6a1e-52f6-4c5e-9d7b-3a9a8f0c1d2e";
    const theirs = {
      metadata: { name: "theirs", namespace: "openshift-config" },
      data: { "other.example.com": "kept" },
    };
    for (const object of [
      objectOf(ClusterVersion, "version", { spec: { clusterID, channel: "eus-4.20" } }),
      objectOf(Image, "cluster", { spec: { additionalTrustedCA: { name: "theirs" } } }),
      objectOf(ConfigMap, "theirs", theirs),
    ])
      await cluster.api.create(object, { fieldManager: "oc" });
    const programs = await startWorkAgent(hub, cluster, "core");
    onTestFinished(() => Promise.all(programs.map((program) => program.stop())));

    const upstream = "https://osus.example.com/graph";
    async function deliver(name: string | RegExp, changes = {}) {
      const fleet = fleetOf({ ...example("disconnected"), ...withMirror({ updateService: upstream, ...changes }) });
      const work = await hub.api.apply(objectsOf(fleet, "core")("ManifestWork", name));
      return async () => {
        const { status } = await hub.api.get(refOf(work));
        const applied = status?.conditions?.find(({ type }) => type === "Applied");
        return applied?.status === "True" && applied.observedGeneration === work.metadata.generation
          ? "applied"
          : JSON.stringify(status ?? "");
      };
    }

    await expect.poll(await deliver(/mirror$/), patiently).toBe("applied");
    const signatures = await cluster.api.get(ref(ConfigMap, "slipway-release-signatures", "openshift-config-managed"));
    expect(signatures.metadata.labels).toMatchObject({ "release.openshift.io/verification-signatures": "" });
    expect(Object.keys(signatures.binaryData)).toEqual([expect.stringMatching(/^sha256-\w{64}-1$/)]);
    expect((await cluster.api.get(ref(ClusterVersion, "version"))).spec).toEqual({
      clusterID,
      channel: "eus-4.20",
      upstream,
    });

    await expect.poll(await deliver("nodes"), patiently).toMatch(/conflict.*additionalTrustedCA/);
    expect((await cluster.api.get(ref(Image, "cluster"))).spec.additionalTrustedCA.name).toBe("theirs");
    await expect.poll(await deliver("nodes", { caConfigMap: "theirs" }), patiently).toBe("applied");
    const { data } = await cluster.api.get(ref(ConfigMap, "theirs", "openshift-config"));
    expect(data).toEqual({ ...theirs.data, "mirror.example.com..8443": mirror.ca });
  },
);
