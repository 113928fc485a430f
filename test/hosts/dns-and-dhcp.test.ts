import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parseYaml } from "../../src/repo/yaml.ts";
import { slipway, start } from "../support/cli.ts";
import { type Files, folderWith, writeFiles } from "../support/files.ts";
import { findProgram, lacksProgram } from "../support/needs.ts";
import { assistedCluster, bondedNetwork, hostFile, hubFile, infraEnv } from "./repository.ts";

const repository: Files = {
  ...hubFile,
  "inventory/dc1/infra-env.yaml": infraEnv + bondedNetwork,
  ...Object.fromEntries(
    [1, 2, 3, 4].map((n) => [`inventory/dc1/h${n}.yaml`, hostFile(n, `address: [192.0.2.2${n}, "2001:db8::2${n}"]`)]),
  ),
  "inventory/lab/infra-env.yaml": `${infraEnv}domain: lab.example.org`,
  "inventory/lab/spare.yaml": hostFile(5, "address: 203.0.113.5"),
  "fleet/bm.yaml": assistedCluster({ h1: "master", h2: "master", h3: "master" }).replace(
    "[192.0.2.5]",
    '[192.0.2.5, "2001:DB8:0::5"]',
  ),
  "fleet/edge.yaml": assistedCluster({ h4: "master" }),
};

const cwd = folderWith(repository);
const run = (...args: string[]) => slipway(args, { cwd });
const saved = async (...args: string[]) => join(folderWith({ output: (await run(...args)).stdout }), "output");
const program = (name: string, args: string[], env = {}) => start(findProgram(name) ?? name, args, { env });

/** A real dnsmasq on loopback that knows only this configuration, and asks no other server. */
async function serve(config: string) {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  const { port } = socket.address();
  await once(socket.close(), "close");
  const isolated = ["--no-daemon", "--no-resolv", "--no-hosts", "--bind-interfaces", "--listen-address=127.0.0.1"];
  const server = program("dnsmasq", [
    ...isolated,
    `--port=${port}`,
    `--conf-file=${join(folderWith({ config }), "config")}`,
  ]);
  onTestFinished(() => void server.child.kill());
  await vi.waitFor(() => expect(server.output.stderr).toContain("started"), 30_000);
  return `127.0.0.1:${port}`;
}

