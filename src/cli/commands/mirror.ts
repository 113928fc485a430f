import { join } from "node:path";
import type { JsonObject } from "../../base/json.ts";
import { printable } from "../../base/words.ts";
import { type Contents, imageSet, isExact } from "../../hub/mirror/image-set.ts";
import { neededOperators } from "../../hub/mirror/operators.ts";
import { neededReleases, tagOf } from "../../hub/mirror/releases.ts";
import { needsOf, type Runner } from "../../hub/setup/needs.ts";
import { emitYaml } from "../../repo/emit.ts";
import { writeFiles } from "../../repo/write.ts";
import { chooseHub } from "../../session/choose-hub.ts";
import { brokenOf } from "../../session/jobs.ts";
import { warnOfBroken } from "../output/refusals.ts";
import type { CommandHandler } from "../spec.ts";
import { print, printJson, progress } from "../terminal.ts";
import { openFleet } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  const fleet = openFleet(invocation);
  warnOfBroken(fleet);
  const hub = chooseHub(fleet, invocation.text("hub"));
  const needs = needsOf(fleet, hub, invocation.text("runner") as Runner | undefined);
  const { operators, warnings } = await neededOperators(fleet, hub, needs);
  const contents: Contents = {
    releases: neededReleases(fleet, needs),
    operators,
    graph: needs.file?.mirror?.updateService !== undefined,
    kubeVirt: needs.controlPlanes.some(({ platform }) => platform === "KubeVirt"),
  };
  const out = invocation.text("out");
  if (out !== undefined) writeEach(contents, out, invocation.format);
  else if (invocation.format === "json") printJson(imageSet(contents));
  else print(emitYaml(imageSet(contents)));

  for (const { name } of needs.clusters.filter(({ install, version }) => install && !version))
    progress(`${name.value} has no version, so its release is left out.`);
  for (const warning of warnings) progress(printable(warning));
  if (out === undefined && !isExact(contents.releases))
    progress(
      "From one file oc-mirror may also take releases that lie between these. --out writes one for each release.",
    );
  return brokenOf(fleet, hub).length > 0 ? 1 : 0;
};

function writeEach(contents: Contents, folder: string, format: string): void {
  const { releases, operators, graph } = contents;
  const sets = releases.map((release): [string, JsonObject] => [
    `release-${tagOf(release)}`,
    imageSet({ ...contents, releases: [release], operators: [], graph: graph && release === releases.at(-1) }),
  ]);
  if (operators.length > 0) sets.push(["operators", imageSet({ releases: [], operators })]);
  const files = sets.map(([name, set]) => ({ location: join(folder, `${name}.yaml`), content: emitYaml(set) }));
  writeFiles(files);
  const locations = files.map(({ location }) => location);
  if (format === "json") printJson({ files: locations });
  else print(locations.join("\n"));
}
