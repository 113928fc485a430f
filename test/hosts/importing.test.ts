import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { UserError } from "../../src/base/errors.ts";
import { readServers } from "../../src/hosts/csv/rows.ts";
import { readTable } from "../../src/hosts/csv/table.ts";
import { slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { bondedNetwork, filesIn, infraEnv, valuesIn } from "./repository.ts";

const sheet = `Name,Vendor,Serial Number,BMC IP,MAC Address,IP Address
h1,Dell Inc.,F54P1G3,198.51.100.1,52:54:00:0a:00:01,192.0.2.21
h2,HPE,MXQ302099S,198.51.100.2,52:54:00:0a:00:02,192.0.2.22
`;

const listing = (content: string | Buffer) => readServers(readTable(Buffer.from(content), "hosts.csv"), "hosts.csv");
const servers = (content: string | Buffer) => listing(content).servers.map((server) => ({ ...server, line: 0 }));
const macsAs = (spell: (digits: string) => string) =>
  sheet.replace(/52:54\S{12}/g, (mac) => spell(mac.replaceAll(":", "")));

describe("a spreadsheet", () => {
  it("gives each vendor's BMC its scheme and path", () => {
    expect(servers(sheet)).toMatchObject([
      {
        name: "h1",
        macs: ["52:54:00:0a:00:01"],
        addresses: ["192.0.2.21"],
        bmcAddress: "idrac-virtualmedia://198.51.100.1/redfish/v1/Systems/System.Embedded.1",
      },
      { serial: "MXQ302099S", bmcAddress: "redfish-virtualmedia://198.51.100.2/redfish/v1/Systems/1" },
    ]);
  });

  it.each(
    Object.entries({
      semicolons: `sep=;\r\n${sheet.replaceAll(",", ";").replaceAll("\n", "\r\n")}`,
      "UTF-16 with tabs": Buffer.from(`\ufeff${sheet.replaceAll(",", "\t")}`, "utf16le"),
      "Windows-1252": Buffer.from(`Lieferung März\n${sheet}`, "latin1"),
      "title rows and a total": `"Delivery 7, MAC list"\n,,,\n${sheet}\nTotal,2 servers,,,,\n`,
      "capitals and spaces": sheet.toUpperCase().replace("DELL INC.", "Dell Inc.").replaceAll(",", " , "),
      "invisible characters": sheet
        .replace("F54P1G3", "\u001b[1mF54P1G3\u001b[0m\0\u200b")
        .replace(" Inc", "\u00a0Inc"),
      "quoted cells": sheet.replace(/[^,\n]+/g, '"$&"'),
      "a repeated header": sheet.replace("h2", `${sheet.split("\n")[0]}\nh2`),
      "bare MACs": macsAs((digits) => digits.toUpperCase()),
      "Cisco's MACs": macsAs((digits) => digits.replace(/.{4}(?!$)/g, "$&.")),
      "MACs without leading zeros": sheet.replaceAll(":0", "-").replaceAll(":", "-"),
      "MACs kept as text": macsAs((digits) => `"=""${digits}"""`),
      "the BMC's own MAC": sheet.replace(/^(?=.)/gm, "02:00:00:00:00:09,").replace("02:00:00:00:00:09", "MAC (iDRAC)"),
    }),
  )("reads the same with %s", (_, content) => expect(servers(content)).toEqual(servers(sheet)));

  it.each([
    [sheet.replace("52:54:00:0a:00:02", "5.254E+11"), 'hosts.csv:3: MAC Address "5.254E+11" was turned into a number'],
    [sheet.replace("52:54:00:0a:00:02", ""), "hosts.csv:3: the row has no MAC"],
    [`title\n\n${sheet.replace(":02", ":01")}`, "hosts.csv:5: MAC 52:54:00:0a:00:01 is also on line 4"],
    [sheet.replace("Dell Inc.", "Dell, Inc."), "hosts.csv:2: the row has more cells"],
    [sheet.replace("HPE", '"HPE'), "hosts.csv:3: a quotation mark"],
    [sheet.replace("h1", "../../etc/passwd"), "hosts.csv:2: Name"],
    [sheet.replace("Vendor", "iLO IP"), "mean the same"],
    ["name,mac,labels\nh1,52:54:00:0a:00:01,pool={{x}}", "hosts.csv:2: labels"],
    ["name,serial\nh1,x", "no header row with a MAC column"],
    ["PK\x03\x04", "save its sheet as CSV"],
    [`mac\n${"x\n".repeat(10_001)}`, "more than 10000 rows"],
  ])("is refused, with the cause (%#)", (content, message) => expect(() => servers(content)).toThrow(message));

  it("gives labels, under a heading in any case", () => {
    const [server] = servers("MAC,LABEL:RACK,Labels\n52:54:00:0a:00:01,A1,pool = gpu; zone=b");
    expect(server?.labels).toEqual({ rack: "A1", pool: "gpu", zone: "b" });
  });

  it("shows no cell of a sheet that has passwords", () => {
    expect(() => servers("name,mac,password\nh1,hunter2hunter2,\n")).toThrow(/^hosts.csv:2: mac is not a MAC address/);
  });

  it("gives valid servers or a clear error, however it is damaged", () => {
    const piece = fc.oneof(
      fc.constantFrom(...'",;\t\n\r\0\ufeff=/.:@[ '.split("")),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(sheet.length), fc.nat(6), piece), { maxLength: 5 });
    const damaged = edits.map((all) =>
      all.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sheet),
    );
    const property = fc.property(
      fc.oneof(
        damaged,
        fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      ),
      (content) => {
        try {
          return servers(content).every(
            ({ name = "", macs }) => /^[a-z\d.-]*$/.test(name) && /^[\da-f:]{17}$/.test(macs[0]),
          );
        } catch (error) {
          return error instanceof UserError;
        }
      },
    );
    fc.assert(property, { seed: 5, numRuns: Number(process.env.SLIPWAY_TEST_FUZZ_RUNS ?? 2000) });
  });
});

