import type { VNode } from "preact";
import { sortedBy } from "../../../base/collections.ts";
import type { ClusterView } from "../../api.ts";
import { entryOf } from "../clusters.ts";
import { Card, Facts, Heading, Loaded, Notice } from "../parts/layout.tsx";
import { Icon, Mark, Since, StateLabel } from "../parts/state.tsx";
import { Table } from "../parts/table.tsx";
import { labelTexts, naturalKey, sentence, webAddress } from "../text.ts";
import { FindingList } from "./findings.tsx";
import { PlanCard } from "./plan.tsx";

interface Props {
  readonly cluster: ClusterView;
}

export function ClusterPage({ encodedName }: { readonly encodedName: string }): VNode {
  return <Loaded<ClusterView> view={`clusters/${encodedName}`} draw={(cluster) => <Cluster cluster={cluster} />} />;
}

function Cluster({ cluster }: Props): VNode {
  const { name, status, plan, steps, findings } = cluster;
  const { state, message } = entryOf(cluster, Date.now());
  const consoleUrl = webAddress(status?.consoleUrl);
  return (
    <>
      <Heading title={name}>
        <p class="verdict" role="status">
          <StateLabel state={state} />
        </p>
        {consoleUrl && (
          <a class="button" href={consoleUrl} target="_blank" rel="noreferrer">
            Open its console <Icon shape="out" />
          </a>
        )}
      </Heading>
      {message && (
        <Notice state={status?.message ? state : "invalid"} title={sentence(message)}>
          {status?.step && `At the step “${status.step}”`}
          {status?.since && (
            <>
              , for <Since time={status.since} />
            </>
          )}
        </Notice>
      )}
      <Details cluster={cluster} />
      <div class={steps.length > 0 ? "columns reversed" : ""}>
        {steps.length > 0 && <Timeline cluster={cluster} />}
        <div class="stack">
          {findings.length > 0 && (
            <Card title="Findings" aside={cluster.total}>
              <FindingList view={cluster} />
            </Card>
          )}
          {plan && <PlanCard plan={plan} />}
          <Tables cluster={cluster} />
        </div>
      </div>
    </>
  );
}

function Details({ cluster }: Props): VNode {
  const { type, status, wantedVersion, channel, hub, rollout, file } = cluster;
  const labels = labelTexts(cluster.labels);
  return (
    <div class="card">
      <Facts
        facts={{
          Type: type,
          Running: status?.version,
          "In Git": wantedVersion,
          Channel: channel,
          Hub: hub,
          Rollout: rollout && <a href="/rollouts">{rollout}</a>,
          File: file && <code>{file}</code>,
          Labels: labels.length > 0 && labels.map((label) => <span class="tag">{label}</span>),
        }}
      />
    </div>
  );
}

function Timeline({ cluster: { steps, status } }: Props): VNode {
  const done = steps.filter(({ state }) => state === "done").length;
  return (
    <Card title="Chain" aside={status && `${done} of ${steps.length} steps done`}>
      <ol class="timeline">
        {steps.map(({ name, type, details, state }) => (
          <li key={name} class={state} aria-current={state === "current" ? "step" : undefined}>
            <Mark state={state === "current" ? (status?.phase ?? "pending") : (state ?? "ahead")} />
            <details open={state === "current"}>
              <summary>
                <b>{name}</b> {type !== name && <span class="dim">{type}</span>}
                {state && <span class="unseen">, {state}</span>}
              </summary>
              <ul>
                {details.map((detail) => (
                  <li>{detail}</li>
                ))}
              </ul>
            </details>
            {state === "current" && status?.message && <p class="reason">{sentence(status.message)}</p>}
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Tables({ cluster: { hosts, records, compliance, values } }: Props): VNode {
  return (
    <>
      {compliance && (
        <Card title="Compliance">
          <Table
            label="Compliance"
            rows={Object.entries(compliance.elements)}
            columns={{ Element: ([element]) => element, State: ([, state]) => <StateLabel state={state} /> }}
          />
        </Card>
      )}
      {hosts.length > 0 && (
        <Card title="Hosts" aside={hosts.length}>
          <Table
            label="Hosts"
            rows={hosts}
            columns={{
              Name: ({ name }) => name,
              Role: ({ role }) => role,
              State: hosts.some(({ state }) => state) && (({ state }) => state && <StateLabel state={state} />),
              Address: ({ addresses }) => addresses.join(" "),
              "Boot MAC": ({ bootMac }) => bootMac && <code class="whole">{bootMac}</code>,
              Detail: hosts.some(({ message }) => message) && (({ message }) => message),
            }}
          />
        </Card>
      )}
      {records.length > 0 && (
        <Card title="DNS records" aside="that it needs">
          <Table
            label="DNS records"
            rows={records}
            columns={{
              Name: ({ name }) => <code>{name}</code>,
              Type: ({ type }) => type,
              Value: ({ value }) => <code>{value}</code>,
            }}
          />
        </Card>
      )}
      {values.length > 0 && (
        <Card title="Values" aside="with the layer that set each">
          <Table
            label="Values"
            rows={sortedBy(values, ({ path }) => naturalKey(path))}
            columns={{
              Key: ({ path }) => <code>{path}</code>,
              Value: ({ value }) => <code>{typeof value === "string" ? value : JSON.stringify(value)}</code>,
              From: ({ file, line, revision }) => (
                <span class="dim whole">{`${file}:${line}${revision ? ` at ${revision}` : ""}`}</span>
              ),
            }}
          />
        </Card>
      )}
    </>
  );
}
