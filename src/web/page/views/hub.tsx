import type { VNode } from "preact";
import { count } from "../../../base/words.ts";
import type { HubSize } from "../../../hub/size/index.ts";
import type { Checkup, HubPageData } from "../../api.ts";
import { Card, Facts, Heading, Loaded, Notice, Prose } from "../parts/layout.tsx";
import { StateLabel } from "../parts/state.tsx";
import { Table } from "../parts/table.tsx";

const resources = { pods: "Pods", cpus: "CPUs", memory: "Memory, GiB" };
const worstFirst = ["failed", "unknown", "passed"];

export function HubPage(): VNode {
  const draw = ({ size, whyNoSize, others, ...checkup }: HubPageData): VNode => (
    <>
      <Heading title="Hub" />
      <Card title="Capacity" aside="for hosted control planes">
        {size ? <Capacity size={size} /> : <Missing why={whyNoSize} />}
      </Card>
      <Prerequisites {...checkup} />
      {others.length > 0 && (
        <Card title="Inventories, elements and the hub’s own configuration">
          <Table
            label="Inventories and elements"
            rows={others}
            columns={{
              Name: ({ name }) => <span class="name">{name}</span>,
              Kind: ({ kind }) => kind,
              Phase: ({ phase }) => <StateLabel state={phase} />,
              Detail: ({ message }) => message,
            }}
          />
        </Card>
      )}
    </>
  );
  return <Loaded view="hub" draw={draw} />;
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
      <Facts
        facts={{
          "Control planes": `${wanted} wanted, room for ${capacity}`,
          Nodes: nodesDown > 0 ? `${nodes}, allowing for ${nodesDown} down` : nodes,
          "Limited by": resources[limitedBy],
          "Figures from": source === "hub" ? "the hub" : "the hub’s file",
        }}
      />
      <Table
        label="Capacity"
        rows={size.resources}
        columns={{
          Resource: ({ resource }) => resources[resource],
          Total: ({ total }) => String(total),
          "Other workloads": ({ used }) => String(used),
          "Each control plane": ({ each }) => String(each),
          "Room for": ({ fits }) => String(fits),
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
  const passed = checks?.filter(({ result }) => result === "passed").length;
  return (
    <Card title="Prerequisites" aside={checks && `${passed} of ${checks.length} passed`}>
      {checks ? (
        <Table
          label="Prerequisites"
          rows={checks.toSorted((a, b) => worstFirst.indexOf(a.result) - worstFirst.indexOf(b.result))}
          columns={{
            Result: ({ result }) => <StateLabel state={result} />,
            Check: ({ name, subject }) => (
              <>
                <span class="name">{name}</span> <span class="dim">{subject}</span>
              </>
            ),
            Detail: ({ message, fix }) => (
              <>
                <Prose text={message} />
                {fix && (
                  <p class="dim">
                    <Prose text={fix} />
                  </p>
                )}
              </>
            ),
          }}
        />
      ) : (
        <Missing why={whyNoChecks} />
      )}
    </Card>
  );
}
