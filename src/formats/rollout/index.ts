import { parseDuration } from "../../base/duration.ts";
import { InputError } from "../../base/errors.ts";
import { type SourceFile, wholeFile } from "../../base/place.ts";
import { Traced } from "../../base/traced.ts";
import { isDnsLabel } from "../../kube/names.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Broken } from "../../model/fleet.ts";
import { rolloutDefaults as defaults, type Rollout } from "../../model/rollout.ts";
import { matchesSelector } from "../../model/selector.ts";
import type { Tree } from "../../repo/tree.ts";
import { parseYamlMap } from "../../repo/yaml.ts";
import { attempt, type Reading } from "../reading.ts";
import { problem } from "../rules.ts";
import { validated } from "../validate.ts";
import { acrossHubs, conflicts, unknownName } from "./conflicts.ts";
import { rolloutSchema } from "./schema.ts";
import { unreadRollouts } from "./unread.ts";

interface Candidates {
  readonly clusters: readonly Cluster[];
  /** With those whose files are broken. */
  readonly names: ReadonlySet<string>;
}

export function readRollouts(
  tree: Tree,
  clusters: readonly Cluster[],
  brokenClusters: readonly string[] = [],
): Reading<Rollout> {
  const paths = tree.list("rollouts").filter((path) => /^rollouts\/[^/]+\.ya?ml$/.test(path));
  const candidates = { clusters, names: new Set([...clusters.map(({ name }) => name.value), ...brokenClusters]) };
  const attempts = paths.map((path) => ({ path, ...attempt(() => readRollout(tree.read(path), candidates)) }));
  const readable = attempts.flatMap(({ value }) => value ?? []);
  const results = attempts.map(({ path, value, findings }) => ({
    path,
    value,
    findings: value
      ? [...conflicts(value, readable, paths.map(nameOf)), ...acrossHubs(value, readable, clusters)]
      : findings,
  }));
  const good = results.flatMap(({ value, findings }) => (findings.length === 0 && value) || []);
  const unread = unreadRollouts(tree, paths).map((finding) => ({ path: finding.at.file.path, findings: [finding] }));
  const bad = [...results.filter(({ findings }) => findings.length > 0), ...unread];

  const taken = new Set(good.flatMap((rollout) => rollout.clusters));
  const fileOf = (path: string): SourceFile => ({ path, text: "" });
  // A broken file might cover any cluster, so it holds all that no other rollout has.
  const holders = bad.map(({ path }): Rollout => {
    const held = [...candidates.names].filter((name) => !taken.has(name));
    for (const name of held) taken.add(name);
    return {
      ...defaults,
      name: Traced.from(nameOf(path), wholeFile(fileOf(path))),
      file: fileOf(path),
      clusters: held,
      broken: true,
    };
  });
  const broken = bad.map(
    ({ path, findings }): Broken => ({ kind: "rollout", name: nameOf(path), file: fileOf(path), findings }),
  );
  return { items: [...good, ...holders], broken, findings: [] };
}

export function hasRollouts(tree: Tree): boolean {
  return tree.list("rollouts").length > 0 || unreadRollouts(tree, []).length > 0;
}

function nameOf(path: string): string {
  return path.replace(/^rollouts\/|\.ya?ml$/g, "");
}

function readRollout(file: SourceFile, { clusters, names }: Candidates): Rollout {
  const name = Traced.from(nameOf(file.path), wholeFile(file));
  if (!isDnsLabel(name.value)) {
    throw new InputError([
      problem(
        "invalid-name",
        name.place,
        `"${name.value}" cannot name a rollout`,
        "rename the file: lower-case letters, digits and hyphens",
      ),
    ]);
  }
  const fields = validated(rolloutSchema, parseYamlMap(file));
  const {
    selector,
    clusters: listed,
    canaries = defaults.canaries,
    maxConcurrency = defaults.maxConcurrency.amount,
    timeout,
    soak,
    maxFailures = defaults.maxFailures,
    window,
    approval = defaults.approval,
    runner = defaults.runner,
  } = fields.value;
  const findings = [...fields.get("clusters").items(), ...fields.get("canaries").items()].flatMap((entry) =>
    unknownName(entry, "cluster", names),
  );
  if (!selector && !listed)
    findings.push(
      problem(
        "missing-key",
        name.place,
        "the rollout chooses no cluster",
        "add clusters, or a selector; selector: {} chooses all",
      ),
    );
  if (findings.length > 0) throw new InputError(findings);

  const selected = selector
    ? clusters.filter(({ labels }) => matchesSelector(selector, labels.value)).map((cluster) => cluster.name.value)
    : [];
  const milliseconds = (text: string | undefined): number | undefined =>
    text === undefined ? undefined : parseDuration(text);
  return {
    name,
    file,
    clusters: [...new Set([...canaries, ...(listed ?? []), ...selected])],
    canaries,
    maxConcurrency: {
      amount: Number.parseInt(String(maxConcurrency), 10),
      percent: typeof maxConcurrency === "string",
    },
    timeout: milliseconds(timeout) ?? defaults.timeout,
    soak: milliseconds(soak) ?? defaults.soak,
    maxFailures,
    after: fields.get("after").items(),
    window: window && { ...window, duration: milliseconds(window.duration) ?? 0 },
    approval,
    runner,
    elements: fields.get("elements").items(),
    broken: false,
  };
}
