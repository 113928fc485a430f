import type { Json } from "../../base/json.ts";
import type { Paint, Style } from "../../base/paint.ts";
import { count, joinWords, printable } from "../../base/words.ts";
import { recordStep } from "../../chain/decision.ts";
import { type Harm, harms } from "../../chain/harm.ts";
import { describeRef } from "../../kube/object.ts";
import { defaultRollout } from "../../model/rollout.ts";
import { isWorthShowing, type Plan, type PlannedChange } from "../../reports/plan.ts";
import { ownerName } from "./owner-name.ts";

const signs: Readonly<Record<PlannedChange["action"], string>> = {
  create: "+",
  update: "~",
  delete: "-",
  release: "-",
};
const styles: Readonly<Record<string, Style>> = { "+": "green", "~": "yellow", "-": "red", "!": "red" };
const longestValue = 300;
const mostNames = 10;
const harmWords: Readonly<Record<Harm, string>> = {
  destroys: "destroys",
  "removes-nodes": "removes nodes",
  "restarts-nodes": "restarts nodes",
  unknown: "harm unknown",
  none: "none",
};

function shown(value: Json | undefined): string {
  const text = value === undefined ? "(unset)" : JSON.stringify(value);
  return text.length > longestValue ? `${text.slice(0, longestValue)}…` : text;
}

export function fieldLine({ path, from, to }: PlannedChange["fields"][number]): string {
  return `${path}: ${shown(from)} → ${shown(to)}`;
}

function changeLines(change: PlannedChange, remark = ""): string[] {
  const object = describeRef({ ...change, namespace: change.namespace ?? undefined });
  const tags = [change.action === "release" && "released, not deleted", change.drift && "drift", remark].filter(
    Boolean,
  );
  return [
    `${signs[change.action]} ${object}${tags.length > 0 ? ` (${tags.join(", ")})` : ""}`,
    ...change.fields.map((field) => `    ${fieldLine(field)}`),
    ...(change.warning ? [`! ${change.warning}`] : []),
  ];
}

function effectLines({ effects, refusals }: Plan): string[] {
  return (refusals.length > 0 ? [] : effects).map(({ harm, message, file, line }) =>
    printable(`${harmWords[harm]}: ${message}${file ? ` (${file}:${line})` : ""}`),
  );
}

/** Everything below the effects. Each line starts with a sign or a space, as in a diff. */
function detailLines(plan: Plan): string[] {
  const refusals = plan.refusals.filter(({ file }) => file !== undefined || plan.refusals.length > 1);
  return [
    ...refusals.map(
      ({ file, line, message }) =>
        `! ${file ? `${file}:${line}` : ""}${plan.refusals.length > 1 ? `${file ? ": " : ""}${message}` : ""}`,
    ),
    ...plan.writes.filter(({ step }) => step !== recordStep).flatMap((change) => changeLines(change)),
    ...plan.later.flatMap((change) => changeLines(change, "later")),
    ...plan.holds.map((reason) => `  held: ${reason}`),
    ...plan.leftRunning.map((what) => `  left running: ${what}`),
    ...plan.notes.map((note) => `  ${note}`),
  ].map(printable);
}

function title(plan: Plan): string {
  return printable(ownerName(plan));
}

function headline({ headline: text, refusals, turn }: Plan): string {
  if (turn)
    return printable(
      `${text} (${turn.canary ? "canary, " : ""}turn ${turn.position}${turn.rollout === defaultRollout ? "" : ` in rollout ${turn.rollout}`})`,
    );
  return printable(
    refusals.length > 1 ? `refused because of ${count(refusals.length, "problem")}` : (text ?? "no change"),
  );
}

/** Whether the plans are those of every owner, or only of those that something happens to. */
type Coverage = "all" | "changed";

function summary(plans: readonly Plan[], scope: Coverage): string {
  const refused = plans.filter(({ refusals }) => refusals.length > 0).length;
  const changing = plans.filter((plan) => plan.headline !== null).length - refused;
  if (changing + refused === 0) return "No changes.";
  const unchanged = scope === "all" ? `, ${plans.length - changing - refused} unchanged` : "";
  return `${changing} to change, ${refused} refused${unchanged}.`;
}

/** One line for each harm that the plans would do, the worst first. */
function harmLines(plans: readonly Plan[]): string[] {
  return harms.flatMap((harm) => {
    const names = plans.filter((plan) => plan.harm === harm && plan.refusals.length === 0).map(title);
    if (harm === "none" || names.length === 0) return [];
    const more = names.length > mostNames ? [`${names.length - mostNames} more`] : [];
    const words = harmWords[harm];
    return [`${words.charAt(0).toUpperCase()}${words.slice(1)}: ${joinWords([...names.slice(0, mostNames), ...more])}`];
  });
}

export function planText(plans: readonly Plan[], paint: Paint, scope: Coverage = "all"): string {
  const painted = (line: string): string => {
    const style = styles[line.charAt(0)];
    return `  ${style ? paint(style, line) : line}`;
  };
  const sections = plans.filter(isWorthShowing).map((plan) => {
    const heading = `${paint("bold", title(plan))}: ${plan.takesNodesAway || plan.refusals.length > 0 ? paint("red", headline(plan)) : headline(plan)}`;
    const lines = [...effectLines(plan).map((line) => `! ${line}`), ...detailLines(plan)];
    return [heading, ...lines.map(painted)].join("\n");
  });
  const lead = harmLines(plans).map((line) => paint("red", line));
  return [...(lead.length > 0 ? [lead.join("\n")] : []), ...sections, summary(plans, scope)].join("\n\n");
}

/** GitHub refuses a longer comment than 65,536 characters. */
const longestComment = 60_000;

export function planMarkdown(plans: readonly Plan[], scope: Coverage = "all"): string {
  const shownPlans = plans.filter(isWorthShowing);
  const rows = shownPlans.map(
    (plan) =>
      `| ${plain(title(plan))} | ${plan.takesNodesAway ? `**${plain(headline(plan))}**` : plain(headline(plan))} | ${plan.harm} |`,
  );
  const details = shownPlans.flatMap((plan) => {
    const lines = detailLines(plan);
    const effects = effectLines(plan).map((line) => `- ${plain(line)}\n\n`);
    const fence = "`".repeat(Math.max(3, ...(lines.join("").match(/`+/g) ?? []).map((run) => run.length + 1)));
    return lines.length === 0
      ? []
      : [
          `\n<details><summary>${plain(title(plan))}</summary>\n\n${effects.join("")}${fence}diff\n${lines.join("\n")}\n${fence}\n\n</details>`,
        ];
  });
  const parts = [
    "### Slipway plan\n",
    ...harmLines(plans).map((line) => `**${plain(line)}**\n`),
    `${summary(plans, scope)}\n`,
    ...(rows.length > 0 ? ["| Cluster | Plan | Harm |", "|---|---|---|"] : []),
    ...rows,
    ...details,
  ];
  let length = 0;
  const fitting = parts.filter((part) => (length += part.length + 1) <= longestComment);
  return [
    ...fitting,
    ...(fitting.length < parts.length
      ? ["\nThe rest is too long for a comment: run `slipway plan` to see it all."]
      : []),
  ].join("\n");
}

/** Users' text cannot become markup, a link, a mention or another cell. */
function plain(text: string): string {
  return text.replace(
    /[&<>|*_`[\]\\~@#!$]|:(?=\/\/)/g,
    (character) => `&#${character.charCodeAt(0)};${character === "@" ? "&#8203;" : ""}`,
  );
}
