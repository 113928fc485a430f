import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { groupBy, sortedBy } from "../../../base/collections.ts";
import { count } from "../../../base/words.ts";
import type { ComplianceState } from "../../../compile/day2/compliance.ts";
import type { FleetPageData } from "../../api.ts";
import { type Entry, entryOf, filtered, isTroubled, states, troubleFirst } from "../clusters.ts";
import { useNow } from "../live.ts";
import { setQuery, useLocation } from "../location.ts";
import { Card, ClusterLink, Empty, Heading, Loaded } from "../parts/layout.tsx";
import { Since, StateLabel } from "../parts/state.tsx";
import { Filters, Table } from "../parts/table.tsx";
import { naturalKey } from "../text.ts";
import { FleetMap } from "./fleet-map.tsx";

const mostConcerns = 5;
const tableId = "clusters";

export function FleetPage(): VNode {
  return <Loaded<FleetPageData> view="fleet" draw={(fleet) => <Fleet fleet={fleet} />} />;
}

function Fleet({ fleet }: { readonly fleet: FleetPageData }): VNode {
  const now = useNow(60_000);
  // Kept as it is while a filter is typed, so that thousands of cells are not drawn again.
  const { entries, summary } = useMemo(() => {
    const ranked = troubleFirst(fleet.clusters.map((row) => entryOf(row, now)));
    return { entries: ranked, summary: <Summary entries={ranked} fleet={fleet} /> };
  }, [fleet, now]);
  if (entries.length === 0)
    return (
      <>
        <Heading title="Fleet" />
        <Empty>
          No clusters yet. Add a file under <code>fleet/</code>, or run <code>slipway init</code>.
        </Empty>
      </>
    );
  return (
    <>
      {summary}
      <ClusterTable entries={entries} />
    </>
  );
}

function narrow(changes: Readonly<Record<string, string>>): void {
  setQuery({ q: "", phase: "", version: "", type: "", ...changes });
  document.getElementById(tableId)?.querySelector("input")?.focus({ preventScroll: true });
  document.getElementById(tableId)?.scrollIntoView();
}

interface Entries {
  readonly entries: readonly Entry[];
}

