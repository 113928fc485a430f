import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectRoot, slipway, slipwayScript, start } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";

function example() {
  const cwd = folderWith();
  cpSync(join(projectRoot, "examples/fleet"), cwd, { recursive: true });
  return {
    cwd,
    text: (path: string) => readFileSync(join(cwd, path), "utf8"),
    run: (line: string) => slipway(line.split(" "), { cwd }),
    shell: (script: string) => start("sh", ["-c", script, process.execPath, slipwayScript], { cwd }).finished,
  };
}

test("a zone written for one cluster keeps the others' records, and survives a full disk", async () => {
  const { cwd, text, run, shell } = example();
  writeFiles(cwd, {
    "fleet/shop2.yaml": text("fleet/shop.yaml").replace("2.10]", "2.11]").replace("100.10]", "100.11]"),
  });
  await run("dns --format bind --out zones shop2");
  const zone = "zones/2.0.192.in-addr.arpa.zone";
  const before = text(zone);
  expect(before).toMatch(/api\.shop\.[^]*api\.shop2\.|api\.shop2\.[^]*api\.shop\./);

  writeFiles(cwd, { "fleet/shop2.yaml": null });
  const { stderr } = await shell('ulimit -f 0; "$0" "$1" dns --format bind --out zones');
  expect(stderr).toContain("no file was changed");
  expect(text(zone)).toBe(before);
  expect(readdirSync(join(cwd, "zones")).filter((name) => !name.endsWith(".zone"))).toEqual([]);
});

test("a full disk leaves no empty host file", async () => {
  const { cwd, shell } = example();
  writeFiles(cwd, { "h.csv": "name,mac\nnew1,52:54:00:aa:00:01\n" });
  const { stderr } = await shell('ulimit -f 0; "$0" "$1" hosts import h.csv --inventory rack-1');
  expect(stderr).toContain("no file was changed");
  expect(existsSync(join(cwd, "inventory/rack-1/new1.yaml"))).toBe(false);
});

test("render replaces and removes its own files, and no others", async () => {
  const { cwd, text, run } = example();
  const source = text("fleet/dev.yaml");
  expect((await run("render --out fleet")).stderr).toContain("Slipway did not write");
  expect(text("fleet/dev.yaml")).toBe(source);

  await run("render --out out");
  const shared = text("out/_shared.yaml");
  writeFiles(cwd, { "fleet/dev.yaml": `${source}state: absent\n` });
  await run("render --out out dev");
  expect([existsSync(join(cwd, "out/dev.yaml")), existsSync(join(cwd, "out/shop.yaml"))]).toEqual([false, true]);
  expect(text("out/_shared.yaml")).toBe(shared);
  for (const _time of [1, 2]) expect((await run("render --as policies --out out shop")).stderr).toContain("Wrote");
});

test.skipIf(!existsSync("/dev/full"))("output that cannot be written is one line of error", async () => {
  const { code, stderr } = await example().shell('"$0" "$1" render >/dev/full');
  expect([code, stderr.trim().split("\n").at(-1)]).toEqual([1, expect.stringMatching(/^error: .*ENOSPC/)]);
});

test("upgrade refuses a file that a link shares with a cluster that was not named", async () => {
  const { cwd, text, run } = example();
  const before = text("fleet/dev.yaml");
  symlinkSync("dev.yaml", join(cwd, "fleet/dev2.yaml"));
  expect((await run("upgrade dev2 --to 4.20.99")).stderr).toContain("dev2 and dev share one file");
  expect(text("fleet/dev.yaml")).toBe(before);
});
