import { describe, expect, test } from "vitest";
import { formatHistory } from "../../src/cli/output/history.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { clusterHistory } from "../../src/history/cluster-history.ts";
import { Session } from "../../src/session/session.ts";
import { cloneOf, commit, forgetRecords, git, workOn } from "../provenance/bench.ts";
import { hosted } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import type { MemoryHub } from "../support/memory-hub.ts";
import { asYaml, formats, site } from "../support/sites.ts";
import { applied, copied, example, hubFor, rack, repository } from "./bench.ts";

interface Asked {
  name?: string;
  hub?: MemoryHub;
  limit?: number;
  file?: string;
}

async function history(directory: string, { name = "east", hub, limit, file }: Asked = {}) {
  const location = { directory, file };
  const question = { location, fleet: readFleet(location), name, limit };
  if (!hub) return clusterHistory(question);
  const session = new Session(hub, { watch: false });
  const { jobs, pacing } = await workOn(hub, directory, { hub: "central" });
  const decisions = await session.run(jobs, { pacing: { ...pacing, bystanders: [] } });
  return clusterHistory({ ...question, hub: { cache: session.cache, decisions } });
}

async function told(directory: string, asked?: Asked) {
  const { changes } = await history(directory, asked);
  return changes.map(({ remarks, fields }) =>
    [...remarks, ...fields.map(({ path, from, to }) => [path, from, ">", to].map(String).join(" "))].join("; "),
  );
}

const onHub = async (directory: string, hub: MemoryHub, name?: string) =>
  (await history(directory, { hub, name })).changes.map((change) => change.onHub);
const east = (changes = {}) => ({ "fleet/east.yaml": hosted(changes) });
const sized = (replicas: number) => ({ install: { nodePools: { workers: { replicas } } } });
const tier = (value: string) => `labels: { tier: ${value} }\n`;
const added = "the cluster was added";

