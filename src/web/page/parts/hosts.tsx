import type { VNode } from "preact";
import type { ShownHost } from "../../api.ts";
import { ClusterLink } from "./layout.tsx";
import { StateLabel } from "./state.tsx";
import { Table } from "./table.tsx";

interface Props {
  readonly label: string;
  readonly hosts: readonly ShownHost[];
  /** They are all one cluster's. */
  readonly isOwn?: boolean;
}

export function HostTable({ label, hosts, isOwn }: Props): VNode {
  const any = (has: (host: ShownHost) => unknown): boolean => hosts.some(has);
  const hardwareOf = ({ hardware, capacity }: ShownHost): string =>
    [hardware.model, capacity].filter(Boolean).join(" · ");
  return (
    <Table
      label={label}
      rows={hosts}
      keyOf={({ inventory, cluster, name }) => `${inventory ?? cluster}/${name}`}
      inUrl={!isOwn}
      plain={["State"]}
      wide={["Detail"]}
      columns={{
        Host: ({ name, file }) => (
          <>
            <span class="name">{name}</span> {file === undefined && <span class="tag whole">only on the hub</span>}
          </>
        ),
        State: any(({ state }) => state !== "unknown") && (({ state }) => <StateLabel state={state} />),
        Cluster: !isOwn && (({ cluster }) => cluster && <ClusterLink name={cluster} />),
        Role: any(({ role }) => role) && (({ role }) => role),
        Inventory:
          any(({ inventory }) => inventory) && (({ inventory }) => inventory && <span class="whole">{inventory}</span>),
        Address: any(({ addresses }) => addresses.length) && (({ addresses }) => addresses.join(" ")),
        "Boot MAC": ({ bootMac }) => bootMac && <code class="whole">{bootMac}</code>,
        Detail:
          any((host) => host.message ?? hardwareOf(host)) &&
          ((host) => host.message ?? (hardwareOf(host) && <span class="dim">{hardwareOf(host)}</span>)),
      }}
    />
  );
}
