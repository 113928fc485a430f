import type { VNode } from "preact";
import { groupBy } from "../../../base/collections.ts";
import { formatDuration } from "../../../base/duration.ts";
import type { Member } from "../../../rollouts/member.ts";
import type { RolloutsView, ShownRollout } from "../../api.ts";
import { Card, ClusterLink, Empty, Facts, Heading, Loaded, Notice } from "../parts/layout.tsx";
import { Shares, Since, StateLabel } from "../parts/state.tsx";
import { Table } from "../parts/table.tsx";
import { sentence } from "../text.ts";

const alongTheBar: readonly Member["state"][] = ["done", "soaking", "running", "failed", "waiting", "skipped"];
const downTheTable: readonly Member["state"][] = ["failed", "running", "soaking", "waiting", "skipped", "done"];

export function RolloutsPage(): VNode {
  const draw = ({ rollouts }: RolloutsView): VNode => (
    <>
      <Heading title="Rollouts" />
      {rollouts.length === 0 && (
        <Empty>
          No rollouts. Add <code>rollouts/&lt;name&gt;.yaml</code> to set how fast upgrades may spread.
        </Empty>
      )}
      {rollouts.map((rollout) => (
        <Rollout key={rollout.name} rollout={rollout} />
      ))}
    </>
  );
  return <Loaded view="rollouts" draw={draw} />;
}

function Rollout({ rollout }: { readonly rollout: ShownRollout }): VNode {
  const { name, file, broken, clusters, canaries, maxConcurrency, soak, after, window, progress } = rollout;
  const byState = groupBy(progress?.clusters ?? [], ({ state }) => state);
  const members = downTheTable.flatMap((state) => byState.get(state) ?? []);
  const rows: readonly (Partial<Member> & Pick<Member, "name">)[] = progress
    ? members
    : clusters.map((each) => ({ name: each }));
  const reason = progress?.message ?? (broken ? `${file} has errors` : "");
  return (
    <Card title={name} aside={progress && <StateLabel state={progress.state} />}>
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
          File: <code>{file}</code>,
        }}
      />
      {rows.length > 0 && (
        <Table
          label={`Clusters of ${name}`}
          rows={rows}
          pageSize={10}
          columns={{
            Cluster: (member) => (
              <span class="whole">
                <ClusterLink name={member.name} /> {canaries.includes(member.name) && <span class="tag">canary</span>}
              </span>
            ),
            State: !!progress && (({ state }) => state && <StateLabel state={state} />),
            Version: !!progress && (({ version, upgradeTo }) => [version, upgradeTo].filter(Boolean).join(" → ")),
            Started:
              !!progress &&
              (({ startedAt }) =>
                startedAt && (
                  <span class="whole">
                    <Since time={startedAt} /> ago
                  </span>
                )),
            Why: !!progress && ((member) => member.message && <span class="clamped">{member.message}</span>),
          }}
        />
      )}
    </Card>
  );
}
