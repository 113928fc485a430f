import { describe, expect, test } from "vitest";
import { host, pullSecret, releaseImage, sshKey } from "../support/sites.ts";
import { both, filesOf, findingsIn, mistakes, replace, set, setHost, single } from "./cases.ts";

const all = "ICABHVN";
const metal = "ICABN";
const standalone = "CABN";
const config = (change) => (one) => void change(one.hosts[1].config, one.hosts[1]);
const address = (changes) => config((each) => Object.assign(each.interfaces[0].ipv4.address[0], changes));
const route = (changes) => config((each) => Object.assign(each.routes.config[0], changes));
const roles =
  (...names) =>
  (one) =>
    void (one.hosts = names.map((role, index) => host(1, index, role)));
const bmc = (text) => setHost({ bmc: text });
const pool = (spec) => set({ pools: { workers: spec } });
const dhcp = (one) => one.hosts.forEach((each) => delete each.config);
const layer = (values) => () => ({
  "values/common.yaml": values,
  edit: (text) => `${text}valueFiles: [common.yaml]\n`,
});
const poolRelease = (version) => (one) => {
  one.hypershift = { nodePoolConfigs: [{ name: "worker", imageSet: releaseImage(version) }] };
  one.pools = { workers: { replicas: 2, releaseImage: releaseImage(version) } };
};
const disable =
  (...disabled) =>
  (one) =>
    void (one.hypershift = { capabilities: { disabled } });
const dualStack = {
  cluster: [
    { cidr: "10.128.0.0/14", hostPrefix: 23 },
    { cidr: "fd01::/48", hostPrefix: 64 },
  ],
};
const dualMachine = { machine: ["10.0.1.0/24", "2001:db8::/64"] };

