import { readdirSync, readFileSync } from "node:fs";
import { afterEach, describe, expect, it, vi } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { expandTargets } from "../../src/hosts/redfish/targets.ts";
import { slipway, startSlipway } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksProgram, lacksShared, sharedPath } from "../support/needs.ts";
import { type BmcOptions, login, macOf, makeCertificate, type RedfishTree, smallServer, startBmc } from "./bmc.ts";
import { bondedNetwork, filesIn, infraEnv, valuesIn } from "./repository.ts";

const lacksOpenssl = lacksProgram("openssl");
const certificate = lacksOpenssl ? undefined! : makeCertificate(folderWith());
const running: { stop(): void }[] = [];
afterEach(() => running.splice(0).forEach((bmc) => bmc.stop()));

async function bmcWith(tree: RedfishTree, options?: BmcOptions) {
  const bmc = await startBmc(tree, certificate, options);
  running.push(bmc);
  return bmc;
}

async function discover(cwd: string, addresses: string[], flags = ["--ca", certificate.file], env = login) {
  const result = await slipway(
    ["hosts", "discover", ...addresses, "--inventory", "dc1", "--format", "json", ...flags],
    { cwd, env },
  );
  return { ...result, hosts: result.stdout ? JSON.parse(result.stdout).hosts : undefined };
}

const span = (prefix: string, first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => `${prefix}:${(first + index).toString(16)}`);
const times = (amount: number, gigabytes: number) => Array<number>(amount).fill(gigabytes);
const supermicroTails = ["fb:22", "09:c2", "6a:9a", "67:6a", "dd:1a", "75:9a", "75:ba", "73:8a"];

const recorded = {
  "dell-poweredge-r750": {
    identity: ["Dell Inc.", "PowerEdge R750", "CNIVC0014M0388", "System.Embedded.1"],
    macs: [...span("70:b5:e8:f0:52", 0xdc, 0xdd), ...span("e4:3d:1a:13:27", 0xf0, 0xf1), "b8:3f:d2:90:97:c4"],
    disks: times(3, 1920),
    host: "f54p1g3",
    scheme: "idrac-virtualmedia",
  },
  "dmtf-public-rackmount1": {
    identity: ["Contoso", "3500", "437XR1138R2", "437XR1138R2"],
    up: ["12:44:6a:3b:04:11", "aa:bb:cc:dd:ee:00"],
    disks: [4000, 8000],
  },
  "hpe-proliant-dl360-gen12": {
    identity: ["HPE", "HPE ProLiant Compute DL360 Gen12 -- SIMULATED", "3M1D2V13TW", "1"],
    macs: span("58:a2:e1:48:93", 0xae, 0xaf),
    disks: times(2, 1600),
  },
  "hpe-proliant-dl380a-gen11": {
    identity: ["HPE", "ProLiant DL380a Gen11 -- SIMULATED", "2M2D2J00L4", "1"],
    up: span("58:a2:e1:03:96", 0xf2, 0xf3),
    disks: [...times(2, 1600), ...times(5, 6401)],
  },
  "hpe-proliant-dl385-gen10plus-v2": {
    identity: ["HPE", "ProLiant DL385 Gen10 Plus v2", "MXQ302099S", "1"],
    macs: span("50:7c:6f:11:f2", 0xa6, 0xa9),
    up: ["b8:3f:d2:d7:f7:4a"],
    infiniBand: ["88:e9:a4:87:42:c8", "88:e9:a4:80:9d:a2"],
    disks: [...times(2, 480), ...times(16, 6401)],
  },
  "lenovo-thinksystem-sr670-v2": {
    identity: ["Lenovo", "ThinkSystem SR670 V2", "J105958B", "1"],
    macs: span("00:62:0b:4c:28", 0x4e, 0x51),
    disks: [...times(2, 960), ...times(2, 7680)],
  },
  "nvidia-dgx-h100": {
    identity: ["NVIDIA", "DGXH100", "1662923610124", "DGX"],
    macs: ["5c:ff:35:fe:04:b1", ...span("6c:fe:54:41:15", 0x78, 0x79), "94:6d:ae:aa:2a:19"],
    up: ["a0:88:c2:82:6e:52"],
    disks: [...times(2, 1920), ...times(8, 3841)],
    host: "sn-1662923610124",
    scheme: "redfish",
  },
  "nvidia-gb200-nvl": {
    identity: ["NVIDIA", "GB200 NVL", "1583124820080", "System_0"],
    disks: [1920, ...times(8, 3841)],
  },
  "supermicro-sys-821ge-tnhr": {
    identity: ["Supermicro", "SYS-821GE-TNHR", "S889914X3710910", "1"],
    macs: [
      ...span("7c:c2:55:79:3f", 0x8e, 0x8f),
      "94:6d:ae:b2:b1:4e",
      ...supermicroTails.map((tail) => `94:6d:ae:91:${tail}`),
    ],
    disks: times(8, 7682),
  },
};

