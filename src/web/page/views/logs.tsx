import type { VNode } from "preact";
import type { LogEntry } from "../../../logs/entry.ts";
import type { LogView } from "../../api.ts";
import { useLocation } from "../location.ts";
import { Card, Loaded, Notice, Prose } from "../parts/layout.tsx";
import { StateLabel, Time } from "../parts/state.tsx";
import { Filters, Table } from "../parts/table.tsx";
import { matcher, searchable } from "../text.ts";

export function Logs({ name }: { readonly name: string }): VNode {
  return <Loaded<LogView> view={`logs/${encodeURIComponent(name)}`} pause={5000} draw={(log) => <Log log={log} />} />;
}

function Log({ log: { cluster, entries, gaps, total } }: { readonly log: LogView }): VNode {
  const { query } = useLocation();
  const matches = matcher(query.get("q"), { hasLabels: false });
  const keys = ["level", "source"] as const;
  const isShown = (entry: LogEntry): boolean =>
    keys.every((key) => (query.get(key) || entry[key]) === entry[key]) &&
    matches(searchable([entry.object, entry.message]));
  const rows = entries.filter(isShown).reverse();
  const choices = Object.fromEntries(keys.map((key) => [key, [...new Set(entries.map((entry) => entry[key]))]]));
  return (
    <Card title="Logs" aside={<span role="status">{`${rows.length} of ${total}, the newest first`}</span>}>
      {gaps.length > 0 && (
        <Notice state="none" title="Some of it could not be read">
          {gaps.map((gap) => (
            <p>
              <Prose text={gap} />
            </p>
          ))}
        </Notice>
      )}
      <Filters search="Search objects and messages" choices={choices} />
      <Table
        label="Logs"
        rows={rows}
        inUrl
        plain={["Object", "Source"]}
        wide={["Message"]}
        columns={{
          Time: ({ time }) => <Time time={time} />,
          Source: ({ source }) => <span class="dim">{source}</span>,
          Object: ({ object }) => <span class="object">{object}</span>,
          Message: ({ level, message }) => (
            <span>
              {level !== "info" && <StateLabel state={level} text={`${level}:`} />} {message}
            </span>
          ),
        }}
      />
      {total > entries.length && (
        <p class="dim">
          <code>slipway logs {cluster}</code> shows the {total - entries.length} before these.
        </p>
      )}
    </Card>
  );
}