describe("keys and values", () => {
  mistakes([
    ["a misspelt host key", metal, setHost({ spec: { rootDeviceHint: {} } }), /error\[unknown-key].*rootDeviceHint:/],
    [
      "a misspelt root device hint",
      standalone,
      both(single, replace("deviceName", "devicename")),
      /error\[.*devicename/,
    ],
    ["a misspelt cluster key", "ICABHN", set({ spec: { netwroking: {} } }), /error\[unknown-key].*netwroking/],
    ["a misspelt pool key", "H", pool({ replicas: 2, replica: 3 }), /error\[unknown-key].*replica:/],
    ["a misspelt root device hint", "I", replace("deviceName", "devicename"), /error\[.*devicename/],
    ["a repeated key", all, replace(/^( *baseDomain: .*\n)/m, "$1$1"), /error\[duplicate-key].*baseDomain/],
    ["a version that is a number", "ABHV", replace(/^version: .*/m, "version: 4.20"), /error\[.*version: 4.20$/],
    ["an OS version that is a number", "I", set({ hypershift: { osImageVersion: 4.2 } }), /error\[.*osImageVersion/],
    ["a label that is a boolean", all, set({ labels: { gpu: true } }), /error\[.*gpu: true/],
    ["a node label that is a boolean", "H", pool({ replicas: 2, nodeLabels: { gpu: true } }), /error\[.*gpu: true/],
    ["a label with a blank", all, set({ labels: { team: "data science" } }), /error\[.*data science/],
    ["a placeholder BMC", metal, bmc("redfish-virtualmedia://<bmc_ip>/redfish/v1/Systems/1"), /error\[.*<bmc_ip>/],
    ["a placeholder domain", all, set({ baseDomain: "<base_domain>" }), /error\[.*<base_domain>/],
    ["a placeholder key", "IC", set({ sshKey: "ssh-rsa ..." }), /error\[placeholder].*ssh-rsa/],
    ["a key without its type", "IC", set({ sshKey: sshKey.slice(12) }), /error\[invalid-ssh-key]/],
    ["a key cut short", "IC", set({ sshKey: sshKey.slice(0, 60) }), /warning\[damaged-ssh-key]/],
    ["a name with capitals", "ICABHV", set({ name: "Site_1", namespace: "site-1" }), /error\[invalid-(name|value)]/],
    ["a name of 31 characters", "ABHV", set({ name: "a".repeat(31) }), /error\[invalid-name].*revision/],
    ["a name of 32 characters", "I", set({ name: "a".repeat(32) }), /error\[invalid-name].*name: a/],
    ["a name of 64 characters", "C", set({ name: "a".repeat(64) }), /error\[invalid-(name|value)].*aaa/],
    ["a domain with an underscore", all, set({ baseDomain: "dc_1.example.com" }), /error\[.*dc_1/],
    ["a namespace that is not the cluster's", "C", set({ namespace: "sites" }), /error\[namespace-mismatch].*sites/],
    ["an NTP source that is a URL", "ICABN", set({ ntp: ["ntp://time.example.com"] }), /error\[.*ntp:/],
    ["an unknown hub", "ICABHV", set({ hub: "hub-b" }), /error\[unknown-hub].*hub-b/],
    ["a missing layer", "ABHV", replace(/$/, "valueFiles: [gone.yaml]\n"), /error\[missing-layer].*gone/],
    ["a version in a layer", "ABHV", layer({ version: "4.20.8" }), /error\[.*values\/common.yaml: version/],
    ["an unknown state", "ABHV", set({ state: "deleted" }), /error\[.*deleted/],
    ["install without a hub", "ABHV", replace(/^hub: .*\n/m, ""), /error\[.*install:/],
    ["no version", "ABHV", set({ version: undefined }), /error\[missing-key]/],
    ["no base domain", "ABHV", set({ baseDomain: undefined }), /error\[missing-key]/],
    ["no region", "V", set({ platform: { aws: {} } }), /error\[missing-key].*aws/],
    ["a block of another engine", "V", replace("engine: hive", "platform: KubeVirt"), /error\[.*hive:/],
    [
      "two cloud platforms",
      "V",
      set({ platform: { aws: { region: "a" }, gcp: { region: "b", projectID: "c" } } }),
      /error/,
    ],
    ["an older channel", "ABHVN", set({ channel: "stable-4.19" }), /error\[channel-behind-version].*stable-4.19/],
    [
      "overrides that are not JSON",
      "CA",
      set({ spec: { installConfigOverrides: '{"fips":true,}' } }),
      /error\[invalid-override]/,
    ],
    [
      "Ignition that is not JSON",
      "CAB",
      setHost({ spec: { ignitionConfigOverride: "{" } }),
      /error\[invalid-override]/,
    ],
    [
      "installer arguments as words",
      "CAB",
      setHost({ spec: { installerArgs: "--copy-network" } }),
      /error\[invalid-override]/,
    ],
    [
      "an unknown installer flag",
      "CAB",
      setHost({ spec: { installerArgs: '["--karg"]' } }),
      /error\[invalid-override]/,
    ],
    [
      "a proxy without a scheme",
      all,
      set({ proxy: { httpProxy: "proxy.example.com:3128" } }),
      /error\[invalid-proxy].*httpProxy/,
    ],
    ["a wildcard in noProxy", all, set({ proxy: { noProxy: "*.example.com" } }), /error\[invalid-proxy].*noProxy/],
    ["a pull secret cut short", "I", set({ pullSecret: pullSecret.slice(0, -2) }), /error\[invalid-pull-secret]/],
    ["a pull secret with no registry", "I", set({ pullSecret: '{"auths":{}}' }), /error\[invalid-pull-secret]/],
    [
      "a login with no password",
      "I",
      set({ pullSecret: '{"auths":{"a":{"auth":"dXNlcg=="}}}' }),
      /error\[invalid-pull-secret]/,
    ],
  ]);

  test("inline secrets are each warned of", () => {
    expect(findingsIn(filesOf("I"))).toEqual([
      ...Array(3).fill(expect.stringMatching(/warning\[inline-secret].*password/)),
      expect.stringMatching(/warning\[inline-secret].*pullSecret/),
    ]);
  });
});

describe("a missing setting is reported at the cluster type that needs it", () => {
  mistakes([
    ["VIPs", "CA", set({ clusterType: "HighlyAvailable", api: [], ingress: [] }), /missing-vip.*clusterType/],
    ["a machine network", "CA", both(single, set({ clusterType: "SNO", machine: [] })), /missing-machine.*clusterType/],
  ]);
});

describe("hosts", () => {
  const sameMac = (one) => void Object.assign(one.hosts[1], { mac: one.hosts[0].mac, nics: one.hosts[0].nics });
  const sameBmc = "idrac-virtualmedia+https://BMC-1-0.example.com:443/redfish/v1/Systems/1/";
  const addNic = (name, macAddress) =>
    config((each, own) => {
      each.interfaces.push({ name, type: "ethernet", state: "up" });
      if (macAddress) own.nics.push({ name, macAddress });
    });
  const vlan = { name: "bond9.40", type: "vlan", state: "up", vlan: { "base-iface": "bond9", id: 40 } };
  mistakes([
    ["a MAC of five octets", metal, setHost({ mac: "02:00:00:00:01" }), /error\[.*"02:00:00:00:01"/],
    ["a malformed interface MAC", metal, setHost({ nics: [{ name: "eno1", macAddress: "02-00" }] }), /error\[.*02-00/],
    ["two hosts with one MAC", metal, sameMac, /error\[duplicate-mac].*boot/],
    ["two hosts with one BMC", metal, bmc(sameBmc), /error\[duplicate-bmc].*BMC-1-0/],
    ["one BMC with and without its system", metal, bmc("ipmi://bmc-1-0.example.com"), /error\[duplicate-bmc].*ipmi/],
    ["two hosts with one name", "IC", setHost({ name: "s1-n0" }), /error\[duplicate-hostname].*s1-n0/],
    ["two hosts with one hostname", "N", setHost({ spec: { hostname: "s1-n0" } }), /error\[duplicate-hostname].*s1-n0/],
    ["a host name with capitals", "ICAB", setHost({ name: "Node_1" }), /error\[invalid-hostname].*Node_1/],
    [
      "a host name of 64 characters",
      "ICAB",
      setHost({ name: `${"a".repeat(52)}.example.com` }),
      /error\[invalid-hostname]/,
    ],
    ["a host called localhost", metal, setHost({ name: "localhost" }), /error\[invalid-hostname]/],
    ["an unknown BMC scheme", metal, bmc("redfish-virtual-media://192.0.2.9/x"), /error\[.*virtual-media/],
    ["a BMC at an impossible address", metal, bmc("redfish-virtualmedia://192.0.2.300/x"), /error\[.*300/],
    [
      "a manager's path",
      metal,
      bmc("redfish-virtualmedia://192.0.2.9/redfish/v1/Managers/1"),
      /error\[invalid-bmc-address]/,
    ],
    [
      "a Dell with the generic scheme",
      metal,
      bmc("redfish-virtualmedia://192.0.2.9/redfish/v1/Systems/System.Embedded.1"),
      /warning\[bmc-driver-mismatch]/,
    ],
    ["IPMI", metal, bmc("ipmi://192.0.2.9"), /warning\[bmc-without-virtual-media]/],
    ["a BMC without a scheme", metal, bmc("192.0.2.9:6230"), /warning\[bmc-without-virtual-media]/],
    ["a disk by its id", metal, setHost({ disk: "/dev/disk/by-id/wwn-1" }), /error\[invalid-root-device].*by-id/],
    ["a disk by its kernel name", metal, setHost({ disk: "/dev/sda" }), /warning\[unstable-root-device].*sda/],
    [
      "a boot MAC on no interface",
      metal,
      setHost({ mac: "02:99:00:00:00:01" }),
      /warning\[boot-mac-not-configured].*02:99/,
    ],
    ["an ethernet interface without a MAC", "I", addNic("eno2"), /error\[.*eno2/],
    ["two interfaces with one MAC", metal, addNic("eno2", host(1, 1).mac), /error\[invalid-interface-map]/],
    [
      "two mapped interfaces with one name",
      "CAN",
      addNic("eno1", "02:99:00:00:00:01"),
      /error\[invalid-interface-map].*eno1/,
    ],
    ["an eth0 that is not mapped", standalone, addNic("eth0"), /error\[invalid-interface-map].*eth0/],
    ["a route through no interface", metal, route({ "next-hop-interface": "eth7" }), /error\[unknown-interface].*eth7/],
    [
      "a VLAN on no interface",
      metal,
      config((each) => each.interfaces.push(vlan)),
      /error\[unknown-interface].*base-iface/,
    ],
    [
      "a gateway in another subnet",
      metal,
      route({ "next-hop-address": "10.9.9.1" }),
      /error\[unreachable-gateway].*10.9.9.1/,
    ],
    ["no routes", metal, config((each) => delete each.routes), /error\[missing-default-route]/],
    ["no default route", metal, route({ destination: "10.7.0.0/16" }), /error\[missing-default-route].*10.7/],
    ["no DNS server", metal, config((each) => delete each["dns-resolver"]), /warning\[missing-dns-server]/],
    ["two hosts with one address", metal, address({ ip: "10.0.1.20" }), /error\[duplicate-address].*10.0.1.20/],
    ["a malformed address", metal, address({ ip: "10.0.1.256" }), /error\[invalid-address].*256/],
    ["a prefix length of 33", metal, address({ "prefix-length": 33 }), /error\[invalid-address].*33/],
    [
      "a host outside the machine network",
      metal,
      address({ ip: "10.9.9.21" }),
      /error\[address-outside-network].*10.9.9.21/,
    ],
    ["a role that names no pool", "I", setHost({ pool: "workers" }), /error\[.*role: workers/],
    [
      "a claim on no host",
      "N",
      (one) => void (one.claims = [...one.hosts, { name: "s1-n9", role: "worker" }]),
      /error\[unknown-host].*n9/,
    ],
  ]);
});

describe("networks", () => {
  const pods = (cidr, hostPrefix = 23) => set({ cluster: [{ cidr, hostPrefix }] });
  mistakes([
    ["a malformed CIDR", all, set({ service: ["172.30.0.0"] }), /error\[invalid-cidr].*172.30.0.0/],
    ["host bits set", all, set({ machine: ["10.0.1.20/24"] }), /error\[invalid-cidr].*10.0.1.20/],
    [
      "a machine network that holds nothing",
      metal,
      set({ machine: ["10.9.9.0/24"] }),
      /error\[address-outside-network].*10.9.9.0/,
    ],
    ["services inside the pod network", all, set({ service: ["10.129.0.0/16"] }), /error\[network-overlap].*10.129/],
    ["pods around the machine network", all, pods("10.0.0.0/14"), /error\[network-overlap].*10.0.0.0/],
    [
      "services inside the default pod network",
      "CABN",
      set({ cluster: [], service: ["10.129.0.0/16"] }),
      /error\[network-overlap]/,
    ],
    ["OVN's join subnet", all, pods("100.64.0.0/14"), /error\[reserved-network].*100.64/],
    ["OVN's transit subnet", all, set({ service: ["100.88.0.0/16"] }), /error\[reserved-network].*100.88/],
    ["the advertise address", "IH", set({ service: ["172.20.0.0/16"] }), /error\[advertise-address-overlap].*172.20/],
    ["under 128 addresses a node", all, pods("10.128.0.0/14", 26), /error\[network-too-small].*hostPrefix/],
    ["fewer blocks than nodes", all, pods("10.128.0.0/23"), /error\[network-too-small].*hostPrefix/],
    ["a tiny service network", standalone, set({ service: ["172.30.0.0/26"] }), /error\[network-too-small].*172.30/],
    ["one network of another family", all, set({ service: ["fd02::/112"] }), /error\[ip-family-mismatch].*fd02/],
    [
      "one dual-stack network",
      all,
      set({ service: ["172.30.0.0/16", "fd02::/112"] }),
      /error\[ip-family-mismatch].*172.30/,
    ],
    [
      "families in another order",
      all,
      set({ ...dualStack, ...dualMachine, service: ["fd02::/112", "172.30.0.0/16"] }),
      /error\[ip-family-mismatch].*fd02/,
    ],
    [
      "dual stack without a machine network",
      standalone,
      set({ ...dualStack, machine: [], service: ["172.30.0.0/16", "fd02::/112"] }),
      /error\[ip-family-mismatch]/,
    ],
    [
      "two machine networks",
      standalone,
      set({ machine: ["10.0.1.0/24", "10.0.2.0/24"] }),
      /warning\[several-machine-networks]/,
    ],
    [
      "an API VIP outside the machine network",
      standalone,
      set({ api: ["10.9.9.5"] }),
      /error\[address-outside-network].*10.9.9.5/,
    ],
    ["a broadcast VIP", metal, set({ ingress: ["10.0.1.255"] }), /error\[address-outside-network].*255/],
    [
      "an ingress VIP outside the machine network",
      "ICABHN",
      set({ ingress: ["10.9.9.6"] }),
      /error\[address-outside-network].*10.9.9.6/,
    ],
    [
      "an ingress VIP outside the hosts' subnet",
      metal,
      set({ machine: [], ingress: ["10.9.9.6"] }),
      /error\[address-outside-network].*10.9.9.6/,
    ],
    ["a VIP with a prefix length", "ICABHN", set({ api: ["10.0.1.5/24"] }), /error\[invalid-address].*10.0.1.5/],
    ["equal VIPs", "ICABHN", set({ ingress: ["10.0.1.5"] }), /error\[duplicate-address].*10.0.1.5/],
    ["a VIP that a host has", metal, set({ ingress: ["10.0.1.21"] }), /error\[duplicate-address].*- "?10.0.1.21/],
    ["no ingress VIP", metal, set({ ingress: [] }), /error\[missing-vip].*10.0.1.5/],
    [
      "no VIPs",
      metal,
      set({ api: [], ingress: [] }),
      /error\[missing-vip].* (baremetal|spec|clusterInstance|siteconfig|assisted):/,
    ],
    [
      "more API than ingress VIPs",
      metal,
      both(
        dhcp,
        set({
          ...dualStack,
          ...dualMachine,
          service: ["172.30.0.0/16", "fd02::/112"],
          api: ["10.0.1.5", "2001:db8::5"],
        }),
      ),
      /error\[missing-vip]/,
    ],
    ["two API VIPs of one family", metal, set({ api: ["10.0.1.5", "10.0.1.7"] }), /error\[too-many-vips].*10.0.1.7/],
    ["VIPs on a single node", standalone, roles("master"), /error\[unexpected-vip].*10.0.1.5/],
    ["VIPs on platform None", "CAN", set({ spec: { platformType: "None" } }), /error\[unexpected-vip].*10.0.1.5/],
    [
      "a single node without a machine network",
      standalone,
      both(single, set({ machine: [] })),
      /error\[missing-machine-network].* (spec|clusterInstance|siteconfig|assisted):/,
    ],
  ]);
});

describe("topology and releases", () => {
  const arbiter = roles("master", "master", "arbiter");
  const mirrors = (source) => [{ source, mirrors: ["mirror.example.com/release"] }];
  const hostnames = "  services:\n    APIServer: {type: LoadBalancer, loadBalancer: {hostname: 10.0.1.5}}\n";
  mistakes([
    ["two masters", standalone, roles("master", "master", "worker"), /error\[control-plane-count].*s1-n0/],
    [
      "four masters before 4.18",
      standalone,
      both(roles(...Array(4).fill("master")), set({ version: "4.17.9" })),
      /error\[control-plane-count]/,
    ],
    ["three masters in an SNO", "CA", set({ clusterType: "SNO" }), /error\[control-plane-count].*SNO/],
    [
      "one master in a highly available cluster",
      "CA",
      both(roles("master"), set({ clusterType: "HighlyAvailable" })),
      /error\[control-plane-count].*Highly/,
    ],
    [
      "an arbiter in another type of cluster",
      "CA",
      both(arbiter, set({ clusterType: "HighlyAvailable" })),
      /error\[unexpected-arbiter].*role: arbiter/,
    ],
    [
      "an arbiter before 4.19",
      standalone,
      both(arbiter, set({ version: "4.18.9", clusterType: "HighlyAvailableArbiter" })),
      /error\[unexpected-arbiter]/,
    ],
    [
      "an image-based install of three nodes",
      "CAB",
      set({ templates: "ibi", api: [], ingress: [], cluster: [], service: [] }),
      /error\[image-based-multi-node].*(ibi|templateRefs)/,
    ],
    ["more replicas than hosts", "I", set({ replicas: 4 }), /error\[not-enough-hosts].*replicas/],
    ["settings for no pool", "I", set({ hypershift: { nodePoolConfigs: [{ name: "wroker" }] } }), /warning\[.*wroker/],
    ["a pool ahead of its control plane", "IH", poolRelease("4.20.9"), /error\[pool-version-skew].*4.20.9/],
    ["a pool four minors behind", "IH", poolRelease("4.16.1"), /error\[pool-version-skew].*4.16.1/],
    [
      "mirror lists that disagree",
      "I",
      set({ spec: { imageDigestSources: mirrors("a.example.com"), imageContentSources: mirrors("b.example.com") } }),
      /warning\[.*Sources/,
    ],
    ["a console without ingress", "I", disable("Ingress"), /error\[console-needs-ingress].*Ingress/],
    [
      "a console without ingress",
      "H",
      set({ spec: { capabilities: { disabled: ["Ingress"] } }, ingress: [] }),
      /error\[console-needs-ingress]/,
    ],
    ["an address for a host name", "H", replace(/$/, hostnames), /error\[invalid-service-hostname]/],
    [
      "replicas from a layer and autoscaling",
      "H",
      both(pool({ autoScaling: { min: 1, max: 3 } }), layer({ install: { nodePools: { workers: { replicas: 2 } } } })),
      /error\[invalid-pool-size] fleet.*autoScaling/,
    ],
    ["a minimum above the maximum", "H", pool({ autoScaling: { min: 4, max: 3 } }), /error\[invalid-pool-size].*min/],
    ["a pool without replicas", "H", pool({}), /warning\[pool-without-replicas].*workers/],
    ["a hosted release before 4.14", "IH", set({ version: "4.13.9" }), /error\[unsupported-release].*4.13.9/],
    ["OpenShiftSDN", "ICAH", set({ networkType: "OpenShiftSDN" }), /error\[unsupported-network-type].*SDN/],
    [
      "destroying a protected cluster",
      "ABHV",
      both(set({ state: "absent" }), replace(/$/, "protected: true\n")),
      /error\[protected-cluster].*absent/,
    ],
  ]);
});

describe("what is valid raises nothing", () => {
  const onLink = config((each) => {
    each.interfaces[0].ipv4.address[0]["prefix-length"] = 32;
    each.routes.config.push({ destination: "10.0.1.1/32", "next-hop-interface": "eno1" });
  });
  const undeclaredPorts = config((each, own) => {
    Object.assign(each.interfaces[0], {
      name: "bond0",
      type: "bond",
      "link-aggregation": { mode: "802.3ad", port: ["eth0"] },
    });
    each.routes.config[0]["next-hop-interface"] = "bond0";
    own.nics[0].name = "eth0";
  });
  const secondary = config((each, own) => {
    each.interfaces.push({
      name: "eno2",
      type: "ethernet",
      ipv4: { enabled: true, address: [{ ip: "192.168.7.2", "prefix-length": 24 }] },
    });
    own.nics.push({ name: "eno2", macAddress: "02:99:00:00:00:01" });
  });
  const movedJoin = {
    operatorConfiguration: {
      clusterNetworkOperator: { ovnKubernetesConfig: { ipv4: { internalJoinSubnet: "100.99.0.0/16" } } },
    },
  };
  mistakes([
    ["the site as it is", all, () => {}],
    ["DHCP", metal, dhcp],
    ["a single node", standalone, single],
    [
      "an image-based single node",
      "CAB",
      both(single, set({ templates: "ibi", machine: [], cluster: [], service: [] })),
    ],
    ["five masters", standalone, roles(...Array(5).fill("master"))],
    [
      "two masters and an arbiter",
      standalone,
      both(roles("master", "master", "arbiter"), set({ clusterType: "HighlyAvailableArbiter" })),
    ],
    ["platform None without VIPs", "CAN", set({ spec: { platformType: "None" }, api: [], ingress: [] })],
    ["no machine network on three nodes", all, set({ machine: [] })],
    ["a hosted API in another subnet", "IH", set({ api: ["192.0.2.10"] })],
    ["no ingress and no console", "I", both(disable("Ingress", "Console"), set({ ingress: [] }))],
    ["a pool three minors behind", "IH", poolRelease("4.17.1")],
    ["a pool without a size on platform None", "H", set({ platform: "None", pools: { workers: {} } })],
    ["a channel ahead", "ABHVN", set({ channel: "eus-4.22" })],
    ["a gateway that a route puts on the link", metal, onLink],
    ["bond ports that are mapped and not declared", standalone, undeclaredPorts],
    ["a second interface outside the machine network", metal, secondary],
    ["a join subnet that was moved away", "H", set({ service: ["100.64.0.0/16"], spec: movedJoin })],
    ["a name of 31 characters", "IC", set({ name: "a".repeat(31) })],
    ["an absent cluster, whatever it says", "ICABHV", set({ state: "absent", service: ["10.129.0.0/16"] })],
  ]);
});
