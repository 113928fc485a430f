import type { VNode } from "preact";
import { groupBy } from "../../../base/collections.ts";
import { count } from "../../../base/words.ts";
import type { HostsView, ShownHost } from "../../api.ts";
import { setQuery, useLocation } from "../location.ts";
import { Card, ClusterLink, Empty, Heading, Loaded } from "../parts/layout.tsx";
import { Shares, StateLabel } from "../parts/state.tsx";
import { Filters, Table } from "../parts/table.tsx";
import { labelTexts, matcher } from "../text.ts";

export function HostsPage(): VNode {
  const draw = ({ hosts }: HostsView): VNode => (
    <>
      <Heading title="Hosts" />
      {hosts.length === 0 ? (
        <Empty>
          No hosts. <code>slipway hosts discover</code> and <code>slipway hosts import</code> add them.
        </Empty>
      ) : (
        <>
          <Inventories hosts={hosts} />
          <HostTable hosts={hosts} />
        </>
      )}
    </>
  );
  return <Loaded view="hosts" draw={draw} />;
}

function Inventories({ hosts }: HostsView): VNode {
  const rows = [...groupBy(hosts, ({ inventory }) => inventory)];
  const amount = (some: readonly ShownHost[], test: (host: ShownHost) => unknown): string =>
    String(some.filter(test).length);
  const hasHub = hosts.some(({ state }) => state !== "unknown");
  return (
    <Card title="Inventories" aside={count(rows.length, "inventory", "inventories")}>
      <Table
        label="Inventories"
        rows={rows}
        pageSize={10}
        columns={{
          Inventory: ([inventory]) => (
            <button type="button" class="link name" onClick={() => setQuery({ inventory })}>
              {inventory}
            </button>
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

function searched({ name, cluster, message, bootMac, addresses, hardware, labels }: ShownHost): string {
  const facts = [name, cluster, message, bootMac, hardware.model, hardware.serial, ...addresses, ...labelTexts(labels)];
  return facts.join("\n").toLowerCase();
}

function HostTable({ hosts }: HostsView): VNode {
  const { query } = useLocation();
  const matches = matcher(query.get("q"));
  const keys = ["inventory", "state"] as const;
  const rows = hosts
    .filter((host) => keys.every((key) => (query.get(key) || host[key]) === host[key]) && matches(searched(host)))
    .sort((a, b) => Number(b.state === "error") - Number(a.state === "error"));
  const choices = Object.fromEntries(keys.map((key) => [key, [...new Set(hosts.map((host) => host[key]))]]));
  return (
    <Card title="Servers" aside={<span role="status">{`${rows.length} of ${hosts.length}`}</span>}>
      <Filters search="Search names, MACs, serials and labels" choices={choices} />
      <Table
        label="Servers"
        rows={rows}
        inUrl
        columns={{
          Host: ({ name }) => <span class="name">{name}</span>,
          Inventory: ({ inventory }) => <span class="whole">{inventory}</span>,
          State: ({ state }) => <StateLabel state={state} />,
          Cluster: ({ cluster }) => cluster && <ClusterLink name={cluster} />,
          Address: ({ addresses }) => addresses.join(" "),
          "Boot MAC": ({ bootMac }) => bootMac && <code class="whole">{bootMac}</code>,
          Hardware: ({ hardware, capacity }) => [hardware.model, capacity].filter(Boolean).join(" · "),
          Detail: ({ message }) => message,
        }}
      />
    </Card>
  );
}
