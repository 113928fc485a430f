// Every place where a file can hold a secret, each with a marker of its own.
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { type Random, randomFrom } from "../histories/random.ts";
import { asYaml, formats, site } from "../support/sites.ts";

const json = JSON.stringify;
const dockerConfig = (secret) => json({ auths: { "registry.example.com": { auth: btoa(`robot:${secret}`) } } });
const privateKey = (secret) => `-----BEGIN PRIVATE KEY-----\n${secret}\n-----END PRIVATE KEY-----\n`;
const object = (kind, name, rest) => ({ apiVersion: "v1", kind, metadata: { name, namespace: "default" }, ...rest });
const ignition = (rest) => json({ ignition: { version: "3.2.0" }, ...rest });
const writing = (path, contents) => ignition({ storage: { files: [{ path, mode: 384, contents }] } });
const inBase64 = (bytes) => `data:text/plain;base64,${Buffer.from(bytes).toString("base64")}`;
const proxy = (secret) => ({ httpProxy: `http://joe:${secret}@proxy.example.com:3128` });

const manifests = {
  "a Secret's stringData": (s) => object("Secret", "plain", { stringData: { anything: s } }),
  "a Secret's data": (s) => object("Secret", "encoded", { data: { anything: btoa(s) } }),
  "a key of a ConfigMap": (s) => object("ConfigMap", "keyed", { data: { LDAP_BIND_PASSWORD: s } }),
  "YAML in a ConfigMap": (s) => object("ConfigMap", "yaml", { data: { "a.yaml": `smtp:\n  auth_password: ${s}\n` } }),
  "a Secret in a ConfigMap": (s) =>
    object("ConfigMap", "nested", { data: { "a.yaml": `kind: Secret\nstringData:\n  anything: ${s}\n` } }),
  "an INI file in a ConfigMap": (s) =>
    object("ConfigMap", "ini", { data: { ini: `[default]\naws_secret_access_key = ${s}\n` } }),
  "a private key": (s) => object("ConfigMap", "pem", { data: { "a.pem": privateKey(s) } }),
  "a container's variable": (s) =>
    object("PodTemplate", "variable", {
      template: { spec: { containers: [{ name: "a", image: "a", env: [{ name: "API_TOKEN", value: s }] }] } },
    }),
};

const ignitions = {
  "a password's hash": (s) => ignition({ passwd: { users: [{ name: "core", passwordHash: `$6$salt$${s}` }] } }),
  "a file named as a secret": (s) => writing("/etc/agent/token", { source: `data:,${s}` }),
  "a file in base64": (s) => writing("/root/.docker/config.json", { source: inBase64(dockerConfig(s)) }),
  "a compressed file": (s) =>
    writing("/etc/agent.conf", { compression: "gzip", source: inBase64(gzipSync(`password=${s}\n`)) }),
};

const settings = {
  apiKey: (s) => s,
  passphrase: (s) => s,
  aws_secret_access_key: (s) => s,
  smtp: (s) => ({ host: "mail.example.com", login: { password: s } }),
  receivers: (s) => [{ url: `https://alerts.example.com/hook?token=${s}` }],
};

/** Puts a secret into a cluster's documents. */
type Plant = (secret: string, own, all: Record<string, object>, name: string) => void;

const each = (label, carriers, plant): Record<string, Plant> =>
  Object.fromEntries(
    Object.entries(carriers).map(([name, carry]) => [
      `${name} in ${label}`,
      (secret, ...rest) => plant(carry(secret), name, ...rest),
    ]),
  );

function keyed(nmState, secret) {
  const identity = { identity: "node", "eap-methods": ["tls"], "private-key": "/etc/pki/node.key" };
  nmState.interfaces[0]["802.1x"] = { ...identity, "private-key-password": secret };
}

const layerOf = (all, name) => (all[`values/clusters/${name}.yaml`] ??= {});
const first = (map) => Object.values(map)[0];
const hostFile = (all) => all[Object.keys(all).find((path) => /^inventory.*-n0/.test(path))];

const day2: Record<string, Plant> = {
  ...each("an element's config", settings, (value, key, _own, all, name) => {
    const layer = layerOf(all, name);
    layer.stack = { motd: { enabled: true, config: { ...layer.stack?.motd.config, [key]: value } } };
  }),
  "a token in the GitOps URL": (s, _own, all, name) => {
    layerOf(all, name).gitops = { repository: `https://${s}@git.example.com/fleet.git`, path: "a" };
  },
};

