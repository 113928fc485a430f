import type { Finding } from "../base/finding.ts";
import type { Traced } from "../base/traced.ts";
import { didYouMean, joinWords } from "../base/words.ts";
import type { Broken } from "../model/fleet.ts";
import type { Hub } from "../model/hub.ts";
import type { Tree } from "../repo/tree.ts";
import { parseYamlMap } from "../repo/yaml.ts";
import { isYamlPath, nameOfFile, stemOf } from "./cluster-sources.ts";
import { readHubFile } from "./fleet-file/index.ts";
import type { Layers } from "./fleet-file/layers.ts";
import { readMirror } from "./mirror.ts";
import { attempt, type Reading } from "./reading.ts";
import { problem } from "./rules.ts";

export function hubPaths(tree: Tree): string[] {
  return tree.list("fleet/hubs").filter((path) => isYamlPath(path) && path.split("/").length === 3);
}

export function readHubs(tree: Tree, paths: readonly string[], layers: Layers): Reading<Hub> {
  const items: Hub[] = [];
  const broken: Broken[] = [];
  const findings: Finding[] = [];
  tree.prefetch(paths);
  for (const path of paths) {
    const reading = attempt(() => {
      const file = tree.read(path);
      const own = parseYamlMap(file);
      const { hub, findings } = readHubFile(nameOfFile(file), own, layers);
      return { hub: { ...hub, ...readMirror(own, tree) }, findings };
    });
    if (reading.value) items.push(reading.value.hub);
    else
      broken.push({
        kind: "hub",
        name: stemOf(path),
        hub: stemOf(path),
        file: attempt(() => tree.read(path)).value ?? { path, text: "" },
        findings: reading.findings.map(explainEmpty(path)),
      });
    findings.push(...(reading.value?.findings ?? []));
  }
  return { items, broken, findings };
}

function explainEmpty(path: string): (finding: Finding) => Finding {
  return (finding) =>
    finding.rule === "empty-file" && finding.at.file.path === path
      ? { ...finding, hint: "the least that a hub file can say is `revision: main`" }
      : finding;
}

/** Why something cannot belong to the hub that it names, or to the only hub when it names none. */
export function hubMistakes(
  hub: Traced<string> | undefined,
  owner: Traced<unknown>,
  names: readonly string[],
): Finding[] {
  if (hub ? names.includes(hub.value) : names.length < 2) return [];
  const choices = names.length > 6 ? "one of those in fleet/hubs/" : joinWords(names, "or");
  if (!hub)
    return [
      problem(
        "unknown-hub",
        owner.place,
        "it names no hub, and the repository has several",
        `set its hub to ${choices}`,
      ),
    ];
  const hint =
    didYouMean(hub.value, names) ??
    `add that file with the line \`revision: main\`${names.length > 0 ? `, or name ${choices}` : ""}`;
  return [problem("unknown-hub", hub.place, `there is no fleet/hubs/${hub.value}.yaml`, hint)];
}