describe.skipIf(lacksOpenssl || lacksShared())("nine recorded BMCs", () => {
  it.each<BmcOptions>([{}, { basicOnly: true, expand: "ignores" }, { expand: "refuses" }])(
    "give the right answers with %j",
    async (options) => {
      const names = readdirSync(sharedPath("redfish")).filter((name) => name.endsWith(".json"));
      expect(names.map((name) => name.replace(".json", ""))).toEqual(Object.keys(recorded));
      const trees = names.map((name) => JSON.parse(readFileSync(sharedPath("redfish", name), "utf8")));
      const bmcs = await Promise.all(trees.map((tree) => bmcWith(tree, options)));
      const folder = folderWith();
      const { hosts } = await discover(
        folder,
        bmcs.map(({ address }) => address),
      );

      expect(hosts).toHaveLength(9);
      for (const [index, expected] of Object.values<RedfishTree>(recorded).entries()) {
        const { identity, macs = [], up = [], infiniBand = [], disks, scheme = "redfish-virtualmedia" } = expected;
        const { system, result, name: host, file, message } = hosts[index];
        const macsWhere = (keep: (nic: RedfishTree) => boolean) =>
          new Set(system.nics.filter(keep).map((nic: RedfishTree) => nic.mac));
        expect([system.manufacturer, system.model, system.serial, system.path]).toEqual(
          identity.with(3, `/redfish/v1/Systems/${identity[3]}`),
        );
        expect(macsWhere(() => true)).toEqual(new Set([...macs, ...up, ...infiniBand]));
        expect(macsWhere((nic) => nic.link === "up")).toEqual(new Set(up));
        expect(macsWhere((nic) => nic.infiniBand)).toEqual(new Set(infiniBand));
        expect(
          system.diskBytes.map((bytes: number) => Math.round(bytes / 1e9)).sort((a: number, b: number) => a - b),
        ).toEqual(disks);
        expect(system.virtualMedia).toBe(scheme !== "redfish");
        if (system.nics.length === 0) {
          expect([result, message]).toEqual(["failed", expect.stringContaining("lists no MAC")]);
          continue;
        }
        expect(host).toBe(expected.host ?? identity[2].toLowerCase());
        const values = valuesIn(folder, file);
        expect(values.bmc).toEqual({ address: `${scheme}://${bmcs[index]?.address}${system.path}` });
        expect(up.length > 0 ? up : macs).toContain(values.bootMac);
      }
      expect(readFleet({ directory: folder })).toMatchObject({ findings: [], inventories: [{ hosts: { length: 8 } }] });
      for (const { sessions, requests } of bmcs) {
        expect(sessions.size).toBe(0);
        expect(requests.filter(({ method, path }) => method !== "GET" && !path.includes("/Sessions"))).toEqual([]);
      }
    },
  );
});