function Summary({ entries, fleet }: Entries & { readonly fleet: FleetPageData }): VNode {
  const concerns = entries.filter(({ needsAttention }) => needsAttention);
  const troubledOthers = [
    ...fleet.stoppedRollouts.map(({ name, message }) => ({
      kind: "rollout",
      name,
      phase: "stopped" as const,
      message,
    })),
    ...fleet.others.filter(({ phase }) => isTroubled(phase)),
  ];
  const more = concerns.length > mostConcerns && (
    <button type="button" class="link" onClick={() => narrow({ phase: "attention" })}>
      Show all {concerns.length}
    </button>
  );
  return (
    <>
      <Heading title="Fleet">
        <p class="verdict" role="status">
          <Verdict entries={entries} concerns={concerns.length} />
        </p>
      </Heading>
      {concerns.length + troubledOthers.length > 0 && (
        <Card title="Needs attention" aside={more}>
          <ul class="concerns">
            {concerns.slice(0, mostConcerns).map(({ name, state, message, status }) => (
              <li key={name}>
                <StateLabel state={state} />
                <ClusterLink name={name} />
                <span class="clamped">{message}</span>
                <span class="dim">{status?.since && <Since time={status.since} />}</span>
              </li>
            ))}
            {troubledOthers.slice(0, mostConcerns).map(({ kind, name, phase, message }) => (
              <li key={`${kind}/${name}`}>
                <StateLabel state={phase} />
                <a class="name" href={kind === "rollout" ? "/rollouts" : "/hub"}>{`${kind}/${name}`}</a>
                <span class="clamped">{message}</span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <div class="columns">
        <Card title="Phases">
          <FleetMap entries={entries} onChoose={(phase) => narrow({ phase })} />
        </Card>
        <Versions entries={entries} />
      </div>
    </>
  );
}

function Verdict({ entries, concerns }: Entries & { readonly concerns: number }): VNode {
  const all = count(entries.length, "cluster");
  if (concerns > 0)
    return <StateLabel state="warning" text={`${concerns} of ${all} ${concerns === 1 ? "needs" : "need"} attention`} />;
  if (entries.every(({ status }) => !status)) return <StateLabel state="defined" text={`${all} in Git`} />;
  const ready = entries.filter(({ state }) => state === "ready").length;
  return <StateLabel state={ready === entries.length ? "ready" : "running"} text={`${ready} of ${all} ready`} />;
}

function Versions({ entries }: Entries): VNode {
  const running = groupBy(entries, ({ version }) => version);
  const coming = groupBy(entries, ({ status }) => status?.upgradeTo);
  const known = [...new Set([...running.keys(), ...coming.keys()])].filter((version) => typeof version === "string");
  const most = Math.max(...[...running.values()].map(({ length }) => length));
  const versions = sortedBy(known, (version) => (version === "none" ? "" : naturalKey(version))).reverse();
  return (
    <Card title="Versions" aside={entries.some(({ status }) => status) ? "running now" : "as in Git"}>
      <ul class="versions">
        {versions.map((version) => {
          const amount = running.get(version)?.length ?? 0;
          const incoming = coming.get(version)?.length ?? 0;
          return (
            <li key={version}>
              <button type="button" class="link" onClick={() => narrow(amount > 0 ? { version } : { q: version })}>
                {version}
              </button>
              <span class="meter" aria-hidden="true">
                <span class={version === "none" ? "neutral" : "info"} style={{ width: `${(100 * amount) / most}%` }} />
              </span>
              <span>
                {amount} {incoming > 0 && <span class="dim">+{incoming} to come</span>}
              </span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

function ClusterTable({ entries }: Entries): VNode {
  const rows = filtered(entries, useLocation().query);
  const { choices, hasHub, hasPolicies } = useMemo(() => {
    const distinct = (key: "state" | "version" | "type"): string[] =>
      sortedBy(new Set(entries.map((entry) => entry[key])), naturalKey);
    const present = distinct("state");
    const phase = ["attention", ...states.filter((state) => present.includes(state))];
    return {
      choices: { phase, version: distinct("version"), type: distinct("type") },
      hasHub: entries.some(({ status }) => status),
      hasPolicies: entries.some(({ status }) => status?.compliance),
    };
  }, [entries]);
  return (
    <div id={tableId}>
      <Card title="Clusters" aside={<span role="status">{`${rows.length} of ${entries.length}`}</span>}>
        <Filters search="Search names, labels and messages" choices={choices} />
        <Table<Entry>
          label="Clusters"
          rows={rows}
          inUrl
          columns={{
            Name: ({ name }) => <ClusterLink name={name} />,
            Phase: ({ state }) => <StateLabel state={state} />,
            Version: (entry) => (entry.wantedVersion || entry.version !== "none") && <Version entry={entry} />,
            Type: ({ type }) => <span class="whole">{type}</span>,
            Policies:
              hasPolicies &&
              (({ status }) => status?.compliance && <StateLabel state={status.compliance as ComplianceState} />),
            Step: hasHub && (({ status }) => status?.step && <span class="whole">{status.step}</span>),
            Waited: hasHub && (({ status }) => status?.since && <Since time={status.since} />),
            Detail: ({ message }) => message && <span class="clamped">{message}</span>,
          }}
        />
      </Card>
    </div>
  );
}

function Version({ entry: { version, wantedVersion } }: { readonly entry: Entry }): VNode {
  return (
    <span class="whole">
      {version !== "none" && version}
      {wantedVersion && wantedVersion !== version && <span class="dim"> → {wantedVersion}</span>}
    </span>
  );
}
