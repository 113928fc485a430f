import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { groupBy, sortedBy } from "../../../base/collections.ts";
import { count } from "../../../base/words.ts";
import { describeRef } from "../../../kube/object.ts";
import type { FleetPageData } from "../../api.ts";
import { type Entry, entryOf, troubleFirst } from "../clusters.ts";
import { Card, Empty, Heading, Loaded, Notice } from "../parts/layout.tsx";
import { StateLabel } from "../parts/state.tsx";
import { Table } from "../parts/table.tsx";
import { naturalKey } from "../text.ts";
import { ClusterTable, narrow } from "./cluster-table.tsx";
import { Concerns, PendingHarms } from "./concerns.tsx";
import { FleetMap } from "./fleet-map.tsx";

const unmanagedId = "unmanaged";

export function FleetPage(): VNode {
  return <Loaded<FleetPageData> view="fleet" title="Fleet" draw={(fleet) => <Fleet fleet={fleet} />} />;
}

function Fleet({ fleet }: { readonly fleet: FleetPageData }): VNode {
  // Kept as it is while a filter is typed, so that thousands of cells are not drawn again.
  const { entries, summary } = useMemo(() => {
    const ranked = troubleFirst(fleet.clusters.map(entryOf));
    return { entries: ranked, summary: <Summary entries={ranked} fleet={fleet} /> };
  }, [fleet]);
  if (entries.length === 0)
    return (
      <>
        <Heading title="Fleet" />
        <Empty>
          No clusters yet. Add a file under <code>fleet/</code>, or run <code>slipway init</code>.
        </Empty>
        <Unmanaged unmanaged={fleet.unmanaged} />
      </>
    );
  return (
    <>
      {summary}
      <ClusterTable entries={entries} />
      <Unmanaged unmanaged={fleet.unmanaged} />
    </>
  );
}

interface Entries {
  readonly entries: readonly Entry[];
}

function Summary({ entries, fleet }: Entries & { readonly fleet: FleetPageData }): VNode {
  const unread = entries.filter(({ isUnread, status }) => isUnread && status).length;
  const destroys = entries.filter(({ harm }) => harm?.harm === "destroys" && harm.standing === "due").length;
  const { unmanaged } = fleet;
  return (
    <>
      <Heading title="Fleet">
        <p class="verdict" role="status">
          <Verdict entries={entries} />
          {destroys > 0 && (
            <StateLabel state="failed" text={`${count(destroys, "destroy is", "destroys are")} pending`} />
          )}
        </p>
        {unmanaged.length > 0 && (
          <button type="button" class="link" onClick={() => document.getElementById(unmanagedId)?.scrollIntoView()}>
            {unmanaged.length} more on the hub, not in Git
          </button>
        )}
      </Heading>
      {unread > 0 && (
        <Notice state="warning" title={`The files of ${count(unread, "cluster")} cannot be read`}>
          What is shown of them is from the hub, where nothing changes until <a href="/findings">the errors</a> are
          corrected.
        </Notice>
      )}
      <PendingHarms entries={entries} narrow={narrow} />
      <Concerns entries={entries} narrow={narrow} fleet={fleet} />
      <div class="columns">
        <Card title="Phases">
          <FleetMap entries={entries} onChoose={(phase) => narrow({ phase })} />
        </Card>
        <Versions entries={entries} />
      </div>
    </>
  );
}

function Verdict({ entries }: Entries): VNode {
  const concerns = entries.filter(({ concern }) => concern).length;
  const all = count(entries.length, "cluster");
  if (concerns > 0)
    return <StateLabel state="warning" text={`${concerns} of ${all} ${concerns === 1 ? "needs" : "need"} attention`} />;
  if (entries.every(({ status }) => !status)) return <StateLabel state="defined" text={`${all} in Git`} />;
  const ready = entries.filter(({ state }) => state === "ready").length;
  const asleep = entries.filter(({ state }) => state === "hibernating").length;
  const text = `${ready} of ${all} ready${asleep > 0 ? `, ${asleep} hibernating` : ""}`;
  return <StateLabel state={ready + asleep === entries.length ? "ready" : "running"} text={text} />;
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

function Unmanaged({ unmanaged }: Pick<FleetPageData, "unmanaged">): VNode {
  if (unmanaged.length === 0) return <></>;
  return (
    <div id={unmanagedId}>
      <Card title="On the hub, not in Git" aside={unmanaged.length}>
        <p class="dim">
          Slipway leaves these alone. <code>slipway import --from-hub</code> writes their files.
        </p>
        <Table
          label="Unmanaged"
          rows={unmanaged}
          pageSize={10}
          plain={["Kind", "Object"]}
          columns={{
            Name: ({ name }) => <span class="name">{name}</span>,
            Kind: ({ kind }) => kind,
            Object: ({ object }) => describeRef(object),
            "Argo CD": unmanaged.some(({ application }) => application) && (({ application }) => application),
          }}
        />
      </Card>
    </div>
  );
}