describe("what changed", () => {
  test("an edit of its file has its commit, author, time and values, and a comment is no change", async () => {
    const directory = repository(east());
    writeFiles(directory, east(sized(3)));
    git(directory, "commit", "--all", "--message=Grow east", "--author=platform team <team@example.com>");
    const [id, time] = git(directory, "log", "-1", "--format=%H %cI").split(" ");
    commit(directory, { "fleet/east.yaml": `# A comment.\n${hosted(sized(3))}`, "fleet/west.yaml": hosted() });
    const { changes, notes } = await history(directory);
    expect(changes).toMatchObject([
      {
        commit: id,
        time: new Date(time).toISOString(),
        author: "platform team",
        subject: "Grow east",
        files: ["fleet/east.yaml"],
        fields: [{ path: "install.nodePools.workers.replicas", from: 2, to: 3 }],
        onHub: "unknown",
      },
      { remarks: [added] },
    ]);
    expect(notes).toEqual([]);
    expect(await told(directory, { file: "fleet/east.yaml" })).toEqual(await told(directory));
  });

  test("a layer counts only where it reaches the cluster, also one that it has since dropped", async () => {
    const listing = { valueFiles: ["site.yaml"], labels: { own: "x" } };
    const directory = repository({ ...east(listing), "values/site.yaml": tier("a"), "values/other.yaml": tier("a") });
    commit(directory, { "values/other.yaml": tier("b") });
    commit(directory, { "values/site.yaml": tier("b") });
    commit(directory, { "values.yaml": "labels: { own: overridden, tier: overridden }\n" });
    commit(directory, { "values/clusters/east.yaml": tier("c") });
    commit(directory, east({ labels: { own: "x" } }));
    commit(directory, { "values/site.yaml": tier("d") });
    expect(await told(directory)).toEqual([
      "valueFiles site.yaml > undefined",
      "labels.tier b > c",
      "labels.tier a > b",
      added,
    ]);
    expect((await history(directory)).changes[2].files).toEqual(["values/site.yaml"]);
  });

  test("pinned layers follow their branch, and not the checked-out one", async () => {
    const directory = repository({ "values.yaml": tier("a") });
    git(directory, "branch", "stable");
    commit(directory, east({ revision: "stable" }));
    commit(directory, { "values.yaml": tier("unreleased") });
    git(directory, "switch", "stable");
    const released = commit(directory, { "values.yaml": tier("b") });
    git(directory, "switch", "main");
    expect(await told(directory)).toEqual(["labels.tier a > b", added]);
    expect((await history(directory)).changes[0]).toMatchObject({ commit: released, revision: "stable" });
    commit(directory, east());
    expect((await told(directory))[0]).toBe("labels.tier b > unreleased; revision stable > main");
  });

  test("it follows a moved file and a new name, and knows a deleted one", async () => {
    const directory = repository({ "fleet/old.yaml": hosted() });
    commit(directory, { "fleet/old.yaml": hosted(sized(3)) });
    commit(directory, { "fleet/old.yaml": null, "fleet/east.yml": hosted(sized(3)) });
    commit(directory, { "fleet/east.yml": null, ...east(sized(3)) });
    commit(directory, { "fleet/east.yaml": null });
    expect(await told(directory)).toEqual([
      "its file was deleted, which abandons it",
      "its file moved from fleet/east.yml",
      "it was renamed from old",
      "install.nodePools.workers.replicas 2 > 3",
      added,
    ]);
  });

  test.each(["install-config", "ClusterInstance"])(
    "%s: it is followed into another file, with its Day 2",
    async (format) => {
      const spelt = (changes) => asYaml(formats[format]({ ...site(1), hub: "central", ...changes }));
      const directory = repository(spelt({ file: "first" }));
      commit(directory, { "values.yaml": tier("a") });
      commit(directory, { "fleet/first.yaml": null, ...spelt({ file: "second" }) });
      expect(await told(directory, { name: "site-1" })).toEqual([
        "its file moved from fleet/first.yaml",
        "labels.tier undefined > a",
        added,
      ]);
    },
  );

  test("a merge is told by the commit that made the change, unless it changed something itself", async () => {
    const directory = repository(east());
    git(directory, "switch", "--create", "topic");
    const edit = commit(directory, east(sized(3)));
    git(directory, "switch", "main");
    git(directory, "merge", "--no-ff", "--no-commit", "topic");
    const merge = commit(directory, { "values.yaml": tier("a") });
    expect(await told(directory)).toEqual([
      "labels.tier undefined > a",
      "install.nodePools.workers.replicas 2 > 3",
      added,
    ]);
    expect((await history(directory)).changes.map((change) => change.commit).slice(0, 2)).toEqual([merge, edit]);
  });

  test("what is changed while a file is broken shows once it is mended", async () => {
    const directory = repository(east());
    commit(directory, { "fleet/east.yaml": `${hosted(sized(3))}oops: [` });
    commit(directory, east(sized(3)));
    expect(await told(directory)).toEqual([
      "the error in its files was mended; install.nodePools.workers.replicas 2 > 3",
      expect.stringContaining("its files have an error: "),
      added,
    ]);
  });

  test("of an inventory, only its settings and the hosts that the cluster names count", async () => {
    const directory = repository({ ...copied("fleet/lab.yaml"), ...rack });
    for (const [path, text] of Object.entries(rack).toReversed())
      commit(directory, {
        [path]: `${text}${path.includes("infra-env") ? "sshKey: ssh-ed25519 AAAAC3Nz" : "hostname: h" + path.at(-6)}\n`,
      });
    expect(await told(directory, { name: "lab" })).toEqual([
      "inventory rack-1 changed its sshKey and infraEnv",
      "host r1-u01 of inventory rack-1 changed its hostname",
      added,
    ]);
  });

  test("an element counts while it is switched on, or its placement selects the cluster", async () => {
    const element = copied(...["policy-generator", "operator", "instance"].map((name) => `stack/nmstate/${name}.yaml`));
    const path = "stack/nmstate/policy-generator.yaml";
    const plain = (name: string, value: string, severity: string) => ({
      [`stack/${name}/element.yaml`]: "generators: [generator.yaml]\n",
      [`stack/${name}/instance.yaml`]: example("stack/nmstate/instance.yaml"),
      [`stack/${name}/generator.yaml`]: JSON.stringify({
        apiVersion: "policy.open-cluster-management.io/v1",
        kind: "PolicyGenerator",
        metadata: { name },
        policyDefaults: { namespace: name, severity, placement: { labelSelector: { matchLabels: { tier: value } } } },
        policies: [{ name, manifests: [{ path: "instance.yaml" }] }],
      }),
    });
    const labels = { tier: "a" };
    const directory = repository({
      ...east({ labels }),
      ...element,
      ...plain("ours", "a", "low"),
      ...plain("theirs", "b", "low"),
    });
    commit(directory, { [path]: example(path).replace("medium", "low") });
    commit(directory, { "values.yaml": "stack: { nmstate: { enabled: true } }\n" });
    commit(directory, { [path]: example(path).replace("medium", "high") });
    commit(directory, { "stack/nmstate/README.md": "About it.\n" });
    commit(directory, { ...plain("ours", "a", "high"), ...plain("theirs", "b", "high") });
    expect(await told(directory)).toEqual([
      "element ours changed",
      "element nmstate changed",
      "stack.nmstate.enabled undefined > true",
      added,
    ]);
  });

  test("a shallow clone says so, and does not credit its oldest commit with the cluster", async () => {
    const directory = repository(east());
    commit(directory, east(sized(3)));
    commit(directory, east(sized(4)));
    const clone = cloneOf(directory, "--depth=2");
    expect(await told(clone)).toEqual(["install.nodePools.workers.replicas 3 > 4"]);
    expect((await history(clone)).notes).toEqual([expect.stringContaining("git fetch --unshallow")]);
    expect(await history(directory, { limit: 1 })).toMatchObject({
      changes: [{}],
      notes: [expect.stringContaining("more")],
    });
    expect(await history(folderWith(east()))).toMatchObject({
      changes: [],
      notes: [expect.stringContaining("no Git")],
    });
  });

  test("neither a commit's message nor a value can drive the terminal", async () => {
    const directory = repository(east());
    writeFiles(directory, { "values.yaml": 'stack: { x: { config: { "a\\e[2J": "b\\u009b2J" } } }' });
    git(directory, "add", "--all");
    git(directory, "commit", "--message=\u001b]0;title\u0007 token=abcd1234efgh");
    const text = formatHistory(await history(directory), false, (_, plain) => plain);
    expect(text).toContain("token=(secret)");
    expect(text).toContain("stack.x.config");
    expect(text).not.toMatch(/[^\P{Cc}\n]/u);
  });
});

