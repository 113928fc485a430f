import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { groupBy, sortedBy } from "../../../base/collections.ts";
import type { ComplianceState } from "../../../compile/day2/compliance.ts";
import type { HostsView, ShownHost } from "../../api.ts";
import { type Entry, filtered, states } from "../clusters.ts";
import { identified } from "../hosts.ts";
import { useLive } from "../live.ts";
import { pathWith, setQuery, useLocation } from "../location.ts";
import { Card, ClusterLink } from "../parts/layout.tsx";
import { Since, StateLabel } from "../parts/state.tsx";
import { Filters, Table } from "../parts/table.tsx";
import { HarmTag, PhaseLabel } from "../parts/trouble.tsx";
import { matcher, naturalKey } from "../text.ts";

const tableId = "clusters";
/** A shorter search would find nearly every MAC. */
const shortestServerSearch = 3;

/** Sets these filters in place of any others, and goes to the table. */
export function narrow(filters: Readonly<Record<string, string>>): void {
  setQuery({ q: "", phase: "", version: "", type: "", harm: "", ...filters });
  const card = document.querySelector<HTMLElement>(`#${tableId} .card`);
  card?.focus({ preventScroll: true });
  card?.scrollIntoView();
}

export function ClusterTable({ entries }: { readonly entries: readonly Entry[] }): VNode {
  const { query } = useLocation();
  const search = query.get("q")?.trim() ?? "";
  // Servers are many, so they are fetched only for a search.
  const seeksServers = search.length >= shortestServerSearch;
  const { data } = useLive<HostsView>(seeksServers ? "hosts" : undefined, 5000);
  const servers = groupBy(seeksServers ? identified(data?.hosts ?? [], search) : [], ({ cluster }) => cluster);
  const free = servers.get(undefined)?.length ?? 0;
  const matches = matcher(search);
  const rows = filtered(entries, query, servers);
  const { choices, hasWaits, hasPolicies } = useMemo(() => offeredBy(entries), [entries]);
  return (
    <div id={tableId}>
      <Card title="Clusters" aside={<span role="status">{`${rows.length} of ${entries.length}`}</span>}>
        <Filters search="Search names, labels, servers and messages" choices={choices} />
        {free > 0 && <a href={pathWith("/hosts", { q: search })}>Servers of no cluster that match: {free}</a>}
        <Table<Entry>
          label="Clusters"
          rows={rows}
          keyOf={({ name }) => name}
          inUrl
          plain={["Phase", "Version", "Type"]}
          wide={["Detail"]}
          columns={{
            Name: ({ name }) => <ClusterLink name={name} />,
            Phase: (entry) => <PhaseLabel entry={entry} />,
            Version: (entry) => (entry.wantedVersion || entry.version !== "none") && <Version entry={entry} />,
            Type: ({ type }) => <span class="whole">{type}</span>,
            Policies:
              hasPolicies &&
              (({ status }) => status?.compliance && <StateLabel state={status.compliance as ComplianceState} />),
            Step: hasWaits && (({ status }) => status?.step && <span class="whole">{status.step}</span>),
            Waited: hasWaits && (({ status }) => status?.since && <Since time={status.since} />),
            Detail: (entry) => detailOf(entry, matches(entry.searched) ? undefined : servers.get(entry.name)),
          }}
        />
      </Card>
    </div>
  );
}

interface Offer {
  readonly choices: Readonly<Record<string, readonly string[]>>;
  readonly hasWaits: boolean;
  readonly hasPolicies: boolean;
}

function offeredBy(entries: readonly Entry[]): Offer {
  const distinct = (key: "state" | "version" | "type"): string[] =>
    sortedBy(new Set(entries.map((entry) => entry[key])), naturalKey);
  const present = distinct("state");
  const phase = ["attention", ...states.filter((state) => present.includes(state))];
  const harm = [...new Set(entries.flatMap((entry) => entry.harm?.harm ?? []))];
  return {
    choices: { phase, version: distinct("version"), type: distinct("type"), harm },
    hasWaits: entries.some(({ status }) => status?.step),
    hasPolicies: entries.some(({ status }) => status?.compliance),
  };
}

function detailOf({ message, harm }: Entry, foundBy: readonly ShownHost[] | undefined): VNode | undefined {
  const text = foundBy ? `server ${foundBy.map(({ name }) => name).join(", ")}` : message;
  if (!text) return undefined;
  return (
    <span class="clamped">
      {harm && <HarmTag harm={harm.harm} />} {text}
    </span>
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
