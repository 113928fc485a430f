// A small repository with one of everything, and edits that each reach it in another way.
import { generateFleet } from "./generate-fleet.ts";
import { asYaml, fleetFile, formats, hostedFleetFile, site } from "./sites.ts";

const generator = (file: string) => ({
  apiVersion: "policy.open-cluster-management.io/v1",
  kind: "PolicyGenerator",
  metadata: { name: "motd" },
  policies: [{ name: "motd", manifests: [{ path: file }] }],
});
const motd = (text: string) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name: "motd", namespace: "default" },
  data: { text },
});
const named = (index: number, name: string, more = {}) => ({ ...site(index), name, ...more });
const hosted = (index: number, name: string, more = {}) => hostedFleetFile(named(index, name, more));
const credential = { namespace: "credentials", name: "pull" };

export const startingFiles = {
  ...generateFleet({ clusters: 6 }),
  ...asYaml({
    "values.yaml": { labels: { tier: "one" } },
    "values/team.yaml": { labels: { team: "a" } },
    "values/clusters/web.yaml": { stack: { motd: { enabled: true } } },
    "fleet/web.yaml": { ...hosted(100, "web"), valueFiles: ["team.yaml"] },
    "fleet/pinned.yaml": { ...hosted(101, "pinned"), revision: "stable", valueFiles: ["team.yaml"] },
    ...formats.inventory(named(102, "metal")),
    ...formats["install-config"](named(103, "inline", { file: "other-name" })),
    "fleet/edge/instance.yaml": formats.ClusterInstance(named(104, "edge"))["fleet/edge.yaml"],
    "fleet/paused.yaml": { ...hosted(106, "paused"), paused: true, valueFiles: ["team.yaml"] },
    "fleet/faulty.yaml": { hub: "hub-a", verison: "4.20.8", labels: { host: "s102-n3" } },
    "values/spare.yaml": { install: { agentNamespace: "spare" } },
    "fleet/layered.yaml": {
      ...fleetFile(site(107), { platform: "Agent", nodePools: { workers: { replicas: 1 } } }),
      valueFiles: ["spare.yaml"],
    },
    "stack/motd/policy-generator.yaml": generator("motd.yaml"),
    "stack/motd/motd.yaml": motd("hello"),
  }),
};

const replacing = (path: string, from: string | RegExp, to: string) => {
  const text = startingFiles[path].replace(from, to);
  if (text === startingFiles[path]) throw new Error(`${path} does not hold ${from}`);
  return { [path]: text };
};

/** Each is made to `startingFiles`. A null deletes the file. */
export const edits: Record<string, Record<string, string | null>> = {
  "a comment": replacing("fleet/web.yaml", /^/, "# A comment.\n"),
  "a pool's size": replacing("fleet/web.yaml", "replicas: 2", "replicas: 3"),
  "a version": replacing("fleet/web.yaml", "4.20.8", "4.20.9"),
  "a value that only the CRD refuses": replacing(
    "fleet/web.yaml",
    "replicas: 2",
    "replicas: 2\n      pausedUntil: z80",
  ),
  "a destroy": replacing("fleet/metal.yaml", /^/, "state: absent\n"),
  "a pause": replacing("fleet/web.yaml", /^/, "paused: true\n"),
  "a broken file": replacing("fleet/metal.yaml", /^/, "[\n"),
  "a deleted file": { "fleet/metal.yaml": null },
  "a new cluster": asYaml({ "fleet/new.yaml": hosted(105, "new") }),
  "a second file for a name": asYaml({ "fleet/inline.yaml": hosted(105, "inline") }),
  "another cluster's servers": asYaml(formats.ClusterInstance(named(102, "thief"))),
  "a renamed install-config": replacing("fleet/other-name.yaml", "name: inline", "name: web"),
  "a file in a cluster's folder": replacing("fleet/edge/instance.yaml", "openshift-4.20.8", "openshift-4.20.9"),
  "a new file in a cluster's folder": { "fleet/edge/more.yaml": "[" },
  "a released host": replacing("fleet/metal.yaml", /s102-n2:\n/, "s102-n2:\n        state: absent\n"),
  "a claim in a pool's namespace": replacing("inventory/metal/infra-env.yaml", /^/, "namespace: hosts\n"),
  "a new inventory in a pool's namespace": asYaml({ "inventory/hosts/infra-env.yaml": { credential } }),
  "a new inventory in a namespace that a layer names": asYaml({ "inventory/spare/infra-env.yaml": { credential } }),
  "an inventory named as an install-config's": asYaml({ "inventory/inline-worker/infra-env.yaml": { credential } }),
  "a name in escapes": replacing("fleet/other-name.yaml", "name: inline", 'name: "\\x77eb"'),
  "a host that a broken file names": { "inventory/metal/s102-n3.yaml": "bootMac: 02:00:00:00:66:03\n" },
  "a file that is still broken": replacing("fleet/faulty.yaml", /^/, "# A comment.\n"),
  "a README": { "README.md": "# Our fleet\n" },
  "an inventory that a cluster owns": asYaml({ "inventory/own/infra-env.yaml": { credential, cluster: "web" } }),
  "a host": replacing("inventory/metal/s102-n0.yaml", /02:00:00:00:66:00/g, "02:00:00:00:66:01"),
  "a deleted host": { "inventory/metal/s102-n0.yaml": null },
  "the root layer": replacing("values.yaml", "one", "two"),
  "a deleted root layer": { "values.yaml": null },
  "the Policies' namespace": replacing("values.yaml", /^/, "policyNamespace: rules\n"),
  "a listed layer": replacing("values/team.yaml", "team: a", "team: b"),
  "a deleted layer": { "values/team.yaml": null },
  "a cluster's own layer": replacing("values/clusters/web.yaml", "true", "false"),
  "a new layer for a cluster": { "values/clusters/inline.yaml": "labels: {new: label}\n" },
  "a pin": replacing("fleet/web.yaml", "revision: main", "revision: missing"),
  "the hub's file": { "fleet/hubs/hub-a.yaml": "revision: main\ndns: external-dns\n" },
  "a second hub": { "fleet/hubs/hub-b.yaml": "revision: main\n" },
  "an element's manifest": asYaml({ "stack/motd/motd.yaml": motd("goodbye") }),
  "a broken element": { "stack/motd/policy-generator.yaml": "[" },
  "a rollout": { "rollouts/all.yaml": "selector: {}\n", ...replacing("fleet/web.yaml", "4.20.8", "4.20.9") },
};

/** What puts `startingFiles` back. */
export const undo = (edit) => Object.fromEntries(Object.keys(edit).map((path) => [path, startingFiles[path] ?? null]));
