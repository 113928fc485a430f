import { exportObjects } from "../../src/chain/export.ts";
import { compileCluster } from "../../src/compile/compile.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import type { Fleet } from "../../src/model/fleet.ts";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { lineOf } from "../../src/repo/position.ts";
import { type Files, folderWith } from "../support/files.ts";

export function fleetOf(files: Files) {
  return readFleet({ directory: folderWith(files) });
}

/** Each finding on one line, with the text of the line that it points at. */
export function reported({ findings }: Pick<Fleet, "findings">) {
  return findings.map((finding) => {
    const { severity, rule, line, message } = toDiagnostic(finding);
    return `${severity} ${rule} at "${lineOf(finding.at.file, line).trim()}": ${message}`;
  });
}

export function hubObjects(fleet: Fleet): KubeObject[] {
  return fleet.clusters.flatMap((cluster) =>
    exportObjects(compileCluster(cluster, fleet)).map(({ object }) => JSON.parse(JSON.stringify(object.value))),
  );
}
