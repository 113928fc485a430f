import { groupBy, uniqueBy } from "../base/collections.ts";
import type { Finding, Severity } from "../base/finding.ts";
import { placeKey } from "../base/place.ts";
import { describeOwner } from "../chain/marks.ts";
import { checkFleet } from "../checks/check.ts";
import { errorsByOwner } from "../checks/gate.ts";
import { openCrds } from "../checks/schemas.ts";
import type { Memo } from "../formats/memo.ts";
import { readFleet } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { gitHistory } from "../provenance/git-history.ts";
import type { History } from "../provenance/history.ts";
import { namesBesideLoneFile } from "../provenance/lone-file.ts";

export interface GitSource {
  readonly directory: string;
  readonly file?: string;
  readonly crds?: string;
  readonly offBranch?: Severity;
}

/** The repository as it was at one moment, checked. */
export interface Checkout {
  readonly fleet: Fleet;
  /** One lone file says nothing about the hub's other clusters. */
  readonly lone: boolean;
  readonly besideLone?: readonly string[];
  readonly history: History;
  /** Unset outside Git. */
  readonly commit?: string;
  /** It has edits that are not committed. */
  readonly isEdited?: boolean;
  readonly errors: ReadonlyMap<string, readonly Finding[]>;
  readonly findings: readonly Finding[];
  /** The errors that concern a cluster, and the warnings in its own files. */
  findingsOf(cluster: string, file: string): Finding[];
}

export async function readCheckout(source: GitSource, memo: Memo): Promise<Checkout> {
  const { directory, file, offBranch } = source;
  const fleet = readFleet({ directory, file, offBranch }, memo);
  const history = gitHistory({ directory, file });
  const { commit, uncommitted: isEdited } = history.source();
  const crds = await openCrds(directory, source.crds);
  const errors = errorsByOwner(fleet, { crds });
  const findings = checkFleet(fleet, { crds });
  const byFile = groupBy(findings, ({ at }) => at.file.path);
  const broken = new Map(
    fleet.broken.filter(({ kind }) => kind === "cluster").map((entry) => [entry.name, entry.findings]),
  );
  const findingsOf = (name: string, path: string): Finding[] => {
    const owner = describeOwner({ kind: "cluster", name });
    const files = [path, `values/clusters/${name}.yaml`, `values/clusters/${name}.yml`];
    const lists = [broken.get(name), errors.get(owner), ...files.map((own) => byFile.get(own))];
    return uniqueBy(
      lists.flatMap((list) => list ?? []),
      ({ rule, at }) => rule + placeKey(at),
    );
  };
  return {
    fleet,
    lone: file !== undefined,
    besideLone: namesBesideLoneFile({ directory, file }),
    history,
    commit,
    isEdited,
    errors,
    findings,
    findingsOf,
  };
}
