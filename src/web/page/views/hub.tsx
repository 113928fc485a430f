import type { VNode } from "preact";
import { count } from "../../../base/words.ts";
import type { CheckResult } from "../../../hub/doctor/index.ts";
import type { HubSize } from "../../../hub/size/index.ts";
import type { Checkup, HubPageData } from "../../api.ts";
import { Card, Facts, Heading, Loaded, Notice, Prose } from "../parts/layout.tsx";
import { StateLabel } from "../parts/state.tsx";
import { Table } from "../parts/table.tsx";
import { PhaseLabel, Troubles } from "../parts/trouble.tsx";
import { Backups } from "./backups.tsx";
import { pathOf } from "./concerns.tsx";

const resources = { pods: "Pods", cpus: "CPUs", memory: "Memory, GiB" };

export function HubPage(): VNode {
  const draw = ({ size, whyNoSize, others, backups, ...checkup }: HubPageData): VNode => (
    <>
      <Heading title="Hub" />
      <Troubles statuses={others} />
      <Card title="Capacity" aside="for hosted control planes">
        {size ? <Capacity size={size} /> : <Missing why={whyNoSize} />}
      </Card>
      <Backups backups={backups} />
      <Prerequisites {...checkup} />
      {others.length > 0 && (
        <Card title="Inventories, elements and the hub’s own configuration">
          <Table
            label="Inventories and elements"
            rows={others.toSorted((a, b) => Number(!a.attention) - Number(!b.attention))}
            keyOf={({ kind, name }) => `${kind}/${name}`}
            plain={["Kind", "Phase"]}
            wide={["Detail"]}
            columns={{
              Name: (status) => (
                <a class="name" href={status.kind === "inventory" ? pathOf(status) : undefined}>
                  {status.name}
                </a>
              ),
              Kind: ({ kind }) => kind,
              Phase: ({ phase, attention }) => <PhaseLabel entry={{ state: phase, concern: attention?.reason }} />,
              Detail: ({ message }) => message,
            }}
          />
        </Card>
      )}
    </>
  );
  return <Loaded view="hub" title="Hub" draw={draw} />;
}

function Missing({ why }: { readonly why?: string }): VNode {
  return <p class="dim">{why === undefined ? "Asking the hub…" : <Prose text={why} />}</p>;
}

function Capacity({ size }: { readonly size: HubSize }): VNode {
  const { wanted, capacity, nodes, nodesDown, limitedBy, moreNodes, source, notes } = size;
  return (
    <>
      {moreNodes > 0 && (
        <Notice state="warning" title={`The fleet’s control planes need ${count(moreNodes, "more node")}.`} />
      )}
      {moreNodes === 0 && wanted > 0 && wanted >= capacity && (
        <Notice state="warning" title="The hub is full">
          Another hosted cluster needs another node first.
        </Notice>
      )}
      <Facts
        facts={{
          "Control planes": `${wanted} of ${capacity}, room for ${Math.max(0, capacity - wanted)} more`,
          Nodes: nodesDown > 0 ? `${nodes}, allowing for ${nodesDown} down` : nodes,
          "Limited by": resources[limitedBy],
          "Figures from": source === "hub" ? "the hub" : "the hub’s file",
        }}
      />
      <Table
        label="Capacity"
        rows={size.resources}
        wide={["Taken"]}
        columns={{
          Resource: ({ resource }) => resources[resource],
          Total: ({ total }) => String(total),
          "Other workloads": ({ used }) => String(used),
          "Each control plane": ({ each }) => String(each),
          Fit: ({ fits }) => String(fits),
          Taken: ({ total, used, each }) => <Gauge share={(used + each * wanted) / (total || 1)} />,
        }}
      />
      {notes.map((note) => (
        <p class="dim">{note}</p>
      ))}
    </>
  );
}

function Gauge({ share }: { readonly share: number }): VNode {
  const percent = Math.round(100 * share);
  return (
    <span class="gauge">
      <span class="meter" aria-hidden="true">
        <span class={share > 1 ? "danger" : "info"} style={{ width: `${Math.min(100, percent)}%` }} />
      </span>
      {percent}%
    </span>
  );
}

function Prerequisites({ checks, whyNoChecks }: Checkup): VNode {
  const having = (wanted: CheckResult["result"]): CheckResult[] =>
    checks?.filter(({ result }) => result === wanted) ?? [];
  const [open, passed] = [[...having("failed"), ...having("unknown")], having("passed")];
  return (
    <Card title="Prerequisites" aside={checks && `${passed.length} of ${checks.length} passed`}>
      {!checks && <Missing why={whyNoChecks} />}
      {open.length > 0 && <Checks label="Prerequisites" checks={open} />}
      {passed.length > 0 && (
        <details>
          <summary>{count(passed.length, "check")} that passed</summary>
          <Checks label="Prerequisites that passed" checks={passed} />
        </details>
      )}
    </Card>
  );
}

function Checks({ label, checks }: { readonly label: string; readonly checks: readonly CheckResult[] }): VNode {
  return (
    <Table
      label={label}
      rows={checks}
      plain={["Check"]}
      wide={["Detail"]}
      columns={{
        Result: ({ result }) => <StateLabel state={result} />,
        Check: ({ name, subject }) => (
          <>
            <span class="name">{name}</span> <span class="dim object">{subject}</span>
          </>
        ),
        Detail: ({ message, fix }) => (
          <>
            <Prose text={message} />
            {fix && <p class="dim">{fix.startsWith("oc ") ? <code>{fix}</code> : <Prose text={fix} />}</p>}
          </>
        ),
      }}
    />
  );
}
