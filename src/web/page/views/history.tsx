import type { VNode } from "preact";
import type { ClusterChange, ClusterHistory, OnHub } from "../../../history/change.ts";
import { Card, Loaded, Prose } from "../parts/layout.tsx";
import { type AnyState, StateLabel, Time } from "../parts/state.tsx";
import { FieldChange } from "./plan.tsx";

const verdicts: Readonly<Record<OnHub, readonly [AnyState, string]>> = {
  yes: ["done", "on the hub"],
  partly: ["running", "partly on the hub"],
  no: ["pending", "not on the hub yet"],
  unknown: ["unknown", "not known to be on the hub"],
};
const mostFields = 8;

export function History({ name }: { readonly name: string }): VNode {
  const draw = ({ changes, notes }: ClusterHistory): VNode => (
    <Card title="History" aside="the newest first">
      {changes.length + notes.length === 0 && <p class="dim">No commit concerns it.</p>}
      <ol class="entries">
        {changes.map((change) => (
          <Change key={change.commit ?? ""} change={change} />
        ))}
      </ol>
      {notes.map((note) => (
        <p class="dim">
          <Prose text={note} />
        </p>
      ))}
    </Card>
  );
  return <Loaded view={`history/${encodeURIComponent(name)}`} pause={5000} draw={draw} />;
}

function Change({ change }: { readonly change: ClusterChange }): VNode {
  const { commit, time, author, subject, revision, files, fields, remarks, onHub } = change;
  const [state, text] = verdicts[onHub];
  const shown = fields.map((field) => <FieldChange field={field} />);
  return (
    <li>
      <p class="entry-head">
        <b>{commit === undefined ? "Edits that are not committed" : subject}</b>
        <StateLabel state={state} text={text} />
      </p>
      <p class="dim">
        {commit && <code>{commit.slice(0, 7)} </code>}
        {revision && `on ${revision} `}
        {author && `by ${author}, `}
        {time && <Time time={time} />}
        {commit && " · "}
        {files.join(", ")}
      </p>
      {remarks.map((remark) => (
        <p>
          <Prose text={remark} />
        </p>
      ))}
      {shown.length > mostFields ? (
        <details>
          <summary>{shown.length} values</summary>
          {shown}
        </details>
      ) : (
        shown
      )}
    </li>
  );
}
