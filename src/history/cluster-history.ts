// What changed for a cluster, when, by whom, and whether the hub has it.
import { formatPath } from "../base/json.ts";
import { maskText } from "../base/secrets/text.ts";
import { printable } from "../base/words.ts";
import type { Decision } from "../chain/decision.ts";
import { describeOwner } from "../chain/marks.ts";
import { openLoneFile } from "../formats/lone-file.ts";
import { type FleetLocation, readFleet } from "../formats/read-fleet.ts";
import { ManagedCluster } from "../kube/kinds.ts";
import { ref } from "../kube/object.ts";
import type { Fleet } from "../model/fleet.ts";
import { gitHistory } from "../provenance/git-history.ts";
import { gitLine } from "../repo/git.ts";
import type { HubCache } from "../runtime/hub-cache.ts";
import type { ClusterChange, ClusterHistory, OnHub } from "./change.ts";
import { ancestryOf, commitsOf } from "./commits.ts";
import { onHub, recordsFor } from "./on-hub.ts";
import { pinnedEdits } from "./pinned.ts";
import { CommitReader, snapshotIn } from "./snapshot.ts";
import { type Edit, type Ground, Walk } from "./walk.ts";

export interface HistoryQuestion {
  readonly location: FleetLocation;
  /** As its files are now. */
  readonly fleet: Fleet;
  readonly name: string;
  /** The most changes to give; 20 by default. */
  readonly limit?: number;
  /** `decisions` are those of the cluster, and of the inventories and elements. */
  readonly hub?: { readonly cache: HubCache; readonly decisions: readonly Decision[] };
}

export async function clusterHistory({
  location,
  fleet,
  name,
  limit = 20,
  hub,
}: HistoryQuestion): Promise<ClusterHistory> {
  const history = gitHistory(location);
  const { commit: head, firstCommit } = history.source();
  if (head === undefined)
    return { cluster: name, changes: [], notes: ["These files are in no Git commit, so they have no history."] };
  const isShallow = firstCommit === undefined;
  const managed = await hub?.cache.read((live) => live.find(ref(ManagedCluster, name), true)[0]);
  const ground = { ...groundAt(location, head, isShallow), hubLabels: managed?.metadata.labels };
  const now = snapshotIn(fleet, name);

  const own = await first(limit + 1, new Walk(ground, now).edits(history.uncommitted()));
  const pinned = await first(limit + 1, pinnedEdits(ground, now, own.at(-1)?.commit));
  const all = newestFirst(own, pinned);
  const edits = all.slice(0, limit);

  const state = hub && { decisions: hub.decisions, records: await hub.cache.read((live) => recordsFor(live, edits)) };
  const answers = state ? onHub(edits, name, state, ground.directory) : [];
  const recorded = state?.records.get(describeOwner({ kind: "cluster", name }))?.source.commit;
  const isLacking = recorded !== undefined && !isShallow && !ancestryOf(ground.directory, head)?.has(recorded);
  const notes = [
    all.length > limit && `It has more changes than the ${limit} shown.`,
    isShallow && 'This clone is shallow, so earlier changes are missing; run "git fetch --unshallow".',
    isLacking && `The hub last took commit ${printable(recorded.slice(0, 12))}, which this checkout lacks.`,
  ];
  return {
    cluster: name,
    changes: edits.map((edit, index) => shown(edit, answers[index] ?? "unknown")),
    notes: notes.filter((note) => note !== false),
  };
}

function groundAt({ directory: given, file }: FleetLocation, head: string, isShallow: boolean): Ground {
  const directory = file === undefined ? given : openLoneFile(given, file, head).directory;
  const reader = new CommitReader(directory);
  return {
    directory,
    log: commitsOf(directory, head),
    // A shallow clone hides its oldest commits' parents from `log`, but the commits themselves still name them.
    cutOff: ({ id, parents }) =>
      isShallow &&
      parents.length === 0 &&
      /^tree \w+\nparent /.test(gitLine(directory, "cat-file", "commit", id) ?? ""),
    fleetAt: (revision, sources) =>
      file === undefined ? reader.fleetAt(revision, sources) : readFleet({ directory: given, file, revision }),
  };
}

async function first(most: number, edits: AsyncIterable<Edit>): Promise<Edit[]> {
  const taken: Edit[] = [];
  for await (const edit of edits) if (taken.push(edit) >= most) break;
  return taken;
}

/** Each list keeps its own order, which is Git's and holds where clocks were wrong. */
function newestFirst(own: readonly Edit[], pinned: readonly Edit[]): Edit[] {
  const timeOf = ({ commit }: Edit): number => commit?.time ?? Number.POSITIVE_INFINITY;
  const merged = [...own];
  let from = 0;
  for (const edit of pinned.filter(({ commit }) => !own.some((each) => each.commit?.id === commit?.id))) {
    const older = merged.findIndex((each, index) => index >= from && timeOf(each) <= timeOf(edit));
    from = older < 0 ? merged.length : older;
    merged.splice(from++, 0, edit);
  }
  return merged;
}

function shown({ commit, revision, differences }: Edit, answer: OnHub): ClusterChange {
  const safe = (text: string): string => printable(maskText(text));
  return {
    ...(commit && {
      commit: commit.id,
      time: new Date(commit.time * 1000).toISOString(),
      author: printable(commit.author),
      subject: safe(commit.subject),
    }),
    revision: revision && printable(revision),
    files: [...new Set(differences.flatMap(({ files }) => files))].map(printable).sort(),
    fields: differences.flatMap((each) =>
      "path" in each ? [{ path: printable(formatPath(each.path)), from: each.from, to: each.to }] : [],
    ),
    remarks: [...new Set(differences.flatMap((each) => ("remark" in each ? [safe(each.remark)] : [])))],
    onHub: answer,
  };
}
