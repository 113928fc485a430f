import type { VNode } from "preact";
import { groupBy } from "../../../base/collections.ts";
import { formatDuration } from "../../../base/duration.ts";
import type { Member } from "../../../rollouts/member.ts";
import type { PendingHarm, RolloutsView, ShownRollout } from "../../api.ts";
import { Card, ClusterLink, Empty, Facts, Heading, Loaded, Notice } from "../parts/layout.tsx";
import { Shares, Since, StateLabel } from "../parts/state.tsx";
import { Table } from "../parts/table.tsx";
import { HarmTag } from "../parts/trouble.tsx";
import { sentence } from "../text.ts";

const alongTheBar: readonly Member["state"][] = ["done", "soaking", "running", "failed", "waiting", "skipped"];
const downTheTable: readonly Member["state"][] = ["failed", "running", "soaking", "waiting", "skipped", "done"];

export function RolloutsPage(): VNode {
  const draw = ({ rollouts, changes }: RolloutsView): VNode => (
    <>
      <Heading title="Rollouts" />
      {rollouts.length === 0 && (
        <Empty>
          No rollouts. Add <code>rollouts/&lt;name&gt;.yaml</code> to set how fast upgrades may spread.
        </Empty>
      )}
      {rollouts
        .toSorted((a, b) => rank(a) - rank(b))
        .map((rollout) => (
          <Rollout key={rollout.name} rollout={rollout} changes={changes} />
        ))}
    </>
  );
  return <Loaded view="rollouts" title="Rollouts" draw={draw} />;
}

function rank({ progress }: ShownRollout): number {
  return ["stopped", "running", "waiting", "complete"].indexOf(progress?.state ?? "complete");
}

function Rollout({ rollout, changes }: { readonly rollout: ShownRollout } & Pick<RolloutsView, "changes">): VNode {
  const { name, file, broken, clusters, canaries, maxConcurrency, soak = 0, after, window, progress } = rollout;
  const changeOf = (member: Pick<Member, "name">): PendingHarm | undefined =>
    Object.hasOwn(changes, member.name) ? changes[member.name] : undefined;
  const byState = groupBy(progress?.clusters ?? [], ({ state }) => state);
  const members = downTheTable.flatMap((state) => byState.get(state) ?? []);
  const rows: readonly (Partial<Member> & Pick<Member, "name">)[] = progress
    ? members
    : clusters.map((each) => ({ name: each }));
  const reason = progress?.message ?? (broken ? `${file} has errors` : "");
  return (
    <Card title={name} aside={progress && <StateLabel state={progress.state} />}>
      {file === undefined && (
        <p class="dim">Shared changes to the clusters of no rollout: one takes each first, then a tenth at a time.</p>
      )}
      {reason && <Notice state={progress?.state ?? "stopped"} title={sentence(reason)} />}
      {progress && <Shares parts={alongTheBar.map((state) => [state, byState.get(state)?.length ?? 0])} />}
      <Facts
        facts={{
          Clusters: rows.length,
          "At once": progress?.maxConcurrency ?? maxConcurrency,
          Soak: soak > 0 && formatDuration(soak),
          After: after.join(", "),
          Window: window && (
            <>
              <code>{window.schedule}</code> for {formatDuration(window.duration)}, {window.timeZone}
            </>
          ),
          Approval: rollout.approval === "manual" && "by hand, after the canaries",
          File: file && <code>{file}</code>,
        }}
      />
      {rows.length > 0 && (
        <Table
          label={`Clusters of ${name}`}
          rows={rows}
          pageSize={10}
          keyOf={(member) => member.name}
          plain={["State", "Version"]}
          wide={["Change", "Why"]}
          columns={{
            Cluster: (member) => (
              <span>
                <ClusterLink name={member.name} /> {canaries.includes(member.name) && <span class="tag">canary</span>}
              </span>
            ),
            State: !!progress && (({ state }) => state && <StateLabel state={state} />),
            Version:
              rows.some(({ version }) => version) &&
              (({ version, upgradeTo }) =>
                (version || upgradeTo) && (
                  <span class="whole">{[version, upgradeTo].filter(Boolean).join(" → ")}</span>
                )),
            Change:
              rows.some(changeOf) &&
              ((member) => {
                const change = changeOf(member);
                return (
                  change && (
                    <span>
                      <HarmTag harm={change.harm} /> {change.does}
                    </span>
                  )
                );
              }),
            Started:
              rows.some(({ startedAt }) => startedAt) &&
              (({ startedAt }) =>
                startedAt && (
                  <span class="whole">
                    <Since time={startedAt} /> ago
                  </span>
                )),
            Why: !!progress && ((member) => member.message && <span>{member.message}</span>),
          }}
        />
      )}
    </Card>
  );
}
