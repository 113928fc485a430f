// Hub templates that ACM's propagator cannot resolve. The Policy is then NonCompliant on every cluster.
import { type Json, textAt } from "../../../base/json.ts";
import { oncePer } from "../../../base/remember.ts";
import { didYouMean } from "../../../base/words.ts";
import { partsOf } from "../../../compile/day2/contents.ts";
import { expandElements } from "../../../compile/day2/expansion.ts";
import { type CommonInputs, commonInputs } from "../../../compile/inputs.ts";
import { knownKind } from "../../../kube/kinds.ts";
import type { Problem, Rule } from "../../rule.ts";
import type { FleetView } from "../../views/fleet.ts";
import { type ElementPolicy, hasUnreadElements, isActive, nameOf, policiesOf, whereWritten } from "./policies.ts";
import {
  commandsIn,
  type Fault,
  literalOf,
  type Operand,
  openBlocks,
  type Pipeline,
  readActions,
} from "./template-syntax.ts";

/** One text of a Policy that has hub templates. */
interface Templated {
  readonly policy: ElementPolicy;
  readonly text: string;
  readonly actions: readonly Pipeline[];
  readonly fault?: Fault;
}

const textsIn = (value: Json): string[] => partsOf(value).filter((part) => typeof part === "string");

/** By policy template, each of which is resolved as one text. */
const templatedIn = oncePer((common: CommonInputs): Templated[][] =>
  policiesOf(common)
    .filter(isActive)
    .filter(
      ({ object }) =>
        !/^(true|t|1)$/i.test(
          object.value.metadata.annotations?.["policy.open-cluster-management.io/disable-templates"] ?? "",
        ),
    )
    .flatMap((policy) =>
      policy.templates.map((template) =>
        textsIn(template)
          .filter((text) => /\{\{[-\s]*hub/.test(text))
          .map((text) => ({ policy, text, ...readActions(text) })),
      ),
    ),
);

function problemAt({ policy, text }: Templated, { message, hint }: Fault): Problem {
  const at = whereWritten(policy, ({ value }) => value === text);
  return { owner: policy.owner, at, message: `a hub template ${message}`, hint };
}

/** The operands of each function that reads an object. */
const readers = new Map([
  ["fromConfigMap", ["namespace", "name", "key"]],
  ["fromSecret", ["namespace", "name", "key"]],
  ["copyConfigMapData", ["namespace", "name"]],
  ["copySecretData", ["namespace", "name"]],
  ["lookup", ["apiVersion", "kind", "namespace", "name"]],
]);

function readFault([name, ...operands]: readonly Operand[], { object, namespace }: ElementPolicy): Fault | undefined {
  const wanted = typeof name === "string" ? readers.get(name) : undefined;
  if (!wanted) return undefined;
  // `lookup` may go on with label selectors.
  if (operands.length < wanted.length || (operands.length > wanted.length && name !== "lookup"))
    return { message: `gives ${name as string} ${operands.length} arguments`, hint: `give it ${wanted.join(", ")}` };
  if (textAt(object.value, "spec", "hubTemplateOptions", "serviceAccountName")) return undefined;
  const hint = "or name a service account that may read it in hubTemplateOptions.serviceAccountName";
  const [apiVersion = "", kind = ""] = name === "lookup" ? operands.map(literalOf) : [];
  if (kind === "ManagedCluster") return undefined;
  if (knownKind({ apiVersion, kind })?.namespaced === false)
    return { message: `may not look up a ${kind}, which is in no namespace`, hint: `do without it, ${hint}` };
  const operand = operands[wanted.indexOf("namespace")];
  const read = operand === ".ManagedClusterName" ? "the cluster's own" : literalOf(operand);
  if (!read || read === namespace) return undefined;
  return {
    message: `may read only namespace ${namespace}, and not ${read}`,
    hint: `keep the object in ${namespace}, ${hint}`,
  };
}

const context = [".ManagedClusterName", ".ManagedClusterLabels", ".PolicyMetadata"];

function contextFault(command: readonly Operand[]): Fault | undefined {
  // After a bracket, a field is of what the bracket gives.
  const fields = command.flatMap((operand, index) =>
    typeof operand === "string" && typeof command[index - 1] !== "object"
      ? (/^\.[A-Za-z_]\w*/.exec(operand) ?? [])
      : [],
  );
  const unknown = fields.find((field) => !context.includes(field));
  if (unknown === undefined) return undefined;
  return { message: `has no value ${unknown}`, hint: didYouMean(unknown, context) ?? `it has ${context.join(", ")}` };
}

function* brokenTemplates(texts: readonly Templated[]): Iterable<Problem> {
  const actions = texts.flatMap((text) => text.actions);
  const movesDot = actions.some(([first]) =>
    first?.some((word) => ["range", "with", "define", "block"].includes(word as string)),
  );
  for (const text of texts) {
    const commands = text.actions.flatMap(commandsIn);
    const [fault] = [
      text.fault,
      ...commands.map((command) => readFault(command, text.policy)),
      ...(movesDot ? [] : commands.map(contextFault)),
    ].filter((found) => found !== undefined);
    if (fault) yield problemAt(text, fault);
  }
  const open = texts.some(({ fault }) => fault) ? 0 : openBlocks(actions);
  const uneven = texts.find((text) => openBlocks(text.actions) * open > 0);
  if (!uneven) return;
  const message = open > 0 ? "opens a block that nothing ends" : "has an end too many";
  yield problemAt(uneven, { message, hint: "give each if, range and with one {{hub end hub}}" });
}

export const invalidHubTemplate: Rule = {
  name: "invalid-hub-template",
  severity: "error",
  why: "The hub cannot resolve the template, so the Policy is NonCompliant on every cluster and configures none.",
  advisory: true,
  fleet: ({ fleet }) => templatedIn(commonInputs(fleet)).flatMap((texts) => [...brokenTemplates(texts)]),
};

/** The names of the ConfigMaps that this repository makes anywhere, as far as they are written out. */
function madeConfigMaps({ installs }: FleetView, common: CommonInputs): string[] {
  const objects = [
    ...expandElements(common).flatMap(({ objects: own }) => own),
    ...installs.flatMap(({ install }) => install.manifests.map(({ object }) => object)),
  ];
  const parts = objects.flatMap(({ value }) => partsOf(value));
  return parts.filter((part) => textAt(part, "kind") === "ConfigMap").map(nameOf);
}

/** A name, or the format of a `printf`. */
function patternOf(operand: Operand | undefined): string | undefined {
  const [call, format] = (typeof operand === "object" && operand.length === 1 && operand[0]) || [];
  return call === "printf" ? literalOf(format) : literalOf(operand);
}

function* unmadeConfigMaps(view: FleetView, common: CommonInputs): Iterable<Problem> {
  const reads = templatedIn(common)
    .flat()
    .flatMap((text) =>
      text.actions
        .flatMap(commandsIn)
        .filter(
          (command) =>
            /^(fromConfigMap|copyConfigMapData)$/.test(String(command[0])) && !readFault(command, text.policy),
        )
        .map(([, , name]) => ({ text, name: patternOf(name) ?? "" })),
    )
    // Slipway makes these itself, from each cluster's settings.
    .filter(({ name }) => name !== "" && name !== "stack-%s");
  if (reads.length === 0 || hasUnreadElements(common)) return;
  const made = [...madeConfigMaps(view, common), ...view.clusters.map(({ name }) => `stack-${name.value}`)];
  for (const { text, name } of reads) {
    const pattern = new RegExp(`^${name.replace(/[^\w%-]/g, "\\$&").replace(/%\w/g, ".*")}$`);
    if (text.fault || made.some((other) => pattern.test(other) || other.includes("{{"))) continue;
    const hint =
      didYouMean(name, [...made, "stack-%s"]) ??
      "put the values under the element's config, which become stack-<cluster>, or make it on the hub";
    yield problemAt(text, { message: `reads the ConfigMap ${name}, which nothing in this repository makes`, hint });
  }
}

export const unknownConfigMap: Rule = {
  name: "unknown-config-map",
  severity: "warning",
  why: "Unless something else makes it on the hub, the template fails and the Policy is NonCompliant on every cluster.",
  fleet: (view) => unmadeConfigMaps(view, commonInputs(view.fleet)),
};
