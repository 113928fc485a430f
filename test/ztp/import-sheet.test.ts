import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, it } from "vitest";
import { headerScore, importSheet, readRowTemplate } from "../../src/authoring/import/sheet.ts";
import { readTable } from "../../src/hosts/csv/table.ts";
import { folderWith } from "../support/files.ts";

const site = `# Not a slot that counts: \${remark}
version: \${version}
labels: { rack: "\${rack}", zone: {{ zone }} }
install:
  platform: KubeVirt
  credential: { namespace: credentials, name: hosts }
  nodePools:
    \${pool}-a: { replicas: \${Node count} }
  manifests:
    - { apiVersion: v1, kind: ConfigMap, metadata: { name: \${name}, namespace: x }, templated: false,
        note: ["\${note}", "$\${kept}", "{{ end }}"] }
`;
const header = "Name,Version,Rack,Zone,Pool,node_count,Note";

function imported(sheet: string | Buffer, text = site) {
  const directory = folderWith();
  const template = readRowTemplate({ path: "site.yaml", text });
  const { columns, rows } = readTable(Buffer.from(sheet), "sites.csv", {
    score: headerScore(template),
    needs: "a name",
  });
  const headings = columns.map(({ heading }) => heading);
  const result = importSheet({ path: "sites.csv", headings, rows }, template, directory, undefined);
  const read = (name: string) =>
    load(readFileSync(join(directory, `fleet/${name}.yaml`), "utf8")) as { labels: object };
  return { ...result, directory, read, messages: result.findings.map(({ message }) => message) };
}

it("writes a cluster for each row, in which a cell is never more than one value", () => {
  const { clusters, read, messages } = imported(
    `${header}\neast,4.20.8,12,a,big,3,"x: [$&, ""#y""]"\nwest,4.20.9,007,,small,0,\n`,
  );
  expect([clusters, messages]).toEqual([["east", "west"], []]);
  expect(read("east")).toMatchObject({
    revision: "HEAD",
    hub: "hub",
    labels: { rack: "12", zone: "a" },
    install: {
      nodePools: { "big-a": { replicas: 3 } },
      manifests: [{ note: ['x: [$&, "#y"]', "${kept}", "{{ end }}"] }],
    },
  });
  expect(read("west").labels).toEqual({ rack: "007" });
});

it("reads a sheet as Excel saves it, below its title", () => {
  const text = `\ufeffSites, by name\r\n${header}\r\neast,4.20.8,12,a,big,3,\r\n,,,\r\n`.replaceAll(",", ";");
  expect(imported(Buffer.from(text, "utf16le")).clusters).toEqual(["east"]);
});

it.each([
  ["../up,4.20.8,1,a,big,3,", 'line 3 of sites.csv: "../up" cannot name a cluster'],
  ["west,4.20.8,1,a,,3,", "line 3 of sites.csv: pool is empty"],
  ["west,4.20.8,1,a,big,many,", "replicas"],
  ["west,4.20.8,1,a,big,3,one,two", "more cells than the header"],
  ["west,4.20.8,1,a,big,3,\nwest,4.20.8,2,a,big,3,", "lines 3 and 4 all describe west"],
])("leaves the row %s, and says why", (row, message) => {
  const { clusters, messages, directory } = imported(`${header}\neast,4.20.8,1,a,big,3,\n${row}\n`);
  expect([clusters, existsSync(join(directory, "fleet/west.yaml"))]).toEqual([["east"], false]);
  expect(messages.join("\n")).toContain(message);
});

it("refuses a slot without a column, and one that would put a secret in Git", () => {
  expect(() => imported("name,zoen\neast,a\n", "labels: { zone: ${zone} }")).toThrow("sites.csv has no column zone");
  expect(() => imported("name,BMC password\neast,x\n", "labels: { a: ${bmc_password} }")).toThrow(
    "would put a secret in Git",
  );
  expect(() => imported("name,pull\neast,x\n", "pullSecret: ${pull}")).toThrow("would put a secret in Git");
});
