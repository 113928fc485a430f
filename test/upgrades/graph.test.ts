import { readFileSync } from "node:fs";
import { compare } from "semver";
import { describe, expect, it } from "vitest";
import { planUpgrades } from "../../src/authoring/upgrade.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { planMarkdown } from "../../src/cli/output/plan-text.ts";
import { parseGraph } from "../../src/formats/graphs.ts";
import { accepting, pathsFrom } from "../../src/model/graph.ts";
import { withList } from "../../src/repo/splice-list.ts";
import { planBetween } from "../../src/session/plan-since.ts";
import { fleetOf } from "../gate/fleet-on-hub.ts";
import { hosted, imported } from "../support/clusters.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { graphs, graphText, risk } from "./graphs.ts";

describe.skipIf(lacksShared())("a real graph", () => {
  it.each(["stable-4.13-amd64", "stable-4.8-amd64"])("%s gives the paths of a plain search, for every pair", (name) => {
    const text = readFileSync(sharedPath("update-graphs", `${name}.json`), "utf8");
    const { nodes, edges, conditionalEdges = [] } = JSON.parse(text);
    const versions: string[] = nodes.map(({ version }) => version).sort((a, b) => compare(b, a));
    const conditional = new Set(
      conditionalEdges.flatMap((group) => group.edges.map(({ from, to }) => `${from} ${to}`)),
    );
    const open = new Set(
      edges.map(([a, b]) => `${nodes[a].version} ${nodes[b].version}`).filter((edge) => !conditional.has(edge)),
    );
    const graph = parseGraph({ path: name, text });
    const found = new Map(versions.map((from) => [from, pathsFrom(graph, from, accepting([]))]));
    let longest = 0;
    for (const to of versions) {
      // Backwards from the target, and then forwards by the newest stop that is one nearer.
      const distance = new Map([[to, 0]]);
      for (const [reached, steps] of distance)
        for (const from of versions)
          if (!distance.has(from) && open.has(`${from} ${reached}`)) distance.set(from, steps + 1);
      const walk = (from: string): string[] => {
        const next = versions.find(
          (stop) => open.has(`${from} ${stop}`) && distance.get(stop) === distance.get(from)! - 1,
        );
        return next ? [next, ...walk(next)] : [];
      };
      const expected = versions.map((from) => (distance.has(from) ? walk(from) : undefined));
      expect(versions.map((from) => found.get(from)!.get(to))).toEqual(expected);
      longest = Math.max(longest, ...distance.values());
    }
    expect(longest).toBeGreaterThan(1);
  });
});

const at = (version: string, more: object = {}) => imported({ version, channel: "eus-4.20", ...more });
const fleetWith = (east: string, files: object = graphs) => fleetOf({ ...files, "fleet/east.yaml": east });

describe("a file of graphs/", () => {
  it.each([
    ["cut off", graphText().slice(0, 200), /not JSON/],
    ["another reply", '{"kind":"missing_params"}', /nodes is missing/],
    ["with an edge to nowhere", '{"nodes":[],"edges":[[0,1]]}', /edges\[0\] names a node/],
  ])("that is %s is an error, and stops no cluster", (_what, text, message) => {
    const fleet = fleetWith(at("4.18.5"), { "graphs/eus-4.20-amd64.json": text });
    expect(fleet.findings).toMatchObject([{ rule: "unreadable-file", message: expect.stringMatching(message) }]);
    expect(fleet.clusters).toHaveLength(1);
    expect(() => planUpgrades(fleet.clusters, "4.20.8", fleet.graphs)).toThrow(message);
  });

  it("lends its releases to the later channels of its stream", () => {
    const graph = (from: string, to: string) =>
      JSON.stringify({ nodes: [from, to].map((version) => ({ version, payload: "" })), edges: [[0, 1]] });
    const fleet = fleetWith(at("4.18.5", { channel: "stable-4.18" }), {
      "graphs/stable-4.19-amd64.json": graph("4.18.5", "4.19.3"),
      "graphs/stable-4.20-amd64.json": graph("4.19.3", "4.20.8"),
      "graphs/fast-4.19-amd64.json": graph("4.18.5", "4.20.8"),
    });
    expect(planUpgrades(fleet.clusters, "4.20", fleet.graphs).upgrades[0]?.path).toEqual(["4.19.3", "4.20.8"]);
  });
});

