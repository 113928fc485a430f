import type { VNode } from "preact";
import type { Plan, PlannedChange } from "../../../reports/plan.ts";
import { Card } from "../parts/layout.tsx";
import { StateLabel } from "../parts/state.tsx";
import { sentence } from "../text.ts";

const harmLabels = {
  destroys: "destroys",
  "removes-nodes": "takes nodes away",
  "restarts-nodes": "restarts nodes",
  unknown: "harm unknown",
};

export function PlanCard({ plan }: { readonly plan: Plan }): VNode {
  const { harm, headline, effects, refusals, writes, later, holds, leftRunning, notes } = plan;
  const remarks = [
    ...refusals.map(({ message, file, line }) => (file ? `${file}:${line}: ${message}` : message)),
    ...effects.filter((effect) => effect.harm === "unknown").map(({ message }) => `harm unknown: ${message}`),
    ...holds.map((hold) => `held back: ${hold}`),
    ...leftRunning.map((what) => `left running: ${what}`),
    ...notes,
  ];
  const summary = refusals.length > 0 ? "refused" : headline;
  return (
    <Card title="Pending plan" aside={harm !== "none" && <StateLabel state="warning" text={harmLabels[harm]} />}>
      {summary ? <p class="headline">{summary}</p> : <p class="dim">Nothing to write.</p>}
      {remarks.map((remark) => (
        <p class="remark">{sentence(remark)}</p>
      ))}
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
              {warning && <p class="remark">{sentence(warning)}</p>}
              {fields.map(({ path, from, to }) => (
                <p class="field">
                  <code>{path}</code>: <del>{JSON.stringify(from) ?? "unset"}</del> →{" "}
                  <ins>{JSON.stringify(to) ?? "unset"}</ins>
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