describe("hosts import", () => {
  const run = (cwd: string) => slipway(["hosts", "import", "hosts.csv", "--inventory", "dc1"], { cwd });

  it("starts an inventory, copies no password, and changes nothing the second time", async () => {
    const cwd = folderWith({ "hosts.csv": sheet.replaceAll("\n", ",hunter2\n").replace("hunter2", "BMC Password") });
    const first = await run(cwd);
    const files = filesIn(cwd);
    expect(Object.keys(files)).toEqual([
      "hosts.csv",
      ...["h1", "h2", "infra-env"].map((name) => `inventory/dc1/${name}.yaml`),
    ]);
    expect(JSON.stringify([first, Object.values(files).slice(1)])).not.toContain("hunter2");
    expect(await run(cwd)).toMatchObject({ code: 0, stdout: expect.stringContaining("2 known") });
    expect(filesIn(cwd)).toEqual(files);
  });

  it("adds only what a file lacks, and reports what differs", async () => {
    const lacking = '# mine\r\nbootMac: "52:54:00:0A:00:01"';
    const differing = 'bootMac: "52:54:00:0a:00:02"\naddress: 192.0.2.99\n';
    const cwd = folderWith({
      "hosts.csv": sheet,
      "inventory/dc1/infra-env.yaml": infraEnv,
      "inventory/dc1/f54p1g3.yaml": lacking,
      "inventory/dc1/h2.yaml": differing,
    });
    expect(await run(cwd)).toMatchObject({ code: 1, stdout: expect.stringContaining("h2.yaml differs in address") });
    expect(filesIn(cwd)).toMatchObject({
      "inventory/dc1/f54p1g3.yaml": expect.stringContaining(`${lacking}\r\nhostname: h1\r\n`),
      "inventory/dc1/h2.yaml": differing,
    });
    expect(valuesIn(cwd, "inventory/dc1/f54p1g3.yaml").address).toBe("192.0.2.21");
  });

  it("extends a file through its link, and keeps its mode", async () => {
    const cwd = folderWith({
      "hosts.csv": sheet,
      "inventory/dc1/infra-env.yaml": infraEnv,
      "assets/h1.yaml": 'bootMac: "52:54:00:0a:00:01"\n',
    });
    const link = join(cwd, "inventory/dc1/h1.yaml");
    const target = join(cwd, "assets/h1.yaml");
    symlinkSync("../../assets/h1.yaml", link);
    chmodSync(target, 0o640);
    expect((await run(cwd)).code).toBe(0);
    expect(readFileSync(target, "utf8")).toContain("192.0.2.21");
    expect([lstatSync(link).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o640]);
  });

  it("keeps what each of two rows adds to one server", async () => {
    const cwd = folderWith({
      "hosts.csv": "mac,root disk,labels\n52:54:00:0a:00:01,/dev/sda,\n52:54:00:0a:00:02,,rack=r1\n",
      "inventory/dc1/infra-env.yaml": infraEnv + bondedNetwork,
      "inventory/dc1/h1.yaml": 'bootMac: "52:54:00:0a:00:01"\nbondMacs: ["52:54:00:0a:00:02"]\naddress: 192.0.2.21\n',
    });
    expect(await run(cwd)).toMatchObject({ code: 0, stdout: expect.stringContaining("2 updated") });
    expect(valuesIn(cwd, "inventory/dc1/h1.yaml")).toMatchObject({ rootDisk: "/dev/sda", labels: { rack: "r1" } });
  });

  it("writes nothing when one row would not compile", async () => {
    const files = {
      "hosts.csv": sheet.replace("192.0.2.22", "203.0.113.2"),
      "inventory/dc1/infra-env.yaml": infraEnv + bondedNetwork,
    };
    const cwd = folderWith(files);
    expect(await run(cwd)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("hosts.csv:3: address 203.0.113.2 is in none"),
    });
    expect(filesIn(cwd)).toEqual(files);
  });
});