describe("slipway dns", () => {
  it("covers VIPs, a single node, hosts and reverse names in both families", async () => {
    const { records } = JSON.parse((await run("dns", "--format=json")).stdout);
    const lines: string[] = records.map(({ name, type, value }: Record<string, string>) => `${name} ${type} ${value}`);
    expect(lines).toEqual(
      expect.arrayContaining([
        "api.bm.example.com A 192.0.2.5",
        "api-int.bm.example.com AAAA 2001:db8::5",
        "*.apps.bm.example.com A 192.0.2.6",
        "h1.bm.example.com A 192.0.2.21",
        "5.2.0.192.in-addr.arpa PTR api.bm.example.com",
        `1.2.${"0.".repeat(22)}8.b.d.0.1.0.0.2.ip6.arpa PTR h1.bm.example.com`,
        "*.apps.edge.example.com AAAA 2001:db8::24",
        "spare.lab.example.org A 203.0.113.5",
      ]),
    );
    // A node takes its name from its address, so that must not lead to `api`.
    expect(lines.filter((line) => line.startsWith("24.2.0.192"))).toEqual([
      "24.2.0.192.in-addr.arpa PTR h4.edge.example.com",
    ]);
  });

  it("prints a DNSEndpoint for each cluster and inventory", async () => {
    const objects = parseYaml({ path: "", text: (await run("dns", "--format=external-dns")).stdout });
    expect(objects.map((object) => object.text("metadata", "name")?.value)).toEqual([
      "inventory-lab",
      "cluster-bm",
      "cluster-edge",
    ]);
  });

  it.skipIf(lacksProgram("named-checkzone"))(
    "writes zones that BIND accepts, and raises only a changed one's serial",
    async () => {
      const own = folderWith(repository);
      const out = folderWith();
      const write = async () =>
        (await slipway(["dns", "--format=bind", `--out=${out}`], { cwd: own })).stdout.trim().split("\n");
      await write();
      writeFiles(own, { "inventory/lab/spare.yaml": hostFile(5, "address: 203.0.113.6") });
      const serials: Record<string, string | undefined> = {};
      for (const path of await write()) {
        const zone = path.slice(out.length + 1, -".zone".length);
        const { code, stdout } = await program("named-checkzone", ["-i", "local", "-k", "fail", zone, path]).finished;
        expect([code, stdout]).toEqual([0, expect.not.stringContaining("ignoring")]);
        serials[zone] = /loaded serial (\d+)/.exec(stdout)?.[1];
      }
      expect(serials).toEqual({
        "0.0.0.0.0.0.0.0.8.b.d.0.1.0.0.2.ip6.arpa": "1",
        "113.0.203.in-addr.arpa": "2",
        "2.0.192.in-addr.arpa": "1",
        "bm.example.com": "1",
        "edge.example.com": "1",
        "lab.example.org": "2",
      });
      const wide = await saved("dns", "--format=bind", "--zone=example.com");
      expect(readFileSync(wide, "utf8")).toMatch(/^api\.edge +IN A +192.0.2.24$/m);
      expect((await program("named-checkzone", ["-i", "local", "example.com", wide]).finished).code).toBe(0);
    },
  );

  it.skipIf(lacksProgram("dnsmasq"))(
    "verifies its own dnsmasq configuration, and names a record that is gone or wrong",
    async () => {
      const config = (await run("dns", "--format=dnsmasq")).stdout;
      expect(await run("dns", "--verify", `--resolver=${await serve(config)}`)).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/^(\d+) of \1 records/),
      });
      const wildcard = `${config}address=/edge.example.com/192.0.2.99\n`;
      expect(await run("dns", "--verify", `--resolver=${await serve(wildcard)}`)).toMatchObject({
        code: 1,
        stdout: expect.stringMatching(/^\*\.edge\.example\.com +A +wrong +- +192\.0\.2\.99$/m),
      });
      const damaged = config
        .replace("host-record=api-int.bm.example.com,192.0.2.5\n", "")
        .replace("192.0.2.6", "192.0.2.66");
      const { code, stdout } = await run("dns", "--verify", `--resolver=${await serve(damaged)}`, "--format=json");
      expect([
        code,
        JSON.parse(stdout).records.filter(({ result }: { result: string }) => result !== "ok"),
      ]).toMatchObject([
        1,
        [
          { name: "api-int.bm.example.com", type: "A", result: "missing" },
          { name: "*.apps.bm.example.com", result: "wrong", expected: ["192.0.2.6"], found: ["192.0.2.66"] },
        ],
      ]);
    },
  );

  it.each([
    [
      "dns",
      "--format=bind",
      "fleet/edge.yaml",
      assistedCluster({ h4: "master" }).replace("example.com", '"example.com.\\n$INCLUDE /etc/passwd"'),
    ],
    ["dns", "--format=dnsmasq", "inventory/dc1/h2.yaml", ""],
    ["dhcp", "--format=dnsmasq", "inventory/dc1/h2.yaml", hostFile(2, 'hostname: "a\\ndhcp-script=/bin/sh"')],
    ["dhcp", "--format=kea", "inventory/dc1/h2.yaml", hostFile(2, "address: 192.0.2.21")],
  ])("%s %s prints nothing rather than part, with a bad %s", async (command, format, path, content) => {
    const result = await slipway([command, format], { cwd: folderWith({ ...repository, [path]: content }) });
    expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(path) });
  });
});

describe("slipway dhcp", () => {
  it.skipIf(lacksProgram("dnsmasq"))("prints reservations that dnsmasq accepts, as it does the records", async () => {
    const files = [await saved("dhcp", "--format=dnsmasq"), await saved("dns", "--format=dnsmasq")];
    expect(readFileSync(files[0]!, "utf8")).toContain("dhcp-host=52:54:00:aa:00:01,192.0.2.21,[2001:db8::21],h1\n");
    for (const file of files) {
      expect(await program("dnsmasq", ["--test", `--conf-file=${file}`]).finished).toMatchObject({
        code: 0,
        stderr: expect.stringContaining("OK"),
      });
    }
  });

  it.skipIf(lacksProgram("kea-dhcp4"))("prints a configuration that Kea accepts", async () => {
    const file = await saved("dhcp", "--format=kea");
    expect(JSON.parse(readFileSync(file, "utf8")).Dhcp4).toMatchObject({
      subnet4: [
        {
          subnet: "192.0.2.0/24",
          "option-data": [{ name: "routers", data: "192.0.2.1" }, { data: "192.0.2.53" }],
          reservations: { length: 4 },
        },
      ],
      reservations: [{ "hw-address": "52:54:00:aa:00:05", "ip-address": "203.0.113.5", hostname: "spare" }],
    });
    const { code, stdout, stderr } = await program("kea-dhcp4", ["-t", file], { KEA_LOCKFILE_DIR: folderWith() })
      .finished;
    expect(code, stdout + stderr).toBe(0);
  });
});
