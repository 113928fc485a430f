// What went wrong against the SiteConfig operator, baremetal-operator and the assisted service.
import { mergeJson } from "../../src/base/json.ts";
import * as k from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { secretOf } from "../../src/sandbox/operators/secrets.ts";
import { hostFile, hostWithoutBmc, infraEnvFile } from "../operators/metal/common.ts";
import { cluster, server } from "../siteconfig/site.ts";
import { site as byHand } from "../stand-ins/objects.ts";
import { commit, type Files } from "../support/files.ts";
import { pullSecret, sshKey } from "../support/sites.ts";
import { setFaults } from "../support/stand-ins.ts";
import { type Bench, type Fault, refusedByCheck } from "./fault.ts";

const site = (settings = {}, top = {}) => cluster("a", settings, { hub: "central", ...top });
const imageBased = (top = {}) => site({ templates: "ibi" }, top);
const reinstall = { reinstall: { generation: "again", preservationMode: "None" } };
const withWorker = (more = {}) => site({ nodes: { n0: server(10), n1: server(11, { role: "worker", ...more }) } });
const vips = { apiVIPs: ["198.51.100.5"], ingressVIPs: ["198.51.100.6"] };

function inventory(hosts: Record<string, string>, settings = infraEnvFile) {
  const files = Object.entries(hosts).map(([name, text]) => [`inventory/rack/${name}.yaml`, text]);
  return { "inventory/rack/infra-env.yaml": settings, ...Object.fromEntries(files) };
}
const twoHosts = inventory({ h11: hostFile(11), h12: hostFile(12) });
const networked = (network: string) => `${infraEnvFile.replace(/network:.*/s, "")}network:\n${network}`;
const bothFamilies =
  '  subnets: [{ cidr: 198.51.100.0/24, gateway: 198.51.100.1 }, { cidr: "2001:db8::/64", gateway: "2001:db8::1" }]\n';
const onlySix = '  subnets: [{ cidr: "2001:db8::/64", gateway: "2001:db8::1" }]\n';
const hostAt = (address: string) => ({ h11: hostFile(11).replace(/address: .*/, `address: ${address}`) });

function assisted(settings = {}, install = {}) {
  const usual = { inventory: "rack", machineNetwork: ["198.51.100.0/24"], hosts: { h11: { role: "master" } } };
  const credential = { namespace: "credentials", name: "metal" };
  const common = { engine: "assisted", baseDomain: "example.com", credential, ...install };
  const file = { hub: "central", version: "4.20.8", install: { ...common, assisted: mergeJson(usual, settings) } };
  return { "fleet/a.yaml": JSON.stringify(file) };
}
const worker = (more = {}) => assisted({ hosts: { h12: { role: "worker", ...more } } });
const masters = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`h${11 + index}`, { role: "master" }]));

const agentOf = ({ hub }: Bench, host: string) => hub.all(k.Agent).find(({ spec }) => spec["hostname"] === host)!;
const only = ({ hub }: Bench, kind: k.Kind) =>
  hub.all(kind).find(({ metadata }) => metadata.labels?.["slipway.dev/owner"])!;
const specOf = (bench: Bench, kind: k.Kind) => only(bench, kind).spec;
const credential = (data: object) => secretOf("metal", "credentials", { pullSecret, "ssh-publickey": sshKey, ...data });

/** Both releases then write it, though one may find fault with it. */
async function written(bench: Bench, files: Files, kind: k.Kind) {
  await bench.edit(files).apply();
  return specOf(bench, kind);
}

