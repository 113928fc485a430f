import type { VNode } from "preact";
import { groupBy } from "../../../base/collections.ts";
import { count } from "../../../base/words.ts";
import type { HostsView, ShownHost } from "../../api.ts";
import { errorsFirst, searched } from "../hosts.ts";
import { pathWith, useLocation } from "../location.ts";
import { HostTable } from "../parts/hosts.tsx";
import { Card, Empty, Heading, Loaded, Notice } from "../parts/layout.tsx";
import { Shares } from "../parts/state.tsx";
import { Filters, Table } from "../parts/table.tsx";
import { Troubles } from "../parts/trouble.tsx";

type Hosts = Pick<HostsView, "hosts">;

export function HostsPage(): VNode {
  return <Loaded<HostsView> view="hosts" title="Hosts" draw={(view) => <AllHosts view={view} />} />;
}

function AllHosts({ view: { hosts, inventories, unreadFiles } }: { readonly view: HostsView }): VNode {
  const chosen = useLocation().query.get("inventory");
  const stocked = hosts.filter(({ inventory }) => inventory);
  return (
    <>
      <Heading title="Hosts" />
      {unreadFiles.length > 0 && (
        <Notice state="warning" title={`${count(unreadFiles.length, "file")} cannot be read`}>
          Correct <a href="/findings">the errors</a> in {unreadFiles.slice(0, 3).join(", ")}
          {unreadFiles.length > 3 && " and the rest"}. Until then their servers show only as far as the hub has them.
        </Notice>
      )}
      <Troubles statuses={inventories.filter(({ name }) => !chosen || [chosen, `${chosen}.hosts`].includes(name))} />
      {hosts.length > 0 && <Servers hosts={hosts} />}
      {stocked.length > 0 && <Inventories hosts={stocked} />}
      {hosts.length + unreadFiles.length === 0 && (
        <Empty>
          No hosts. <code>slipway hosts discover</code> and <code>slipway hosts import</code> add them.
        </Empty>
      )}
    </>
  );
}

function Inventories({ hosts }: Hosts): VNode {
  const rows = [...groupBy(hosts, ({ inventory = "" }) => inventory)];
  const amount = (some: readonly ShownHost[], test: (host: ShownHost) => unknown): string =>
    String(some.filter(test).length);
  const hasHub = hosts.some(({ state }) => state !== "unknown");
  return (
    <Card title="Inventories" aside={count(rows.length, "inventory", "inventories")}>
      <Table
        label="Inventories"
        rows={rows}
        pageSize={10}
        wide={["States"]}
        columns={{
          Inventory: ([inventory]) => (
            <a class="name" href={pathWith("/hosts", { inventory })}>
              {inventory}
            </a>
          ),
          Hosts: ([, own]) => own.length,
          Free: hasHub && (([, own]) => amount(own, ({ state }) => state === "free")),
          "Bound or reserved": ([, own]) => amount(own, ({ cluster }) => cluster),
          States:
            hasHub &&
            (([, own]) => (
              <div class="shares">
                <Shares parts={[...groupBy(own, ({ state }) => state)].map(([state, same]) => [state, same.length])} />
              </div>
            )),
        }}
      />
    </Card>
  );
}

function Servers({ hosts }: Hosts): VNode {
  const { query } = useLocation();
  const keys = ["inventory", "state"] as const;
  const isChosen = (host: ShownHost): boolean => keys.every((key) => (query.get(key) || host[key]) === host[key]);
  const rows = errorsFirst(searched(hosts, query.get("q")).filter(isChosen));
  const choices = Object.fromEntries(keys.map((key) => [key, [...new Set(hosts.flatMap((host) => host[key] ?? []))]]));
  return (
    <Card title="Servers" aside={<span role="status">{`${rows.length} of ${hosts.length}`}</span>}>
      <Filters search="Search names, MACs, addresses and labels" choices={choices} />
      <HostTable label="Servers" hosts={rows} />
    </Card>
  );
}
