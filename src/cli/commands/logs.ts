import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { UserError } from "../../base/errors.ts";
import { count } from "../../base/words.ts";
import { isDnsLabel } from "../../kube/names.ts";
import { bundleKind, bundleOf } from "../../logs/bundle.ts";
import type { ClusterLog } from "../../logs/entry.ts";
import { followLog } from "../../logs/follow.ts";
import { readCluster } from "../../logs/timeline.ts";
import { clusterIn } from "../../provenance/digests.ts";
import { writeFiles } from "../../repo/write.ts";
import { interruption } from "../interruption.ts";
import type { Invocation } from "../invocation.ts";
import { logLine } from "../output/timeline.ts";
import { paintFor, print, printJson, progress } from "../terminal.ts";
import { clusterNamed, openFleet, openHub } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const name = invocation.operands[0] ?? "";
  const follows = invocation.flag("follow");
  const file = invocation.text("bundle");
  if (file !== undefined) requireFree(file);
  const show = (log: ClusterLog): void => {
    const paint = paintFor(process.stdout);
    if (invocation.format === "json") return follows ? print(JSON.stringify(log)) : printJson(log);
    for (const entry of log.entries) print(logLine(entry, paint));
    for (const gap of log.gaps) progress(`Not shown: ${gap}`);
  };

  const fleet = openFleet(invocation);
  // The name goes into selectors.
  if (!isDnsLabel(name)) clusterNamed(fleet, name);
  const broken = fleet.broken.find((each) => each.kind === "cluster" && each.name === name);
  const { api } = await openHub(invocation, fleet, clusterIn(fleet, name)?.hub?.value ?? broken?.hub);
  try {
    let reading = await readCluster(api, fleet, name);
    if (reading.log.entries.length + reading.log.gaps.length === 0) {
      if (!broken) clusterNamed(fleet, name);
      progress(`The hub has nothing of ${name}; "slipway status ${name}" says why.`);
    }
    const signal = follows ? interruption() : undefined;
    show(reading.log);
    if (signal) for await (const news of followLog(api, fleet, reading.log, { signal })) show(news);
    if (file === undefined) return 0;
    if (follows) reading = await readCluster(api, fleet, name);
    const bundle = bundleOf(reading);
    writeFiles([{ location: resolve(file), content: `${JSON.stringify(bundle, null, 2)}\n`, mode: 0o600 }]);
    for (const gap of bundle.gaps.slice(reading.log.gaps.length)) progress(`In the bundle, ${gap}.`);
    progress(
      `Saved the timeline and ${count(bundle.objects.length, "object")} in ${file}, as JSON with secrets masked.`,
    );
    return 0;
  } finally {
    await api.close();
  }
}

/** Said before the hub is read, and not after an hour of `--follow`. */
function requireFree(file: string): void {
  const folder = dirname(resolve(file));
  if (!existsSync(folder)) throw new UserError(`${folder} does not exist; give --bundle a file in a folder that does`);
  if (!existsSync(file)) return;
  const isBundle = statSync(file).isFile() && readFileSync(file, "utf8").slice(0, 100).includes(bundleKind);
  if (!isBundle) throw new UserError(`${file} exists and is no bundle; give --bundle another name`);
}
