import { InputError } from "../../base/errors.ts";
import { emitDocuments } from "../../repo/emit.ts";
import { exportRollout } from "../../rollouts/talm/export.ts";
import { chooseHub } from "../../session/choose-hub.ts";
import type { Invocation } from "../invocation.ts";
import { print, printJson, progress } from "../terminal.ts";
import { openFleet, rolloutNamed } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const fleet = openFleet(invocation);
  const rollout = rolloutNamed(fleet, invocation.operands[0] ?? "");
  // An export runs once, so a cluster that is missing from it would stay behind unnoticed.
  const broken = fleet.broken.filter(({ kind, name }) =>
    kind === "rollout" ? name === rollout.name.value : kind === "cluster" && rollout.clusters.includes(name),
  );
  if (broken.length > 0) throw new InputError(broken.flatMap(({ findings }) => findings));
  const exported = exportRollout(rollout, fleet, {
    hub: chooseHub(fleet, invocation.text("hub")),
    upstream: invocation.text("upstream") ?? "",
    seedImage: invocation.text("seedImage"),
  });
  if (invocation.format === "json") printJson(exported);
  else {
    print(emitDocuments(exported.objects));
    for (const [index, batch] of exported.batches.entries()) progress(`batch ${index + 1}: ${batch.join(" ")}`);
    for (const note of ["TALM leaves out the clusters that already comply", ...exported.notes])
      progress(`note: ${note}`);
  }
  return 0;
}