export const positions: Record<string, Record<string, Plant>> = {
  "hosted fleet file": {
    ...day2,
    ...each("manifests", manifests, (value, _, { install }) => (install.manifests ??= []).push(value)),
    ...each("guestManifests", manifests, (value, _, { install }) => (install.guestManifests ??= []).push(value)),
    "a proxy's login": (s, { install }) => (install.hostedCluster.spec.configuration = { proxy: proxy(s) }),
  },
  "cloud fleet file": {
    "a proxy's login": (s, { install }) => (install.hive.installConfig.proxy = proxy(s)),
    "the pull secret": (s, { install }) => (install.hive.installConfig.pullSecret = dockerConfig(s)),
  },
  "nested fleet file": {
    ...each("a node's Ignition", ignitions, (value, name, { install }) => {
      const nodes = Object.values(install.siteconfig.nodes);
      (nodes[Object.keys(ignitions).indexOf(name)] ?? install.siteconfig.clusterInstance).ignitionConfigOverride =
        value;
    }),
    "an 802.1X key's password": (s, { install }) => keyed(first(install.siteconfig.nodes).nodeNetwork.config, s),
  },
  "flat fleet file": {
    "a proxy's login": (s, { install }) => (install.siteconfig.proxy = proxy(s)),
  },
  ClusterInstance: {
    "a pull secret in installConfigOverrides": (s, { spec }) =>
      (spec.installConfigOverrides = json({ fips: false, pullSecret: dockerConfig(s) })),
    "a proxy's login": (s, { spec }) => (spec.proxy = proxy(s)),
    "a password's hash in Ignition": (s, { spec }) => (spec.ignitionConfigOverride = first(ignitions)(s)),
    "an 802.1X key's password": (s, { spec }) => keyed(spec.nodes[0].nodeNetwork.config, s),
  },
  "install-config": {
    "the pull secret": (s, own) => (own.pullSecret = dockerConfig(s)),
    "a BMC's password": (s, { platform }) => (platform.baremetal.hosts[0].bmc.password = s),
    "a proxy's login": (s, own) => Object.assign(own, { proxy: proxy(s) }),
    ...each("customManifests", manifests, (value, _, { hypershift }) => {
      hypershift.customManifests = `${hypershift.customManifests ?? ""}---\n${asYaml({ value }).value}`;
    }),
  },
  inventory: {
    "a proxy's login": (s, _own, all, name) => (all[`inventory/${name}/infra-env.yaml`].proxy = proxy(s)),
    "a file in the image's Ignition": (s, _own, all, name) =>
      (all[`inventory/${name}/infra-env.yaml`].infraEnv = { ignitionConfigOverride: ignitions["a file in base64"](s) }),
    "an 802.1X key's password": (s, _own, all) => keyed(hostFile(all).nmState.config, s),
  },
};

/** Its own secrets would stop its Policy before the planted one is looked for. */
function byReference(installConfig) {
  const { baremetal } = installConfig.platform;
  for (const host of baremetal.hosts) host.bmc = { address: host.bmc.address };
  baremetal.bmcCredential = { namespace: "credentials", name: "bmc" };
  Object.assign(installConfig, { pullSecret: undefined, sshKey: undefined });
  installConfig.credential = { namespace: "credentials", name: "pull" };
}

const generator = {
  apiVersion: "policy.open-cluster-management.io/v1",
  kind: "PolicyGenerator",
  metadata: { name: "motd" },
  policies: [{ name: "motd", manifests: [{ path: "motd.yaml" }] }],
};

export class Planting {
  /** Where each marker is. */
  readonly markers = new Map<string, string>();
  readonly clusters: { name: string; format: string; paths: string[]; markers: string[] }[] = [];
  readonly files: Record<string, string> = asYaml({
    "fleet/hubs/hub-a.yaml": { revision: "HEAD" },
    "stack/motd/policy-generator.yaml": generator,
    "stack/motd/motd.yaml": object("ConfigMap", "motd", { data: { text: "hello" } }),
  });
  private readonly random: Random;

  constructor(seed: number) {
    this.random = randomFrom(seed);
  }

  marker(where: string) {
    const letters = Array.from({ length: 12 }, () => this.random.pick("abcdefghkmnpqrstuvwxyz23456789".split("")));
    const marker = `Zq${letters.join("")}7`;
    this.markers.set(marker, where);
    return marker;
  }

  cluster(format: string, planted = Object.keys(positions[format])) {
    const described = { ...site(this.clusters.length + 1), ...(format === "hosted fleet file" && virtual) };
    const { name } = described;
    const all = JSON.parse(json(formats[format](described)));
    const own = all[`fleet/${name}.yaml`];
    if (own.revision) own.revision = "HEAD";
    if (format === "install-config" && !planted.includes("the pull secret") && !planted.includes("a BMC's password"))
      byReference(own);
    const markers = planted.map((position) => {
      const marker = this.marker(`${format}: ${position}`);
      positions[format][position](marker, own, all, name);
      return marker;
    });
    Object.assign(this.files, asYaml(all));
    this.clusters.push({ name, format, paths: Object.keys(all), markers });
    return this.clusters.at(-1);
  }

  /** One element for each kind of manifest. */
  elements() {
    for (const [index, [position, make]] of Object.entries(manifests).entries()) {
      const name = `element-${index}`;
      const own = { ...generator, policies: [{ name, manifests: [{ path: "a.yaml" }] }] };
      const manifest = make(this.marker(`element: ${position}`));
      Object.assign(
        this.files,
        asYaml({ [`stack/${name}/policy-generator.yaml`]: own, [`stack/${name}/a.yaml`]: manifest }),
      );
    }
    return this;
  }

  /** The positions whose markers a text gives away: plain, or under any layers of base64 and gzip. */
  foundIn(text: string) {
    const all = unwrapped(text, 4).join("\n");
    return [
      ...new Set([...this.markers].flatMap(([marker, where]) => (all.includes(marker.slice(2, 10)) ? where : []))),
    ];
  }
}

const virtual = { platform: "KubeVirt", api: [], ingress: [], machine: [] };

function unwrapped(text: string, depth: number): string[] {
  const runs = depth === 0 ? [] : [...new Set(text.match(/[A-Za-z\d+/]{16,}/g))];
  const inner = runs.map((run) => {
    const bytes = Buffer.from(run, "base64");
    return (run.startsWith("H4sI") ? gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH }) : bytes).toString();
  });
  return [text, ...(inner.length > 0 ? unwrapped(inner.join("\n"), depth - 1) : [])];
}

/** A cluster for each position, so that no secret is kept back only because another one is. */
export function oneByOne(seed: number) {
  const planting = new Planting(seed);
  for (const [format, own] of Object.entries(positions))
    for (const position of Object.keys(own)) planting.cluster(format, [position]);
  return planting;
}

/** A cluster for each format, with all of its positions. */
export function allAtOnce(seed: number) {
  const planting = new Planting(seed);
  for (const format of Object.keys(positions)) planting.cluster(format);
  return planting;
}