describe.skipIf(lacksOpenssl)("hosts discover", () => {
  it("changes nothing the second time, even in a file that was renamed and edited", async () => {
    const { address } = await bmcWith(smallServer(1));
    const folder = folderWith();
    expect(await discover(folder, [address])).toMatchObject({ code: 0, hosts: [{ result: "added", name: "srv1" }] });
    expect(valuesIn(folder, "inventory/dc1/srv1.yaml").bootMac).toBe(macOf(1, 1));
    const edited = `# top of the rack\nbootMac: "${macOf(1, 0)}"\nlabels: {rack: a}\n`;
    writeFiles(folder, { "inventory/dc1/srv1.yaml": null, "inventory/dc1/r1-u40.yaml": edited });
    const before = filesIn(folder);
    expect(await discover(folder, [address])).toMatchObject({ code: 0, hosts: [{ result: "known", name: "r1-u40" }] });
    expect(filesIn(folder)).toEqual(before);
  });

  it("adds no server that another inventory, a retired host or a broken file declares", async () => {
    const bmcs = await Promise.all([1, 2, 3].map((number) => bmcWith(smallServer(number))));
    const folder = folderWith({
      "inventory/dc2/infra-env.yaml": infraEnv,
      "inventory/dc2/a.yaml": `bootMac: "${macOf(1)}"`,
      "inventory/dc2/b.yaml": `state: absent\nbootMac: "${macOf(2)}"`,
      "inventory/dc2/c.yaml": `bootMAC: "${macOf(3)}"`,
    });
    const before = filesIn(folder);
    const { hosts } = await discover(
      folder,
      bmcs.map(({ address }) => address),
    );
    expect(hosts).toMatchObject([
      { result: "known" },
      { result: "known" },
      { result: "failed", file: "inventory/dc2/c.yaml" },
    ]);
    expect(filesIn(folder)).toEqual(before);
  });

  it("reports a declared MAC that the server lacks, unless it is off", async () => {
    const bmcs = [await bmcWith(smallServer(1)), await bmcWith(smallServer(2, { PowerState: "Off" }))];
    const files = bmcs.map(({ address }, index) => [
      `inventory/dc1/h${index}.yaml`,
      `bmc: redfish://${address}\nbootMac: "${macOf(9, index)}"`,
    ]);
    const folder = folderWith({ "inventory/dc1/infra-env.yaml": infraEnv, ...Object.fromEntries(files) });
    const { code, hosts } = await discover(
      folder,
      bmcs.map(({ address }) => address),
    );
    expect(code).toBe(1);
    expect(hosts[0]).toMatchObject({
      result: "mismatch",
      message: expect.stringContaining(`declares MAC ${macOf(9)}, which`),
    });
    expect(hosts[1]).toMatchObject({ result: "known", warnings: [expect.stringContaining("powered off")] });
  });

  it("gives a bond its second port, and keeps apart servers with one serial number", async () => {
    const bmcs = await Promise.all([1, 2].map((number) => bmcWith(smallServer(number, { SerialNumber: "SAME1" }))));
    const folder = folderWith({ "inventory/dc1/infra-env.yaml": infraEnv + bondedNetwork });
    const { hosts } = await discover(
      folder,
      bmcs.map(({ address }) => address),
    );
    expect(hosts).toMatchObject([{ name: "same1" }, { result: "added", name: "host-525400000201" }]);
    expect(valuesIn(folder, hosts[0].file).bondMacs).toEqual([macOf(1, 0)]);
  });

  it.each<BmcOptions>([{}, { basicOnly: true }])("never sends a refused login again, with %j", async (options) => {
    const bmc = await bmcWith(smallServer(1), options);
    const result = await discover(folderWith(), [bmc.address], undefined, {
      ...login,
      SLIPWAY_BMC_PASSWORD: "mistyped",
    });
    expect(result).toMatchObject({
      code: 1,
      hosts: [{ result: "failed", message: expect.stringContaining("refused the login") }],
    });
    // Without sessions, the POST is turned away before its login is looked at.
    expect(bmc.requests.filter(({ hasLogin }) => hasLogin).map(({ method }) => method)).toEqual(
      options.basicOnly ? ["POST", "GET"] : ["POST"],
    );
    expect(result.stdout + result.stderr).not.toContain("mistyped");
  });

  it("sends no login to what is not Redfish", async () => {
    const printer = await bmcWith({ "/redfish/v1": { title: "a printer" } });
    const { hosts } = await discover(folderWith(), [printer.address]);
    expect(hosts[0].message).toContain("not a Redfish service");
    expect(printer.requests).toEqual([{ method: "GET", path: "/redfish/v1/", hasLogin: false }]);
  });

  it("asks nothing of a BMC whose certificate it cannot trust", async () => {
    const bmc = await bmcWith(smallServer(1));
    const other = makeCertificate(folderWith());
    for (const flags of [[], ["--ca", other.file], ["--pin", other.pin]]) {
      const { hosts } = await discover(folderWith(), [bmc.address], flags);
      expect(hosts[0].message).toContain(`--pin ${certificate.pin.replaceAll(":", "").toLowerCase()}`);
    }
    const byOtherName = await discover(folderWith(), [bmc.address.replace("127.0.0.1", "localhost")]);
    expect(byOtherName.hosts[0].message).toContain("ALTNAME");
    expect(bmc.requests).toEqual([]);
    for (const flags of [["--pin", certificate.pin], ["--insecure"]]) {
      const folder = folderWith();
      expect((await discover(folder, [bmc.address], flags)).code).toBe(0);
      expect(valuesIn(folder, "inventory/dc1/srv1.yaml").bmc).toMatchObject({ verifyCertificate: false });
    }
  });

  it("follows no link or redirect to another host", async () => {
    const other = await bmcWith(smallServer(2));
    const elsewhere = `//${other.address}/redfish/v1/Systems/1/Processors`;
    const tree = smallServer(1, { Processors: { "@odata.id": elsewhere } });
    tree["/redfish/v1"].Links.Sessions["@odata.id"] = `https:${elsewhere}`;
    const bmc = await bmcWith(tree, {
      intercept: ({ url }, response) =>
        url?.includes("SimpleStorage") && response.writeHead(307, { location: elsewhere }).end(),
    });
    const { hosts } = await discover(folderWith(), [bmc.address]);
    expect(hosts[0]).toMatchObject({
      result: "added",
      warnings: expect.arrayContaining(["a link to another host was not followed"]),
    });
    expect(other.requests).toEqual([]);
  });

  it("reads every page of a collection that leads back to itself, and waits out a busy BMC", async () => {
    const tree = smallServer(1);
    const path = "/redfish/v1/Systems/1/EthernetInterfaces";
    tree[`${path}?page=2`] = { ...tree[path], "Members@odata.nextLink": path };
    tree[path] = { Members: tree[path].Members.slice(0, 1), "Members@odata.nextLink": `${path}?page=2` };
    let busy = 1;
    const bmc = await bmcWith(tree, {
      intercept: ({ url }, response) =>
        url === path && busy-- > 0 && response.writeHead(503, { "retry-after": 1 }).end(),
    });
    expect((await discover(folderWith(), [bmc.address])).hosts[0].system.nics).toMatchObject([
      { mac: macOf(1, 0) },
      { mac: macOf(1, 1) },
    ]);
  });

  it("asks again when a connection drops, but not with a login that is yet unproven", async () => {
    const droppingOnce = (part: string): BmcOptions => {
      let drops = 1;
      return { intercept: ({ url, socket }) => url?.includes(part) && drops-- > 0 && socket.destroy() };
    };
    const bmcs = [
      await bmcWith(smallServer(1), droppingOnce("Processors")),
      await bmcWith(smallServer(2), droppingOnce("Sessions")),
    ];
    const { hosts } = await discover(
      folderWith(),
      bmcs.map(({ address }) => address),
    );
    expect(hosts).toMatchObject([{ result: "added", system: { cores: 16 } }, { result: "failed" }]);
    expect(bmcs[1]?.requests.filter(({ hasLogin }) => hasLogin)).toHaveLength(1);
  });

  it("names each failure, and still adds the others", async () => {
    const good = await bmcWith(smallServer(1));
    const hung = await bmcWith({}, { intercept: () => true });
    const gone = await bmcWith({});
    gone.stop();
    const { code, hosts } = await discover(
      folderWith(),
      [hung.address, good.address, gone.address],
      ["--insecure", "--timeout", "6s"],
    );
    expect(code).toBe(1);
    expect(hosts.map((host: RedfishTree) => host.message ?? host.result)).toEqual([
      expect.stringContaining("no answer in 6s"),
      "added",
      "the connection was refused",
    ]);
  });

  it("closes its sessions and writes nothing when it is interrupted", async () => {
    const bmc = await bmcWith(smallServer(1), { delay: 300 });
    const cwd = folderWith();
    const { child, finished } = startSlipway(["hosts", "discover", bmc.address, "--inventory=dc1", "--insecure"], {
      cwd,
      env: login,
    });
    await vi.waitFor(() => expect(bmc.sessions.size).toBe(1), 60_000);
    child.kill("SIGINT");
    expect([(await finished).code, bmc.sessions.size, filesIn(cwd)]).toEqual([1, 0, {}]);
  });

  it("keeps a hostile serial number and model as text", async () => {
    const serial = '../../x"\nstate: absent\u001b[2J';
    const model = "{{ secret }}\n# $(id) \u009b31m";
    const bmc = await bmcWith(smallServer(1, { SerialNumber: serial, Model: model }));
    const cwd = folderWith();
    const found = await slipway(["hosts", "discover", bmc.address, "--inventory=dc1", "--insecure"], {
      cwd,
      env: login,
    });
    const listed = await slipway(["hosts", "list"], { cwd });
    expect(Object.keys(filesIn(cwd))).toEqual(["inventory/dc1/infra-env.yaml", "inventory/dc1/x-state-absent-2j.yaml"]);
    expect(Object.keys(valuesIn(cwd, "inventory/dc1/x-state-absent-2j.yaml"))).toEqual(["bmc", "bootMac", "hardware"]);
    expect(listed.stdout).toContain("{{ secret }} # $(id)");
    expect((found.stdout + listed.stdout).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });

  it("refuses wrong usage before it sends anything", async () => {
    const bmc = await bmcWith(smallServer(1));
    const attempts: [string[], string, typeof login?][] = [
      [["--inventory=../x"], "--inventory takes a name"],
      [["--pin=abc"], "64 hexadecimal digits"],
      [[`http://${bmc.address}`], "in the clear"],
      [[], "SLIPWAY_BMC_PASSWORD", { ...login, SLIPWAY_BMC_PASSWORD: "" }],
    ];
    for (const [flags, message, env] of attempts) {
      expect(await discover(folderWith(), [bmc.address], flags, env)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(message),
      });
    }
    expect(bmc.requests).toEqual([]);
  });
});

