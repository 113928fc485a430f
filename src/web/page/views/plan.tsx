import type { VNode } from "preact";
import type { Plan, PlannedChange } from "../../../reports/plan.ts";
import { Card } from "../parts/layout.tsx";
import { HarmTag } from "../parts/trouble.tsx";
import { sentence } from "../text.ts";

export function PlanCard({ plan }: { readonly plan: Plan }): VNode {
  const { headline, effects, refusals, writes, later, holds, leftRunning, notes } = plan;
  const remarks = [
    ...refusals.map(({ message, file, line }) => (file ? `${file}:${line}: ${message}` : message)),
    ...holds.map((hold) => `held back: ${hold}`),
    ...leftRunning.map((what) => `left running: ${what}`),
    // The upgrade's own card has these.
    ...notes.filter((note) => !/^(Path:|Risk of) /.test(note)),
  ];
  const summary = refusals.length > 0 ? "refused" : headline;
  return (
    <Card title="Pending plan">
      {summary ? <p class="headline">{summary}</p> : <p class="dim">Nothing to write.</p>}
      <div class="remarks">
        {effects.map(({ harm, message, file, line }) => (
          <p>
            {harm === "unknown" || harm === "none" ? <span class="tag">harm {harm}</span> : <HarmTag harm={harm} />}{" "}
            {sentence(message)} {file && <span class="dim">{`${file}:${line}`}</span>}
          </p>
        ))}
        {remarks.map((remark) => (
          <p>{sentence(remark)}</p>
        ))}
      </div>
      <Changes title="The next apply writes" changes={writes} />
      <Changes title="Later, when the hub is ready for it" changes={later} />
    </Card>
  );
}

const signs = { create: "success", update: "info", delete: "danger", release: "warning" };

function Changes({ title, changes }: { readonly title: string; readonly changes: readonly PlannedChange[] }): VNode {
  if (changes.length === 0) return <></>;
  return (
    <>
      <h3>{title}</h3>
      <ul class="changes">
        {changes.map(({ action, kind, namespace, name, drift, fields, warning }) => (
          <li>
            <span class={`tag ${signs[action]}`}>{drift ? "repair" : action}</span>
            <div>
              {kind} <code>{namespace ? `${namespace}/${name}` : name}</code>
              {warning && <p>{sentence(warning)}</p>}
              {fields.map((field) => (
                <FieldChange field={field} />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

export function FieldChange({ field: { path, from, to } }: { readonly field: PlannedChange["fields"][number] }): VNode {
  return (
    <p class="field">
      <code>{path}</code>: <del>{JSON.stringify(from) ?? "unset"}</del> → <ins>{JSON.stringify(to) ?? "unset"}</ins>
    </p>
  );
}
