// A hub that holds nothing of this repository may be new. It may also be a lost hub's replacement, or the wrong
// context, and then the clusters already run somewhere.

import { textAt } from "../base/json.ts";
import type { Owner } from "../chain/chain.ts";
import { type Change, recordStep } from "../chain/decision.ts";
import type { Live } from "../chain/live.ts";
import { describeOwner, markedOwner } from "../chain/marks.ts";
import { markingOf } from "../chain/ownership.ts";
import { assemble, preconditionOn } from "../chain/stamp.ts";
import { rootKinds } from "../compile/common/marked-kinds.ts";
import { failedWith, type KubeApi, tolerating } from "../kube/api.ts";
import { InfraEnv, Namespace } from "../kube/kinds.ts";
import { type KubeObject, ref, refOf } from "../kube/object.ts";
import { backedUp, backupLabel } from "../kube/velero.ts";
import { turnsRef } from "../rollouts/record.ts";
import type { HubCache } from "../runtime/hub-cache.ts";
import { checkHubName, heldDestroysRecord, hubRecord } from "../runtime/hub-record.ts";
import type { Provenance } from "../runtime/job.ts";
import { send } from "../runtime/send.ts";
import { whyStandingBy } from "../runtime/standing-by.ts";
import { type History, repositoryKey } from "./history.ts";
import { isOtherRepository } from "./lineage.ts";
import { creation, namespaceWrites, readRecord } from "./record.ts";
import type { AfterRestore } from "./restore.ts";

export const sandboxMark = { on: ref(Namespace, "default"), annotation: "stand-in.slipway.dev/sandbox" };

/** The mark holds its own object's UID, so no copy or restore of that object carries it to another hub. */
async function isSandbox(api: KubeApi): Promise<boolean> {
  const { metadata } = (await tolerating(api.get(sandboxMark.on), "forbidden")) ?? {};
  return metadata?.uid !== undefined && metadata.annotations?.[sandboxMark.annotation] === metadata.uid;
}

export async function isNewHub(
  cache: HubCache,
  hub: string | undefined,
  owners: readonly Owner[],
  history: History,
): Promise<boolean> {
  const record = await cache.api.get(hubRecord);
  if ((record && admits(record, history)) || (await isSandbox(cache.api))) return false;
  const byKey = new Map(owners.map((owner) => [describeOwner(owner), owner]));
  const isEvidence = (root: KubeObject, live: Live): boolean => {
    const marked = markedOwner(root);
    // Without the hub's record, Policies or an earlier release made it.
    if (marked && !record) return markingOf(root, { ...marked, hub }) === "marked";
    const owner = byKey.get(describeOwner(marked ?? { kind: "cluster", name: root.metadata.name }));
    if (!owner || !["marked", "inherited"].includes(markingOf(root, owner))) return false;
    const source = readRecord(live, owner)?.source;
    return !source || !isOtherRepository(source, history);
  };
  const holdsOurs = (live: Live): boolean =>
    [...rootKinds, InfraEnv].some(({ apiVersion, kind }) =>
      live.find({ apiVersion, kind }, true).some((root) => isEvidence(root, live)),
    );
  return !(await cache.read(holdsOurs));
}

function confirmedFor(record: KubeObject | undefined): string[] {
  return textAt(record, "data", "repositories")?.split(" ").filter(Boolean) ?? [];
}

function admits(record: KubeObject, history: History): boolean {
  const confirmed = confirmedFor(record);
  if (confirmed.length === 0) return true;
  const key = repositoryKey(history);
  return key === undefined || confirmed.includes(key);
}

export function unconfirmedHub({ server }: KubeApi, restore?: AfterRestore): Provenance {
  const objection = {
    against: "write",
    rule: "new-hub",
    message: `the hub at ${server} holds nothing of this repository, so its clusters may already run elsewhere`,
    hint: 'check the context; if the hub is right, pass --new-hub or run "slipway hub confirm", once',
  } as const;
  return { holds: restore?.holds.bind(restore), objections: () => [objection], recorded: (decision) => decision };
}

/** An earlier release wrote these without the backup label, and they may never be written again. */
export function labellingForBackup(live: Live): Change[] {
  return [hubRecord, turnsRef, heldDestroysRecord]
    .flatMap((record) => live.find(record, true))
    .filter(({ metadata }) => metadata.labels?.[backupLabel] === undefined)
    .map((record) => ({
      action: "update",
      step: recordStep,
      ref: refOf(record),
      diffs: [],
      request: { verb: "patch", patch: { metadata: { labels: backedUp, ...preconditionOn(record) } } },
    }));
}

/** What the hub should record of itself: its name, and that a person has confirmed it for a repository. */
export class Registration {
  constructor(
    private readonly cache: HubCache,
    private readonly wanted: {
      readonly name?: string;
      readonly confirmedFor?: History;
      /** The name that a restore brought along, and that the hub now gives up. */
      readonly formerName?: string;
      /** Further records to keep. They change no cluster, so a plan leaves them out. */
      readonly upkeep?: () => Promise<Change[]>;
    },
  ) {}

  async writes(): Promise<Change[]> {
    const { api } = this.cache;
    const { name, confirmedFor: history } = this.wanted;
    if ((name === undefined && !history) || (await this.cache.read(whyStandingBy))) return [];
    const record = await api.get(hubRecord);
    const stored = textAt(record, "data", "name");
    const recordedName = stored === this.wanted.formerName ? undefined : stored;
    checkHubName(api, recordedName, name);
    const keys = new Set([...confirmedFor(record), ...((history && repositoryKey(history)?.split(" ")) ?? [])]);
    const data = { name, repositories: history && [...keys].join(" ") };
    if (!record)
      return [
        ...(await this.cache.read(namespaceWrites)),
        creation(assemble(hubRecord, { data }, { labels: backedUp })),
      ];
    if ((name === undefined || recordedName !== undefined) && (!history || admits(record, history))) return [];
    const renamed = stored === recordedName ? undefined : record.metadata.uid;
    const patch = { metadata: { ...preconditionOn(record) }, data: { ...data, renamed } };
    const request = { verb: "patch", patch } as const;
    return [{ action: "update", step: recordStep, ref: hubRecord, diffs: [], request }];
  }

  async make(): Promise<void> {
    await this.send(() => this.writes());
    await this.send(() => this.upkeep());
  }

  private async upkeep(): Promise<Change[]> {
    if (await this.cache.read(whyStandingBy)) return [];
    const writes = (await this.wanted.upkeep?.()) ?? [];
    // Working them out takes long enough for another restore to have begun.
    return (await this.cache.read(whyStandingBy)) ? [] : writes;
  }

  private async send(wanted: () => Promise<Change[]>): Promise<void> {
    for (let attempt = 1; ; attempt += 1) {
      const writes = await wanted();
      try {
        for (const change of writes) await send(this.cache.api, change);
        return;
      } catch (error) {
        if (!failedWith(error, "conflict") || attempt === 10) throw error;
      } finally {
        for (const change of writes) await this.cache.refresh(change.ref);
      }
    }
  }
}