describe("addresses to discover", () => {
  const hostsOf = (...operands: string[]) =>
    expandTargets(operands).map(({ origin }) => origin.replace("https://", ""));

  it.each([
    ["192.0.2.0/30", ["192.0.2.1", "192.0.2.2"]],
    ["192.0.2.9/32", ["192.0.2.9"]],
    ["192.0.2.255-192.0.3.0", ["192.0.2.255", "192.0.3.0"]],
    ["192.0.2.7-8,192.0.2.8", ["192.0.2.7", "192.0.2.8"]],
    ["2001:db8::a-2001:db8::b", ["[2001:db8::a]", "[2001:db8::b]"]],
    ["[2001:db8::1]:8443", ["[2001:db8::1]:8443"]],
    ["https://BMC-1.example.com/redfish/v1/", ["bmc-1.example.com"]],
  ])("reads %s", (operand, expected) => expect(hostsOf(operand)).toEqual(expected));

  it.each([
    "192.0.2.010",
    "192.2",
    "0x7f.1",
    "192.0.2.9-3",
    "192.0.2.1/33",
    "192.0.2.1:70000",
    "a b/c",
    "user:pw@192.0.2.1",
  ])("refuses %s", (operand) => {
    expect(() => hostsOf(operand)).toThrow(/is not|no login/);
  });

  it("refuses more than its cap at once", () => {
    expect(() => hostsOf("2001:db8::/64")).toThrow("past 4096 addresses");
    expect(hostsOf("198.18.0.0/20")).toHaveLength(4094);
  });
});
