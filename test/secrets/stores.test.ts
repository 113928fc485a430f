import { describe, expect, it } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { listAt, textAt } from "../../src/base/json.ts";
import { examineHub } from "../../src/hub/doctor/index.ts";
import { needsOf } from "../../src/hub/setup/needs.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { built, fleetOf } from "../gate/fleet-on-hub.ts";
import { cloud, hosted } from "../support/clusters.ts";
import { decoded, fromStore, pullSecretOf, putInStore, site } from "./files.ts";

const { ClusterSecretStore, ExternalSecret, HostedCluster, Secret } = kinds;
const east = { "fleet/east.yaml": hosted(fromStore("fleet/{cluster}")) };
const keysAskedFor = (hub) =>
  hub
    .all(ExternalSecret)
    .map(({ spec }) => spec.dataFrom[0].extract.key)
    .sort();
const chainOf = (files) => jobsOf(fleetOf(files), "central").find(({ owner }) => owner.name === "east")!.chain!();

describe("a credential in a store", () => {
  it("builds a cluster, follows a new value, and goes with the cluster", async () => {
    const { hub, edited } = await built(east);
    expect((await edited({}).apply()).east.phase).toBe("ready");
    expect(keysAskedFor(hub)).toEqual(["fleet/east"]);

    await putInStore(hub, "fleet/east", { pullSecret: pullSecretOf({ "quay.io": "new" }) });
    hub.settle();
    await edited({}).apply();
    expect(decoded(hub.read(Secret, "east-pull-secret", "clusters"))).toBe(pullSecretOf({ "quay.io": "new" }));

    const gone = await edited({ "fleet/east.yaml": "hub: central\nstate: absent\n" }).apply("east");
    expect(gone.east.phase).toBe("gone");
    expect([...hub.all(ExternalSecret), ...hub.all(Secret, { namespace: "slipway-system" })]).toEqual([]);
  });

  it("reports the ExternalSecret of a key that was changed, and keeps it for a revert", async () => {
    const { hub, edited } = await built(east);
    const [old] = hub.all(ExternalSecret);
    const after = await edited({ "fleet/east.yaml": hosted(fromStore("other/{cluster}")) }).apply();
    expect(after.east.leftRunning).toEqual([`ExternalSecret slipway-system/${old.metadata.name}`]);
    expect(keysAskedFor(hub)).toEqual(["fleet/east", "other/east"]);
  });

  it("is fetched once for all the clusters that share its key, and outlives each", async () => {
    const file = hosted(fromStore("fleet/all"));
    const { hub, edited } = await built({ "fleet/east.yaml": file, "fleet/west.yaml": file });
    const after = await edited({ "fleet/east.yaml": "hub: central\nstate: absent\n" }).apply("east");
    expect([after.east.phase, after.west.phase, keysAskedFor(hub)]).toEqual(["gone", "ready", ["fleet/all"]]);
  });

  it("is waited for with its cause, and nothing is built or emptied meanwhile", async () => {
    const { hub, edited } = await built({ ...east, "fleet/west.yaml": hosted() });
    const before = hub.read(Secret, "west-ssh-key", "clusters").data;
    const unknown = hosted(fromStore("other/{cluster}"));
    const { north, west } = await edited({ "fleet/north.yaml": unknown, "fleet/west.yaml": unknown }).apply();
    expect([north.phase, west.phase]).toEqual(["pending", "pending"]);
    expect(north.message).toContain("key other/north of store vault: could not get secret data from provider");
    expect(hub.read(HostedCluster, "north", "clusters")).toBeUndefined();
    expect(hub.read(Secret, "west-ssh-key", "clusters").data).toEqual(before);

    await putInStore(hub, "other/north", { pullSecret: pullSecretOf({}) });
    hub.settle();
    expect((await edited({}).apply()).north.message).toContain("key other/north of store vault has no ssh-publickey");
    const { checks } = await examineHub(hub, edited({}).fleet, { readOnly: true });
    expect(checks.find(({ name }) => name === "secret-store")?.message).toContain("for north: it lacks ssh-publickey");
  });

  it("holds nothing up when its store fails later", async () => {
    const { hub, edited } = await built(east);
    await hub.delete(refOf(hub.read(ClusterSecretStore, "vault")));
    hub.settle();
    const { install } = fromStore("fleet/{cluster}");
    const more = hosted({ install: { ...install, nodePools: { extra: { replicas: 1 } } } });
    const { east: now } = await edited({ "fleet/east.yaml": more }).apply();
    expect([now.phase, hub.all(kinds.NodePool).length]).toEqual(["pending", 2]);
    expect(now.message).toContain("ClusterSecretStore vault is not on the hub");
  });

  it("shows in check --since that another key replaces a hosted cluster's workers", async () => {
    const { edited } = await built(east);
    expect(edited({ "fleet/east.yaml": hosted(fromStore("new/{cluster}")) }).planSince().east.harm).toBe(
      "restarts-nodes",
    );
  });

  it("gives each server its own BMC login", async () => {
    const inventory = `credential: {store: vault, key: "racks/{inventory}"}
bmc: {credential: {store: vault, key: "bmc/{host}"}}\n`;
    const host = (n) =>
      `bootMac: "52:54:00:00:01:0${n}"\nbmc: redfish-virtualmedia://192.0.2.${n}/redfish/v1/Systems/1\n`;
    const { hub, edited } = await built({
      "fleet/edge.yaml": site({
        install: { siteconfig: { bmcCredential: fromStore("bmc/{cluster}/{host}").install.credential } },
      }),
      "inventory/rack/infra-env.yaml": inventory,
      "inventory/rack/a.yaml": host(1),
      "inventory/rack/b.yaml": host(2),
    });
    expect(keysAskedFor(hub)).toEqual(["bmc/a", "bmc/b", "bmc/edge/node", "racks/rack"]);
    await putInStore(hub, "bmc/b", { password: "only b" });
    await putInStore(hub, "bmc/edge/node", { password: "only node" });
    hub.settle();
    const { rack, edge } = await edited({}).apply();
    const passwords = [
      ["a-bmc-secret", "rack"],
      ["b-bmc-secret", "rack"],
      ["edge-node-bmc", "edge"],
    ].map(([name, namespace]) => decoded(hub.read(Secret, name, namespace), "password"));
    expect([rack.phase, edge.phase, ...passwords]).toEqual([
      "ready",
      "ready",
      "placeholder-password",
      "only b",
      "only node",
    ]);
  });

  it("is not demanded by a Policy before it is ordered, which would keep it from ever being fetched", () => {
    const fleet = fleetOf(east);
    const [{ objects }] = [...renderPolicies(jobsOf(fleet, "central"), fleet)];
    const text = JSON.stringify(listAt(objects[0], "spec", "policy-templates"));
    expect(text).toContain("dataFrom");
    expect(text.indexOf("{{template `need`")).toBeGreaterThan(text.indexOf("dataFrom"));
  });

  it("is copied by the operator in an export, but only once where a change would replace workers", () => {
    const copies = (files) => {
      const { objects, notes } = renderManifests(chainOf(files));
      expect(notes.join()).not.toContain("yourself");
      const made = objects.filter(
        ({ kind, metadata }) => kind === "ExternalSecret" && metadata.namespace !== "slipway-system",
      );
      return Object.fromEntries(made.map(({ metadata, spec }) => [metadata.name, textAt(spec, "refreshPolicy")]));
    };
    expect(copies(east)).toStrictEqual({ "east-pull-secret": undefined, "east-ssh-key": "CreatedOnce" });
    expect(Object.keys(copies({ "fleet/east.yaml": cloud(fromStore("aws")) }))).toEqual([
      "east-pull-secret",
      "east-creds",
      "east-install-config",
    ]);
  });

  it.each([
    [hosted({ install: { credential: { store: "vault", key: "a" } } }), "names both a store and a Secret"],
    [hosted(fromStore("fleet/{host}")), "may have no braces but those of {cluster}"],
    [hosted({ install: { rotate: { sshKey: false } } }), "install.rotate is for standalone clusters"],
    [hosted(fromStore(null)), "install.credential.key is missing"],
    ["hub: central\ninstall:\n  credential: {store: vault, key: fleet/{cluster}}\n", 'key: "fleet/{cluster}"'],
  ])("is refused when it is miswritten: %#", (file, said) => {
    const { findings } = fleetOf({ "fleet/east.yaml": file });
    expect(findings.map(({ message, hint }) => `${message}; ${hint}`)).toEqual([expect.stringContaining(said)]);
  });
});

