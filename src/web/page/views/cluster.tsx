import type { VNode } from "preact";
import { sortedBy } from "../../../base/collections.ts";
import type { ClusterBrief, ClusterView } from "../../api.ts";
import { type Entry, entryOf } from "../clusters.ts";
import { errorsFirst } from "../hosts.ts";
import { clusterPath, pathWith, useLocation } from "../location.ts";
import { HostTable } from "../parts/hosts.tsx";
import { Card, Facts, Heading, Loaded, Loading, Notice, Prose } from "../parts/layout.tsx";
import { Icon, Mark, StateLabel } from "../parts/state.tsx";
import { Table } from "../parts/table.tsx";
import { lookFor, NextStep, PhaseLabel, standings } from "../parts/trouble.tsx";
import { labelTexts, naturalKey, sentence, webAddress } from "../text.ts";
import { BackupAge } from "./backups.tsx";
import { FindingList } from "./findings.tsx";
import { History } from "./history.tsx";
import { Logs } from "./logs.tsx";
import { PlanCard } from "./plan.tsx";
import { UpgradePath } from "./upgrade.tsx";

interface Props {
  readonly cluster: ClusterView;
}

const tabs = { overview: "Overview", logs: "Logs", history: "History" };

export function ClusterPage({ encodedName }: { readonly encodedName: string }): VNode {
  const draw = (cluster: ClusterView | ClusterBrief): VNode => <Cluster cluster={cluster} />;
  return <Loaded view={`clusters/${encodedName}`} title="Nothing to show" draw={draw} />;
}

function Cluster({ cluster }: { readonly cluster: ClusterView | ClusterBrief }): VNode {
  const { name, status } = cluster;
  const entry = entryOf(cluster);
  const consoleUrl = webAddress(status?.consoleUrl);
  const asked = useLocation().query.get("tab");
  const tab = asked === "logs" || asked === "history" ? asked : "overview";
  return (
    <>
      <Heading title={name}>
        <p class="verdict" role="status">
          <PhaseLabel entry={entry} />
        </p>
        {consoleUrl && (
          <a class="button" href={consoleUrl} target="_blank" rel="noreferrer">
            Open its console <Icon shape="out" />
          </a>
        )}
      </Heading>
      <Standing entry={entry} />
      <nav class="tabs" aria-label="Of this cluster">
        {Object.entries(tabs).map(([key, title]) => (
          <a
            key={key}
            href={key === "overview" ? clusterPath(name) : pathWith(clusterPath(name), { tab: key })}
            aria-current={key === tab ? "page" : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      {tab === "logs" && <Logs name={name} />}
      {tab === "history" && <History name={name} />}
      {tab === "overview" && ("isBrief" in cluster ? <Loading /> : <Overview cluster={cluster} />)}
    </>
  );
}

/** Why it is as it is, and what to do. */
function Standing({ entry }: { readonly entry: Entry }): VNode {
  const { status, state, message, concern, harm } = entry;
  const own = concern === "invalid" ? undefined : status;
  if (!message) return <></>;
  if (concern === "pending-harm" && harm)
    return (
      <Notice state={lookFor(entry)} title={sentence(message)}>
        <p>Git asks for this, and it happens {standings[harm.standing]}.</p>
        <NextStep status={own} />
      </Notice>
    );
  const word = (concern ?? state).replace("-", " ");
  const where = own?.step ? `, at the step “${own.step}”` : "";
  return (
    <Notice state={lookFor(entry)} title={`${word.charAt(0).toUpperCase()}${word.slice(1)}${where}`} since={own?.since}>
      <p>
        <Prose text={message} />
      </p>
      <NextStep status={own} />
    </Notice>
  );
}

function Overview({ cluster }: Props): VNode {
  const { plan, steps, findings, hops, hosts } = cluster;
  const hasFailingHost = hosts.some(({ state }) => state === "error");
  const hostCard = hosts.length > 0 && (
    <Card title="Hosts" aside={hosts.length}>
      <HostTable label="Hosts" hosts={errorsFirst(hosts)} isOwn />
    </Card>
  );
  return (
    <>
      <Details cluster={cluster} />
      <div class={steps.length > 0 ? "columns narrow" : ""}>
        <div class="stack">
          {hasFailingHost && hostCard}
          {findings.length > 0 && (
            <Card title="Findings" aside={cluster.total}>
              <FindingList view={cluster} />
            </Card>
          )}
          {hops.length > 0 && <UpgradePath hops={hops} />}
          {plan && <PlanCard plan={plan} />}
          {!hasFailingHost && hostCard}
          <Tables cluster={cluster} />
        </div>
        {steps.length > 0 && <Timeline cluster={cluster} />}
      </div>
    </>
  );
}

function Details({ cluster }: Props): VNode {
  const { type, status, wantedVersion, channel, hub, rollout, turn, isProtected, hibernate, backup, file } = cluster;
  const labels = labelTexts(cluster.labels).map((label) => (
    <a class="tag" href={pathWith("/", { q: label })}>
      {label}
    </a>
  ));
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
          "Its turn":
            turn &&
            turn.state !== "done" &&
            [turn.state, turn.state === "waiting" && turn.message].filter(Boolean).join(": "),
          Hibernates:
            typeof hibernate === "object" ? (
              <>
                at <code>{hibernate.sleep}</code> until <code>{hibernate.wake}</code>, {hibernate.timeZone}
              </>
            ) : (
              hibernate && "until its file says otherwise"
            ),
          "Last backup": backup && <BackupAge backup={backup} />,
          Protected: isProtected && "yes",
          File: file && <code>{file}</code>,
          Labels: labels.length > 0 && labels,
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

function Tables({ cluster: { records, compliance, values } }: Props): VNode {
  return (
    <>
      {compliance && (
        <Card title="Compliance">
          <Table
            label="Compliance"
            rows={Object.entries(compliance.elements)}
            plain={["State"]}
            columns={{ Element: ([element]) => element, State: ([, state]) => <StateLabel state={state} /> }}
          />
        </Card>
      )}
      {records.length > 0 && (
        <Card title="DNS records" aside="that it needs">
          <Table
            label="DNS records"
            rows={records}
            plain={["Type", "Value"]}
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
            wide={["Value", "From"]}
            columns={{
              Key: ({ path }) => <code class="key">{path.split(/(?<=\.)/).flatMap((part) => [part, <wbr />])}</code>,
              Value: ({ value }) => <code>{typeof value === "string" ? value : JSON.stringify(value)}</code>,
              From: ({ file, line, revision }) => (
                <span class="dim object">{`${file}:${line}${revision ? ` at ${revision}` : ""}`}</span>
              ),
            }}
          />
        </Card>
      )}
    </>
  );
}
