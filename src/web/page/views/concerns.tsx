// The top of the front page: what is about to be lost or disrupted, and what needs a person.
import type { VNode } from "preact";
import { groupBy } from "../../../base/collections.ts";
import { joinWords } from "../../../base/words.ts";
import { harms } from "../../../chain/harm.ts";
import type { Status } from "../../../reports/status.ts";
import type { FleetPageData } from "../../api.ts";
import type { Entry } from "../clusters.ts";
import { pathWith } from "../location.ts";
import { Card, ClusterLink, Prose } from "../parts/layout.tsx";
import { Since, StateLabel } from "../parts/state.tsx";
import { ConcernLabel, HarmTag, NextStep, standings } from "../parts/trouble.tsx";

const mostRows = 6;
const mostNames = 3;

interface Props {
  readonly entries: readonly Entry[];
  readonly narrow: (filters: Readonly<Record<string, string>>) => void;
}

/** Clusters that will undergo the same thing share a row. */
export function PendingHarms({ entries, narrow }: Props): VNode {
  const harmed = entries.flatMap(({ name, harm }) => (harm ? [{ name, ...harm }] : []));
  const worstFirst = harmed.toSorted((a, b) => harms.indexOf(a.harm) - harms.indexOf(b.harm));
  const groups = [...groupBy(worstFirst, ({ does, standing }) => `${does} ${standing}`)];
  if (groups.length === 0) return <></>;
  const isGrave = harmed.some(({ harm, standing }) => harm === "destroys" && standing !== "refused");
  const more = groups.length > mostRows && `${groups.length - mostRows} more: filter the table by harm`;
  return (
    <Card title="Pending harm" tone={isGrave ? "danger" : undefined} aside={more}>
      <ul class="concerns">
        {groups.slice(0, mostRows).map(
          ([key, [first, ...rest]]) =>
            first && (
              <li key={key}>
                <span>
                  <HarmTag harm={first.harm} />
                </span>
                {/* No cluster that is to be destroyed hides behind a count. */}
                <Names
                  clusters={[first, ...rest]}
                  most={first.harm === "destroys" ? 100 : mostNames}
                  onMore={() => narrow({ harm: first.harm, q: first.does })}
                />
                <p class="cause">
                  <Prose text={first.does} />
                </p>
                <span class="dim">{standings[first.standing]}</span>
              </li>
            ),
        )}
      </ul>
    </Card>
  );
}

/** Clusters with the same cause share a row, as when a layer of them all is broken. */
export function Concerns({ entries, narrow, fleet }: Props & { readonly fleet: FleetPageData }): VNode {
  const concerned = entries.filter(({ concern }) => concern);
  const untold = concerned.filter(({ concern, harm }) => concern !== "pending-harm" || !harm);
  const groups = [
    ...groupBy(untold, ({ concern, message, status }) => `${concern} ${message} ${status?.next}`).values(),
  ];
  const others = fleet.others.filter(({ attention }) => attention);
  const { stoppedRollouts } = fleet;
  const overdue = fleet.backups
    .filter((backup) => backup.overdue)
    .map(({ kind, name }) => (kind === "hub" ? "the hub" : name));
  if (groups.length + others.length + stoppedRollouts.length + overdue.length === 0) return <></>;
  const showAll = (): void => narrow({ phase: "attention" });
  const more = groups.length > mostRows && (
    <button type="button" class="link" onClick={showAll}>
      Show all {concerned.length}
    </button>
  );
  return (
    <Card title="Needs attention" aside={more}>
      <ul class="concerns">
        {groups.slice(0, mostRows).map(
          ([first, ...rest]) =>
            first?.concern && (
              <li key={first.name}>
                <ConcernLabel concern={first.concern} />
                <Names clusters={[first, ...rest]} most={mostNames} onMore={showAll} />
                <Cause message={first.message} status={first.concern === "invalid" ? undefined : first.status} />
              </li>
            ),
        )}
        {stoppedRollouts.map(({ name, message }) => (
          <li key={`rollout/${name}`}>
            <StateLabel state="stopped" />
            <a class="name" href="/rollouts">{`rollout/${name}`}</a>
            <Cause message={message} />
          </li>
        ))}
        {overdue.length > 0 && (
          <li key="backups">
            <StateLabel state="warning" text="overdue" />
            <a class="name" href="/hub">
              backups
            </a>
            <Cause
              message={`a backup has been missed for ${overdue.length > mostNames ? `${overdue[0]} and ${overdue.length - 1} more` : joinWords(overdue)}`}
            />
          </li>
        )}
        {others.slice(0, mostRows).map((status) => (
          <li key={`${status.kind}/${status.name}`}>
            {status.attention && <ConcernLabel concern={status.attention.reason} />}
            <a class="name" href={pathOf(status)}>{`${status.kind}/${status.name}`}</a>
            <Cause message={status.message} status={status} />
          </li>
        ))}
      </ul>
      {others.length > mostRows && <a href="/hub">{others.length - mostRows} more inventories and elements</a>}
    </Card>
  );
}

/** An inventory's unreadable host files are reported as `NAME.hosts`. */
export function pathOf({ kind, name }: Status): string {
  return kind === "inventory" ? pathWith("/hosts", { inventory: name.replace(/\.hosts$/, "") }) : "/hub";
}

interface NamesProps {
  readonly clusters: readonly { readonly name: string }[];
  readonly most: number;
  readonly onMore: () => void;
}

function Names({ clusters, most, onMore }: NamesProps): VNode {
  return (
    <span class="names">
      {clusters.slice(0, most).map(({ name }) => (
        <ClusterLink key={name} name={name} />
      ))}
      {clusters.length > most && (
        <button type="button" class="link" onClick={onMore}>
          and {clusters.length - most} more
        </button>
      )}
    </span>
  );
}

function Cause({ message, status }: { readonly message: string; readonly status?: Status }): VNode {
  const since = status?.attention?.since;
  return (
    <>
      <div class="cause">
        <p class="clamped">
          <Prose text={message} />
        </p>
        <NextStep status={status} />
      </div>
      <span class="dim">{since && <Since time={since} />}</span>
    </>
  );
}