describe("a manifest that makes a Secret", () => {
  const metadata = { name: "hosted", namespace: "credentials" };
  const external = {
    apiVersion: "external-secrets.io/v1",
    kind: "ExternalSecret",
    metadata: { ...metadata, name: "mine" },
    spec: {
      secretStoreRef: { kind: "ClusterSecretStore", name: "vault" },
      target: { name: "hosted" },
      dataFrom: [{ extract: { key: "fleet/east" } }],
    },
  };

  it("is applied before its Secret is awaited", async () => {
    const { hub, edited } = await built(east);
    const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: "credentials" } };
    const { west } = await edited({
      "fleet/west.yaml": hosted({ install: { manifests: [namespace, external] } }),
    }).apply();
    expect([west.phase, hub.read(HostedCluster, "west", "clusters").kind]).toEqual(["ready", "HostedCluster"]);
  });

  it("is also waited for when a text reads its Secret", async () => {
    const { hub, edited } = await built(east);
    const manifests = [{ ...external, metadata: { name: "mine", namespace: "clusters" } }];
    const annotations = { "example.com/key": "$(secret:clusters:hosted:ssh-publickey)" };
    const install = { ...fromStore("fleet/east").install, manifests, hostedCluster: { metadata: { annotations } } };
    expect((await edited({ "fleet/west.yaml": hosted({ install }) }).apply()).west.phase).toBe("ready");
    expect(hub.read(HostedCluster, "west", "clusters").metadata.annotations["example.com/key"]).toContain("ssh-rsa");
  });

  it.each([
    external,
    { apiVersion: "bitnami.com/v1alpha1", kind: "SealedSecret", metadata, spec: {} },
    {
      apiVersion: "cert-manager.io/v1",
      kind: "Certificate",
      metadata: { ...metadata, name: "x" },
      spec: { secretName: "hosted" },
    },
  ])("is known to hub doctor: $kind", (manifest) => {
    const wanted = (manifests) =>
      needsOf(fleetOf({ "fleet/east.yaml": hosted({ install: { manifests } }) }), "central").demands.credentials.length;
    expect([wanted([]), wanted([manifest])]).toEqual([1, 0]);
  });

  it("is refused when SOPS has encrypted it", () => {
    const secret = {
      apiVersion: "v1",
      kind: "Secret",
      metadata,
      stringData: { password: "ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]" },
    };
    const { findings, clusters } = fleetOf({ "fleet/east.yaml": hosted({ install: { manifests: [secret] } }) });
    expect([findings.map(({ rule }) => rule), clusters]).toEqual([["sops-encrypted"], []]);
  });
});

