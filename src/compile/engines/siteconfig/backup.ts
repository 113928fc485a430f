import { compose } from "../../../base/traced.ts";
import { hostBackupMarks } from "../../../chain/backup-marks.ts";
import { all, exists } from "../../../chain/build.ts";
import type { Touch } from "../../../chain/chain.ts";
import { paths } from "../../common/field-paths.ts";
import type { Site } from "./site.ts";

/**
 * No template asks for a host's status to be restored, and older ones lack the backup label too. The hosts are
 * touched, since a change to the ClusterInstance would have the operator apply all its manifests again.
 */
export function backedUpHosts(site: Site): Touch[] {
  return site.present.map((node) => ({
    object: site.host(node),
    comesWithCluster: true,
    body: compose(node.hostName, { metadata: hostBackupMarks }),
    onlyIf: all(exists(site.root), exists(site.host(node))),
    effects: [{ paths: paths("metadata.annotations"), harm: "none" }],
  }));
}