describe("whether the hub has it", () => {
  test("it has what was applied, and lacks later commits and edits", async () => {
    const directory = repository(east());
    const hub = hubFor(directory);
    expect(await onHub(directory, hub)).toEqual(["no"]);
    await applied(hub, directory);
    commit(directory, east(sized(3)));
    await applied(hub, directory);
    expect(await onHub(directory, hub)).toEqual(["yes", "yes"]);
    commit(directory, { "values.yaml": tier("a") });
    writeFiles(directory, east(sized(4)));
    expect(await onHub(directory, hub)).toEqual(["no", "no", "yes", "yes"]);
    expect((await history(directory)).changes[0].commit).toBeUndefined();

    forgetRecords(hub);
    expect(await onHub(directory, hub)).toEqual(["no", "no", "unknown", "unknown"]);
    await applied(hub, directory);
    forgetRecords(hub);
    expect(await onHub(directory, hub)).toEqual(["yes", "yes", "yes", "yes"]);
  });

  test("an upgrade that the hub has recorded and not begun is not called done", async () => {
    const directory = repository(east());
    const hub = hubFor(directory);
    await applied(hub, directory);
    commit(directory, east({ version: "4.20.99" }));
    commit(directory, east({ version: "4.20.99", ...sized(3) }));
    await applied(hub, directory);
    expect(await onHub(directory, hub)).toEqual(["yes", "partly", "yes"]);
  });

  test("a pinned branch's commit is judged by what it says", async () => {
    const directory = repository({ "values.yaml": tier("a") });
    git(directory, "branch", "stable");
    commit(directory, east({ revision: "stable" }));
    const hub = hubFor(directory);
    for (const value of ["b", "c"]) {
      await applied(hub, directory);
      git(directory, "switch", "stable");
      commit(directory, { "values.yaml": tier(value) });
      git(directory, "switch", "main");
    }
    expect(await onHub(directory, hub)).toEqual(["no", "yes", "yes"]);
  });

  test("a checkout that is behind the hub says so", async () => {
    const directory = repository(east());
    const behind = cloneOf(directory);
    const hub = hubFor(directory);
    await applied(hub, directory);
    const id = commit(directory, east(sized(3)));
    await applied(hub, directory);
    expect(await history(behind, { hub })).toMatchObject({
      changes: [{ onHub: "yes" }],
      notes: [expect.stringContaining(id.slice(0, 12))],
    });
  });
});