it("plan and hub doctor name what a HostedCluster refers to and the hub lacks", async () => {
  const { hub, edited } = await built({ "fleet/east.yaml": hosted() });
  const ldap = { name: "ldap", type: "LDAP", ldap: { bindPassword: { name: "bind" }, ca: { name: "ldap-ca" } } };
  const namedCertificates = [{ names: ["api.example.com"], servingCertificate: { name: "api-tls" } }];
  const configuration = { oauth: { identityProviders: [ldap] }, apiServer: { servingCerts: { namedCertificates } } };
  const certificate = {
    apiVersion: "cert-manager.io/v1",
    kind: "Certificate",
    metadata: { name: "api", namespace: "clusters" },
    spec: { secretName: "api-tls" },
  };
  const edit = edited({
    "fleet/east.yaml": hosted({ install: { hostedCluster: { spec: { configuration } }, manifests: [certificate] } }),
  });
  await hub.create({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "ldap-ca", namespace: "clusters" } });
  expect(edit.plan().east.notes).toEqual([
    expect.stringMatching(/clusters\/bind is not on the hub.*identityProviders\[0\].ldap.bindPassword/),
  ]);
  const { checks } = await examineHub(hub, edit.fleet, { readOnly: true });
  expect(checks.filter(({ name }) => name === "reference").map(({ subject, result }) => [subject, result])).toEqual([
    ["clusters/bind", "failed"],
    ["clusters/ldap-ca", "passed"],
  ]);
});