describe("a commit", () => {
  const between = (old: string, now: string) => ({ before: fleetWith(old), after: fleetWith(now) });
  const errors = ({ before, after }) =>
    checkFleet(after, { before })
      .filter(({ severity }) => severity === "error")
      .map(({ rule, message, hint }) => `${rule}: ${message}; ${hint}`);

  it.each([
    ["4.18.5", at("4.19.5"), /^unknown-version.*can reach: 4.19.3 and 4.19.7/],
    ["4.18.5", at("4.20.8"), /^unreachable-version.*via: \[4.19.7\]/],
    ["4.18.9", at("4.20.8", { via: ["4.19.3"] }), /^unreachable-version.*from 4.18.9 to 4.19.3/],
    ["4.20.8", at("4.20.11"), /^unreachable-version/],
    ["4.20.8", at("4.20.9"), /^unaccepted-risk.*etcd may stall. https:.*acceptRisks: \[EtcdStalls\]/],
    ["4.18.5", at("4.19.3", { via: ["4.19.7"] }), /^invalid-value: 4.19.7 cannot lead to 4.19.3/],
    ["4.18.5", at("4.20.8", { via: ["4.18.9"] }), /^invalid-value.*skip a minor/],
    ["4.18.5", "via: [4.19.3]\n", /^missing-key: via leads to no version/],
    ["4.18.5", at("4.18.5", { hops: [{ to: "4.19", requires: ["odf"] }] }), /^hop-element/],
  ])("from %s is refused: %j", (from, now, error) => {
    expect(errors(between(at(from), now))).toEqual([expect.stringMatching(error)]);
  });

  it("passes along the graph, and its plan shows the path and each risk", () => {
    const revisions = between(at("4.18.5"), at("4.20.9", { via: ["4.19.7", "4.20.8"], acceptRisks: [risk.name] }));
    expect(errors(revisions)).toEqual([]);
    const plan = planMarkdown(planBetween(revisions));
    expect(plan).toContain("Path: 4.18.5 → 4.19.7 → 4.20.8 → 4.20.9");
    expect(plan).toContain(`Risk of 4.20.8 → 4.20.9, accepted: ${risk.name}: ${risk.message} ${risk.url}`);
  });

  it.each([
    [["4.19.3"], []],
    [["4.19.5"], [/^unknown-version.*no release 4.19.5/]],
    [["4.18.9", "4.19.3"], [/^unreachable-version.*from 4.18.9 to 4.19.3/]],
  ])("that changes only via, to %j, is judged too", (via, expected) => {
    const revisions = between(at("4.20.8", { via: ["4.19.7"] }), at("4.20.8", { via }));
    expect(errors(revisions)).toEqual(expected.map((error) => expect.stringMatching(error)));
  });

  it("is warned of taking the graph from a hosted cluster", () => {
    const east = hosted({ channel: "eus-4.20" });
    expect(checkFleet(fleetWith(east, {}), { before: fleetWith(east) })).toContainEqual(
      expect.objectContaining({ rule: "graph-removed", severity: "warning" }),
    );
  });
});

describe("upgrade --to", () => {
  it("names the stops of an earlier path that it drops", () => {
    const fleet = fleetWith(at("4.19.3", { via: ["4.18.9"] }));
    const [upgrade] = planUpgrades(fleet.clusters, "4.20", fleet.graphs).upgrades;
    expect(upgrade).toMatchObject({ path: ["4.20.8"], droppedStops: ["4.18.9"] });
  });

  const upgrade = (file: string, goal: string) => {
    const fleet = fleetWith(file);
    const { upgrades, texts } = planUpgrades(fleet.clusters, goal, fleet.graphs);
    return { path: upgrades[0]?.path, text: [...texts.values()][0] };
  };

  it.each([
    ["4.20.8", ["4.19.7", "4.20.8"]],
    ["4.20", ["4.19.7", "4.20.8"]],
    ["latest", ["4.19.7", "4.20.8"]],
    ["4.18", ["4.18.9"]],
    ["4.18.5", []],
  ])("%s", (goal, path) => expect(upgrade(at("4.18.5"), goal).path).toEqual(path));

  it("takes a conditional update only once its risk is accepted", () => {
    expect(() => upgrade(at("4.19.7"), "4.20.9")).toThrow(/conditional update. EtcdStalls/);
    expect(upgrade(at("4.19.7", { acceptRisks: [risk.name] }), "latest").path).toEqual(["4.20.8", "4.20.9"]);
  });

  it("does not leave the graphs behind", () => {
    expect(() => upgrade(at("4.20.8"), "4.21.1")).toThrow(/graphs\/ lacks channel eus-4.22/);
  });

  it.each([
    ["version: 4.1.0 # now\r\na: b", ["4.2.0"], "version: 4.1.0 # now\r\nvia: [4.2.0]\r\na: b"],
    ["via:\n  - 4.0.1\n  - '4.0.2'\na: b\n", ["4.2.0", "4.3.0"], "via: [4.2.0, 4.3.0]\na: b\n"],
    ["a: b\nvia: [ 4.0.1 ]\nc: d\n", [], "a: b\nc: d\n"],
    ["via: [] # none\n", ["4.2.0"], "via: [4.2.0] # none\n"],
    ["# top\na: b\n", ["4.2.0"], "# top\nvia: [4.2.0]\na: b\n"],
    ['{"a": "b"}', ["4.2.0"], '{"via": ["4.2.0"], "a": "b"}'],
  ])("writes via into %j", (text, items, expected) => {
    expect(withList({ path: "a.yaml", text }, { path: ["via"] }, items).text).toBe(expected);
  });
});
