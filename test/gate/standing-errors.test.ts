// A newer Slipway finds errors in files that already run. `--allow` stands for the release that did not find them.
import { expect, test } from "vitest";
import { Traced } from "../../src/base/traced.ts";
import { blockingFindings } from "../../src/chain/blocking.ts";
import { readRevisions } from "../../src/checks/since.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { refOf } from "../../src/kube/object.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { planBetween } from "../../src/session/plan-since.ts";
import { apply, commit, repositoryWith } from "../provenance/bench.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { asYaml, formats, host, site } from "../support/sites.ts";

function filesOf(...edits) {
  const one = { ...site(1), hub: "main" };
  for (const edit of edits) edit(one);
  return asYaml(formats["nested fleet file"](one));
}

async function running(edits, allow: string[] = []) {
  const directory = repositoryWith(filesOf(...edits));
  const hub = new MemoryHub();
  const { namespaces, objects } = suppliesFor(readFleet({ directory }));
  for (const object of [...namespaces, ...objects]) if (!hub.store.get(refOf(object))) hub.store.create(object);
  expect((await apply(hub.settle(), directory, { allow })).refused).toEqual([]);
  return async (...more) => {
    commit(directory, filesOf(...edits, ...more));
    const [offline] = planBetween(readRevisions({ directory }, "HEAD~1"));
    return { offline: offline.refusals.length, ...(await apply(hub, directory)) };
  };
}

const worker = (index) => (one) => one.hosts.push(host(1, index, "worker"));
const strayGateway = (index) => (one) => (one.hosts[index].config.routes.config[0]["next-hop-address"] = "10.9.9.1");

test("an error on a block does not stop a change inside it, once the hub has the error", () => {
  const file = { path: "fleet/a.yaml", text: "pools:\n  a: {replicas: 3}\n" };
  const error = { rule: "some-rule", severity: "error", message: "wrong", hint: "", at: { file, path: ["pools"] } };
  const origin = Traced.from({}, { file, path: ["pools", "a"] });
  const change = (diff) => ({
    exists: true,
    later: [],
    impacts: [],
    writes: [{ action: "update", origin, diffs: [diff] }],
  });
  const scaling = change({ path: ["replicas"], from: 2, to: 3 });
  expect(blockingFindings([error], scaling, () => [])).toEqual([error]);
  expect(blockingFindings([error], scaling, () => [{ ...error }])).toEqual([]);

  const lacksMode = { ...error, at: { file, path: ["pools", "a", "mode"] } };
  expect(blockingFindings([lacksMode], scaling)).toEqual([]);
  expect(blockingFindings([lacksMode], change({ path: ["mode"], from: "x" }))).toEqual([lacksMode]);
});

test("a worker can be added under a domain that a later rule refuses", async () => {
  const upperCase = (one) => (one.baseDomain = "Example.com");
  const change = await running([upperCase], ["invalid-domain:site-1"]);
  const { refused, writes, offline } = await change(worker(3));
  expect({ refused, offline, wrote: writes > 0 }).toEqual({ refused: [], offline: 0, wrote: true });
});

test("a new host that repeats an old host's mistake is refused, and a sound one is not", async () => {
  const change = await running([strayGateway(0)], ["unreachable-gateway:site-1"]);
  expect((await change(worker(3))).refused).toEqual([]);
  expect(await change(worker(3), worker(4), strayGateway(4))).toMatchObject({
    refused: ["unreachable-gateway"],
    offline: 1,
  });
});

test("an error that other files bring in did not stand, though the cluster's own files are as recorded", async () => {
  const directory = repositoryWith(filesOf());
  const hub = new MemoryHub();
  const { namespaces, objects } = suppliesFor(readFleet({ directory }));
  for (const object of [...namespaces, ...objects]) if (!hub.store.get(refOf(object))) hub.store.create(object);
  await apply(hub.settle(), directory);
  commit(directory, filesOf(worker(3)));
  const written = hub.writes.length;
  // Killed after its first write, which is the record.
  await apply(hub, directory, { isDead: () => hub.writes.length > written });
  const other = { ...site(2), hub: "main" };
  other.hosts.push(host(1, 3, "worker"));
  commit(directory, asYaml(formats["nested fleet file"](other)));
  const { decisions } = await apply(hub, directory);
  const { refusals } = decisions.find(({ owner }) => owner.name === "site-1");
  expect(refusals.map(({ rule }) => rule)).toContain("duplicate-mac");
});
