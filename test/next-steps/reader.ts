// A user who knows nothing but the printed step, and does just what it says, in its order.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect } from "vitest";
import { Secret } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import type { Command } from "../operators/rig/scenario.ts";
import type { MemoryHub } from "../support/memory-hub.ts";

export interface Desk {
  hub: MemoryHub;
  repository: string;
  slipway: Command;
  /** Puts on the hub what the files expect to find there. */
  supply: () => void;
  /** What the user can find out or do away from the hub and the files. */
  outside: { gate?: string; cure?: { words: RegExp; do: () => unknown } };
}

type Action = [words: RegExp, act: (desk: Desk, ...found: string[]) => unknown];

const place = String.raw`([\w./-]+\.yaml)(?::(\d+))?`;
const at = (words: string) => new RegExp(words.replace("PLACE", place), "gi");

const actions: Action[] = [
  [at("create those Secrets again"), (desk) => desk.supply()],
  [at('run "slipway ((?:apply|logs) [^"]+)"'), run],
  [at(String.raw`set ([\w.]+) to (\w+) in PLACE`), setKey],
  [
    at(String.raw`set the annotation (\S+) to (\w+) in PLACE`),
    (desk, key, value, path) =>
      rewrite(desk, path, (all) => Object.assign((all.metadata.annotations ??= {}), { [key]: value })),
  ],
  [
    at(String.raw`set the state of host (\S+) to (\w+) in PLACE`),
    (desk, host, state, path, line) => {
      expect(linesOf(desk, path)[Number(line) - 1]).toContain(host);
      rewrite(desk, path, ({ install }) =>
        Object.assign((install.assisted?.hosts ?? install.siteconfig.nodes)[host], { state }),
      );
    },
  ],
  [
    at(String.raw`set the version to ([\d.]+) in PLACE`),
    (desk, to, path, line) => replace(desk, path, line, /\d+\.\d+\.\d+/, to),
  ],
  [at(String.raw`correct spec\.networking\.serviceNetwork at PLACE`), correctServiceNetwork],
  [
    at("add that gate to adminAcks in PLACE"),
    (desk, path) => rewrite(desk, path, (all) => Object.assign(all, { adminAcks: [desk.outside.gate] })),
  ],
  [
    at(String.raw`correct the BMC's login in Secret ([\w.-]+)/([\w.-]*\w)`),
    ({ hub }, namespace, name) => hub.patch(ref(Secret, name, namespace), { data: { password: btoa("corrected") } }),
  ],
  [
    at("correct the BMC's login in PLACE"),
    (desk, path, line) => replace(desk, path, line, /(?<=password: ).*/, "corrected"),
  ],
];

/** False if the step asks for nothing but patience. */
export async function follow(step: string, desk: Desk) {
  const orders = step.replace(/(^|\. )If .*?\.(?= [A-Z]|$)/g, ".");
  const { cure } = desk.outside;
  const known: Action[] = cure ? [...actions, [new RegExp(cure.words, "gi"), cure.do]] : actions;
  const found = known.flatMap(([words, act]) => [...orders.matchAll(words)].map((match) => ({ match, act })));
  // A command that shows what to mend comes before the mending.
  const end = ({ match }) => match.index + match[0].length;
  for (const { match, act } of found.sort((a, b) => end(a) - end(b))) {
    await act(desk, ...match.slice(1));
    desk.hub.settle();
  }
  return found.length > 0;
}

async function run({ hub, slipway }: Desk, command: string) {
  const stop = command.includes("--wait") ? hub.runStandIns() : undefined;
  await slipway(...command.split(" ")).finally(stop);
}

const linesOf = ({ repository }: Desk, path: string) => readFileSync(join(repository, path), "utf8").split("\n");

function replace(desk: Desk, path: string, line: string | number, old: RegExp, text: string) {
  const lines = linesOf(desk, path);
  const index = Number(line) - 1;
  expect(lines[index], `${path}:${line}`).toMatch(old);
  writeFileSync(join(desk.repository, path), lines.with(index, lines[index].replace(old, text)).join("\n"));
}

function rewrite(desk: Desk, path: string, change: (document) => unknown) {
  const document = load(linesOf(desk, path).join("\n"));
  change(document);
  writeFileSync(join(desk.repository, path), emitYaml(document));
}

/** The line has the key, or one of the keys that lead to it. */
function setKey(desk: Desk, dotted: string, value: string, path: string, line?: string) {
  const keys = dotted.split(".");
  const last = keys.pop();
  const written = line === undefined ? undefined : /[\w-]+(?=:)/.exec(linesOf(desk, path)[Number(line) - 1])?.[0];
  if (line !== undefined && written === last) return replace(desk, path, line, /(?<=: ).*/, value);
  if (line !== undefined) expect(keys, `${path}:${line}`).toContain(written);
  rewrite(desk, path, (document) => {
    keys.reduce((map, key) => (map[key] ??= {}), document)[last] = load(value);
  });
}

function correctServiceNetwork(desk: Desk, path: string, line: string) {
  const isKey = linesOf(desk, path)[Number(line) - 1].includes("serviceNetwork:");
  replace(desk, path, Number(line) + Number(isKey), /172\.30\./, "172.29.");
}
