// Runs the user's helm on a copy of a chart, with the values that PolicyStack's ApplicationSet would give it.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { InputError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import type { Place, SourceFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { printable } from "../../base/words.ts";
import type { Chart, Release } from "../../model/element.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { kubectlSchema } from "../policy-generator/scalars.ts";

function refuse(at: Place, message: string, hint: string): never {
  throw new InputError([{ rule: "invalid-chart", severity: "error", at, message, hint }]);
}

/** `at` stands for the chart in findings. Throws InputError. */
export function renderRelease(
  release: Required<Pick<Release, "inputs">> & Release,
  namespace: string,
  at: Place,
): Traced[] {
  const { element, target, clusterName, inputs } = release;
  requireDependencies(inputs.chart, element);
  // Not `version` or `channel`, with which PolicyStack's upgrade element would start an upgrade out of turn.
  const injected: JsonObject = {
    policyNamespace: namespace,
    selector: { matchExpressions: { name: { key: "name", operator: "In", values: [clusterName] } } },
  };
  const layers: SourceFile[] = [...inputs.layers, { path: "slipway.json", text: JSON.stringify(injected) }];
  const chart = `stack/${element}`;
  const files: [string, string | Buffer][] = [
    ...[...inputs.chart.files].map(([path, bytes]): [string, Buffer] => [`${chart}/${path}`, bytes]),
    ...layers.map(({ path, text }): [string, string] => [path, text]),
  ];
  // Argo CD names the chart's own values too, which changes what a null in a layer does.
  const values = [
    ...(inputs.chart.files.has("values.yaml") ? [`${chart}/values.yaml`] : []),
    ...layers.map(({ path }) => path),
  ];
  const options = ["--skip-tests", `--namespace=${namespace}`, ...values.map((path) => `--values=${path}`)];
  const { error, status, stdout, stderr } = inFolderWith(files, (cwd) =>
    spawnSync("helm", ["template", `${element}-${target}`, `./${chart}`, ...options], {
      cwd,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: 64 * 1024 * 1024,
      timeout: 120_000,
    }),
  );
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT")
    refuse(at, `element ${element} is a Helm chart, and helm is not on PATH`, "install helm");
  if (error ?? status !== 0) {
    const said = printable(error?.message ?? stderr.replace(/^Use --debug.*/m, "").trim()).slice(0, 1000);
    refuse(at, `helm cannot render ${element} for ${target}: ${said}`, "correct the chart, or the cluster's layers");
  }
  return parseYaml({ path: `${chart} (rendered by helm for ${target})`, text: stdout }, { schema: kubectlSchema });
}

function requireDependencies({ dependencies, files }: Chart, element: string): void {
  const packed = [...files.keys()].flatMap((path) => /^charts\/([^/]+)/.exec(path)?.[1] ?? []);
  for (const dependency of dependencies) {
    const name = dependency.text("name")?.value ?? "";
    if (packed.some((entry) => entry === name || entry.startsWith(`${name}-`))) continue;
    refuse(
      dependency.at("name").place,
      `the chart needs the network to fetch ${name}, and Slipway never downloads anything`,
      `run helm dependency update stack/${element}, and commit stack/${element}/charts/`,
    );
  }
}

function inFolderWith<T>(files: readonly [string, string | Buffer][], work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "slipway-helm-"));
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