export const metalFaults: Fault[] = [
  {
    title: "a label leaves an image-based server on",
    async observe(bench) {
      await bench.build(imageBased());
      await bench.edit(imageBased({ labels: { team: "b" } })).apply();
      return bench.hub.read(k.BareMetalHost, "n0", "a").status.poweredOn;
    },
    right: true,
    was: false,
  },
  {
    title: "a protected cluster is not sent a reinstall",
    async observe(bench) {
      await bench.build(site({}, { protected: true }));
      await bench.edit(site({ clusterInstance: reinstall }, { protected: true })).apply();
      return specOf(bench, k.ClusterInstance).reinstall;
    },
    right: undefined,
    was: reinstall.reinstall,
  },
  {
    title: "a reinstall that the operator refuses is a failure",
    async observe(bench) {
      await bench.build(site());
      await bench.hub.patch(ref(k.ClusterInstance, "a", "a"), { spec: reinstall });
      return (await bench.edit(site({ clusterInstance: reinstall })).apply()).phase;
    },
    right: "failed",
    was: "ready",
  },
  {
    title: "a host without a BMC is installed on its root disk",
    async observe(bench) {
      await bench.build(inventory({ h11: hostWithoutBmc(11, "rootDisk: /dev/nvme0n1\n") }));
      return /nvme/.test(agentOf(bench, "h11").status["installation_disk_id"] ?? "");
    },
    right: true,
    was: false,
  },
  {
    title: "a free host reboots into its new address",
    async observe(bench) {
      await bench.build(inventory(hostAt("198.51.100.11")));
      await bench.build(inventory(hostAt("198.51.100.111")));
      return agentOf(bench, "h11").status["inventory"].interfaces[0].ipV4Addresses;
    },
    right: ["198.51.100.111/24"],
    was: ["198.51.100.11/24"],
  },
  {
    title: "a key file that ends in a newline gives a discovery image",
    async observe(bench) {
      bench.edit(twoHosts).put(credential({ "ssh-publickey": `${sshKey}\n` }));
      await bench.apply();
      return Boolean(only(bench, k.InfraEnv).status.isoDownloadURL);
    },
    right: true,
    was: false,
  },
  ...["aarch64", "arm64"].map((architecture) => ({
    title: `the hosts of an inventory that says ${architecture} boot`,
    async observe(bench: Bench) {
      await bench.edit(inventory({ h11: hostFile(11) }, `${infraEnvFile}architecture: ${architecture}\n`)).apply();
      return bench.hub.all(k.Agent).length;
    },
    right: 1,
    was: 0,
  })),
  {
    title: "an ARM site gets the ARM release",
    async observe(bench) {
      const files = site({ clusterInstance: { cpuArchitecture: "aarch64" } });
      return (await written(bench, files, k.ClusterImageSet)).releaseImage.split("-").at(-1);
    },
    right: "aarch64",
    was: "x86_64",
  },
  {
    title: "a single node takes a worker after the pull secret has changed",
    async observe(bench) {
      await bench.build({ ...twoHosts, ...assisted() });
      bench.put(credential({ pullSecret: pullSecret.replace("registry", "mirror") }));
      await bench.apply();
      return (await bench.edit(worker()).apply()).phase === "ready";
    },
    right: true,
    was: false,
  },
  {
    title: "a spec that the assisted service has refused can be corrected",
    async observe(bench) {
      const allow = "# slipway-allow: ip-family-mismatch because it is a test\n";
      const networks = (...serviceNetwork: string[]) => {
        const clusterNetwork = [
          { cidr: "10.128.0.0/14", hostPrefix: 23 },
          { cidr: "fd01::/48", hostPrefix: 64 },
        ];
        const files = assisted({ machineNetwork: ["198.51.100.0/24", "fd00:1::/64"], clusterNetwork, serviceNetwork });
        return { ...twoHosts, "fleet/a.yaml": allow + files["fleet/a.yaml"] };
      };
      await written(bench, networks("172.30.0.0/16"), k.AgentClusterInstall);
      const corrected = await written(bench, networks("172.30.0.0/16", "fd02::/112"), k.AgentClusterInstall);
      return corrected.networking.serviceNetwork.length;
    },
    right: 2,
    was: 1,
  },
  {
    title: "a release image that the assisted service has refused can be corrected",
    async observe(bench) {
      const allow = "# slipway-allow: wrong-architecture because it is a test\n";
      const releaseFor = async (architecture: string) => {
        const releaseImage = `registry.example.com/release:{version}-${architecture}`;
        const files = assisted({ inventory: "elsewhere", ...vips, hosts: masters(5) }, { releaseImage });
        return (await written(bench, { "fleet/a.yaml": allow + files["fleet/a.yaml"] }, k.ClusterImageSet))
          .releaseImage;
      };
      await releaseFor("multi");
      return (await releaseFor("x86_64")).split("-").at(-1);
    },
    right: "x86_64",
    was: "multi",
  },
  {
    title: "five control-plane nodes get a release of one architecture",
    async observe(bench) {
      const files = assisted({ inventory: "elsewhere", ...vips, hosts: masters(5) });
      return (await written(bench, files, k.ClusterImageSet)).releaseImage.split("-").at(-1);
    },
    right: "x86_64",
    was: "multi",
  },
  ...[
    { machineNetwork: ["fd00:1::/64"], right: ["fd02::/112"] },
    { machineNetwork: ["198.51.100.0/24", "fd00:1::/64"], right: ["172.30.0.0/16", "fd02::/112"] },
  ].map(({ machineNetwork, right }) => ({
    title: `the machine networks ${machineNetwork.join(" and ")} get service networks of their families`,
    async observe(bench: Bench) {
      const files = assisted({ inventory: "elsewhere", machineNetwork });
      return (await written(bench, files, k.AgentClusterInstall)).networking.serviceNetwork;
    },
    right,
    was: ["172.30.0.0/16"],
  })),
  {
    title: "a pod network gets a host prefix",
    async observe(bench) {
      const files = assisted({ inventory: "elsewhere", clusterNetwork: [{ cidr: "10.132.0.0/14" }] });
      return (await written(bench, files, k.AgentClusterInstall)).networking.clusterNetwork[0].hostPrefix;
    },
    right: 23,
    was: undefined,
  },
  refusedByCheck(
    "one node on the platform BareMetal",
    assisted({ inventory: "elsewhere", agentClusterInstall: { platformType: "BareMetal" } }),
  ),
  {
    title: "three nodes with VIPs alone get networks for SiteConfig's template",
    async observe(bench) {
      const nodes = { n0: server(10), n1: server(11), n2: server(12) };
      return (await written(bench, site({ machineNetwork: undefined, ...vips, nodes }), k.ClusterInstance))
        .serviceNetwork;
    },
    right: [{ cidr: "172.30.0.0/16" }],
    was: undefined,
  },
  {
    title: "an apostrophe in an Ignition override does not break SiteConfig's template",
    async observe(bench) {
      const ignitionConfigOverride = JSON.stringify({ ignition: { version: "3.2.0" }, note: "sh -c 'true'" });
      return (await bench.edit(site({ clusterInstance: { ignitionConfigOverride } })).apply()).phase === "ready";
    },
    right: true,
    was: false,
  },
  ...[
    {
      what: "an IPv4 host in a dual-stack inventory",
      dns: '[198.51.100.2, "2001:db8::2"]',
      at: "198.51.100.11",
      right: [4],
      was: [4, 6],
    },
    {
      what: "a dual-stack host with mixed name servers",
      dns: '[198.51.100.2, "2001:db8::2", 198.51.100.3]',
      at: '[198.51.100.11, "2001:db8::11"]',
      right: [4, 4, 6],
      was: [4, 6, 4],
    },
  ].map(({ what, dns, at, right, was }) => ({
    title: `${what} gets name servers that NMState takes`,
    async observe(bench: Bench) {
      const files = inventory(hostAt(at), networked(`${bothFamilies}  dns: ${dns}\n`));
      const { config } = await written(bench, files, k.NMStateConfig);
      return config["dns-resolver"].config.server.map((address) => (address.includes(":") ? 6 : 4));
    },
    right,
    was,
  })),
  refusedByCheck(
    "an IPv6 host whose only name server is IPv4",
    inventory(hostAt('"2001:db8::11"'), networked(`${onlySix}  dns: [198.51.100.2]\n`)),
  ),
  refusedByCheck(
    "an MTU that is too small for IPv6",
    inventory(hostAt('"2001:db8::11"'), networked(`${onlySix}  dns: ["2001:db8::2"]\n  mtu: 1200\n`)),
  ),
  refusedByCheck(
    "a misspelt bond option",
    inventory({ h11: hostFile(11) }, `${infraEnvFile}  bond: { mode: 802.3ad, options: { lacp-rate: fast } }\n`),
  ),
  {
    title: "an image set that the installer would refuse to change is not sent",
    async observe(bench) {
      const instance = byHand("a", "ai").at(-1)!;
      const file = (spec = {}) => ({ "fleet/a.yaml": emitYaml(mergeJson(instance, { spec })!) });
      await bench.build(file());
      const spec = await written(bench, file({ clusterImageSetNameRef: "openshift-4.20.9" }), k.ClusterInstance);
      return spec.clusterImageSetNameRef === "openshift-4.20.9";
    },
    right: false,
    was: true,
  },
  {
    title: "a site is not ready before SiteConfig has seen its change",
    async observe(bench) {
      await bench.build(site());
      await bench.edit(site({}, { labels: { team: "b" } })).run("apply");
      return (await bench.status()).phase;
    },
    right: "pending",
    was: "ready",
  },
  {
    title: "a preparation that keeps failing is named",
    async observe(bench) {
      await setFaults(bench.hub, "h11", "prepare-fail");
      return /fail/i.test((await bench.edit({ ...twoHosts, ...assisted() }).apply()).message);
    },
    right: true,
    was: false,
  },
  {
    title: "a worker whose install is stuck can be released",
    async observe(bench) {
      await bench.build({ ...twoHosts, ...assisted() });
      await setFaults(bench.hub, "h12", "stall");
      await bench.edit(worker()).apply();
      await bench.edit(worker({ state: "absent" })).apply();
      return agentOf(bench, "h12").spec["clusterDeploymentName"]?.name;
    },
    right: undefined,
    was: "a",
  },
  {
    title: "an inventory is not ready while a host lacks its root disk",
    async observe(bench) {
      await bench.build(twoHosts);
      const message = "Requested installation disk is not part of the host's valid disks";
      bench.report(agentOf(bench, "h11"), { type: "SpecSynced", status: "False", reason: "InputError", message });
      return (await bench.status()).phase === "ready";
    },
    right: false,
    was: true,
  },
  {
    title: "plan says that a destroy powers an image-based server off",
    async observe(bench) {
      await bench.build(imageBased());
      return /powered off|keep running/.exec(
        (await bench.edit(imageBased({ state: "absent" })).run("plan")).stdout,
      )?.[0];
    },
    right: "powered off",
    was: "keep running",
  },
  {
    title: "plan says that a removed worker's disks are wiped",
    async observe(bench) {
      await bench.build(withWorker());
      return (await bench.edit(withWorker({ state: "absent" })).run("plan")).stdout.includes("wiped");
    },
    right: true,
    was: false,
  },
  {
    title: "a worker whose BMC Secret is only on the hub can be removed",
    async observe(bench) {
      const instance = byHand("a", "ai").at(-1)!;
      const [master] = instance.spec!["nodes"];
      const nodes = [
        master,
        { ...master, ...server(11), hostName: "w", role: "worker", bmcCredentialsName: { name: "w-bmc" } },
      ];
      const file = (annotations = {}) => ({
        "fleet/a.yaml": emitYaml(mergeJson(instance, { metadata: { annotations }, spec: { nodes } })!),
      });
      await bench.build(file());
      commit(bench.repository, file({ "slipway.dev/absent-nodes": "w" }));
      await bench.apply();
      return specOf(bench, k.ClusterInstance).nodes.length;
    },
    right: 1,
    was: 2,
  },
  {
    title: "two SSH keys reach a site as two lines",
    async observe(bench) {
      bench.edit(site()).put(credential({ "ssh-publickey": `${sshKey}\n${sshKey}\n` }));
      await bench.apply();
      return bench.hub.read(k.AgentClusterInstall, "a", "a").spec.sshPublicKey.trim().split("\n").length;
    },
    right: 2,
    was: 1,
  },
  {
    title: "the start of an install is no change to its AgentClusterInstall",
    async observe(bench) {
      await setFaults(bench.hub, "a", "stall");
      const hosts = inventory({ h11: hostFile(11), h12: hostFile(12), h13: hostFile(13) });
      bench.edit({ ...hosts, ...assisted({ ...vips, hosts: masters(3) }) });
      const hasStarted = () =>
        bench.hub.read(k.AgentClusterInstall, "a", "a")?.status?.debugInfo?.state === "installing";
      for (let round = 0; round < 10 && !hasStarted(); round++) await bench.run("apply").then(() => bench.hub.settle());
      const { clusters } = await bench.json("plan");
      return clusters.flatMap(({ writes }) => writes).some(({ kind }) => kind === "AgentClusterInstall");
    },
    right: false,
    was: true,
  },
  {
    title: "validations that list nothing are not given as the cause",
    async observe(bench) {
      await setFaults(bench.hub, "h11", "validation");
      await bench.edit({ ...twoHosts, ...assisted() }).apply();
      const message = "The cluster's validations are failing: ";
      bench.report(only(bench, k.AgentClusterInstall), {
        type: "Validated",
        status: "False",
        reason: "ValidationsFailing",
        message,
      });
      bench.report(agentOf(bench, "h11"), { type: "Validated", status: "True" });
      return (await bench.status()).message.includes(message.trim());
    },
    right: false,
    was: true,
  },
  {
    title: "apply takes an inventory as status names it",
    observe: async (bench) => (await bench.edit(twoHosts).run("apply", "inventory/rack")).code,
    right: 0,
    was: 1,
  },
];
