import { UserError } from "../../base/errors.ts";
import { printable, withGuess } from "../../base/words.ts";
import { type ChainOutline, outlineOf } from "../../chain/outline.ts";
import { allRules, explainRule } from "../../checks/catalogue.ts";
import { compileCluster } from "../../compile/compile.ts";
import { type SourcedValue, sourcedValues } from "../../hub/sourced-values.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Invocation } from "../invocation.ts";
import { paintFor, print, printJson, table } from "../terminal.ts";
import { clusterNamed, openFleet } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const [subject = ""] = invocation.operands;
  const asJson = invocation.format === "json";
  const rule = explainRule(subject);
  const fleet = rule ? fleetIfAny(invocation) : openFleet(invocation);
  const names = [
    ...(fleet?.clusters.map(({ name }) => name.value) ?? []),
    ...(fleet?.broken.map(({ name }) => name) ?? []),
  ];
  if (fleet && names.includes(subject)) {
    const cluster = clusterNamed(fleet, subject);
    const explanation = {
      name: subject,
      values: sourcedValues(cluster.values),
      steps: outlineOf(compileCluster(cluster, fleet)),
    };
    if (asJson) printJson({ cluster: explanation });
    else print(clusterText(explanation.values, explanation.steps));
  } else if (rule) {
    const { name, severity, why } = rule;
    if (asJson) printJson({ rule: { name, severity, why } });
    else print(`${name} (${severity})\n\n${why}`);
  } else {
    throw new UserError(
      withGuess(`there is no cluster or rule named ${subject}`, subject, [
        ...names,
        ...allRules.map(({ name }) => name),
      ]),
    );
  }
  return 0;
}

/** A rule can be explained anywhere, also outside a repository. */
function fleetIfAny(invocation: Invocation): Fleet | undefined {
  try {
    return openFleet(invocation);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function clusterText(values: readonly SourcedValue[], steps: ChainOutline): string {
  const paint = paintFor(process.stdout);
  const valueRows = values.map(({ path, value, file, line, revision }) => {
    const text = JSON.stringify(value);
    return [
      path,
      text.length > 60 ? `${text.slice(0, 59)}…` : text,
      `${file}:${line}${revision ? ` at ${revision}` : ""}`,
    ].map(printable);
  });
  const stepRows = steps.flatMap(({ name, type, details }) =>
    details.map((detail, index) => [
      index === 0 ? paint("bold", name) : "",
      index === 0 ? type : "",
      printable(detail),
    ]),
  );
  return `${table(["KEY", "VALUE", "FROM"], valueRows)}\n\n${table(["STEP", "TYPE", "WHAT"], stepRows)}`;
}
