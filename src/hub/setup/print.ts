// Steps as YAML for `oc apply`, and as a shell script.
import { yamlSafeJson } from "../../base/json.ts";
import { printable } from "../../base/words.ts";
import { groupOf, type KubeObject, type ObjectRef, refOf } from "../../kube/object.ts";
import { guessPlural } from "../../kube/plural.ts";
import { emitDocuments } from "../../repo/emit.ts";
import { enableAt } from "./components.ts";
import type { Patch, SetupStep } from "./step.ts";

export function shellWord(text: string): string {
  return /^[\w./=:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function jsonWord(value: unknown): string {
  return shellWord(yamlSafeJson(value));
}

function targetWords(target: ObjectRef): string {
  const resource = [guessPlural(target), groupOf(target)].filter(Boolean).join(".");
  const words = [`${resource}/${target.name}`, ...(target.namespace ? ["-n", target.namespace] : [])];
  return words.map((word) => shellWord(oneLine(word))).join(" ");
}

export function patchCommand({ target, type, body }: Patch): string {
  if (type !== "component") return `oc patch ${targetWords(target)} --type=${type} -p ${jsonWord(body)}`;
  const position = `{{range $i, $c := .spec.overrides.components}}{{if eq $c.name "${body.name}"}}{{$i}}{{end}}{{end}}`;
  const patch = patchCommand({ target, type: "json", body: enableAt("$at", body.name) });
  return `at=$(oc get ${targetWords(target)} -o go-template=${shellWord(position)}) && ${patch.replaceAll("$at", () => `'"$at"'`)}`;
}

function createCommand(object: KubeObject): string {
  return `oc get ${targetWords(refOf(object))} -o name 2>/dev/null || printf %s ${jsonWord(object)} | oc create -f -`;
}

function oneLine(text: string): string {
  return printable(text).replace(/[\u2028\u2029]/g, " ");
}

function comment(text: string | undefined): string {
  return text === undefined ? "" : `# ${oneLine(text)}\n`;
}

/** What `oc apply` must not be given. An apply of part of an object can create it, or erase the rest of it. */
export function commandOutsideYaml({ object, patch, asCommand }: SetupStep): string | undefined {
  if (object) return asCommand ? createCommand(object) : undefined;
  return patch && patchCommand(patch);
}

export function stepsAsYaml(steps: readonly SetupStep[]): string {
  const parts = steps.map((step) => {
    const command = commandOutsideYaml(step);
    if (step.object && !command) return emitDocuments([step.object]).replace("\n", () => `\n${comment(step.note)}`);
    return `${step.note ? "\n" : ""}${comment(step.note)}${command ? `#   ${command}\n` : ""}`;
  });
  return parts.join("");
}

const preamble = `#!/bin/sh
set -eu
oc() { command "\${OC:-oc}" "$@"; }
# A kind is served only once its operator runs, so each step is tried for up to half an hour.
retry() {
  tries=\${TRIES:-180}
  until step; do
    tries=$((tries - 1))
    [ "$tries" -gt 0 ] || exit 1
    sleep "\${PAUSE:-10}"
  done
}
`;

export function stepsAsScript(steps: readonly SetupStep[]): string {
  const parts = steps.map((step) => {
    const command = commandFor(step);
    return `\n${comment(step.note)}${command ? `step() { ${command}; }\nretry\n` : ""}`;
  });
  return preamble + parts.join("");
}

function commandFor({ object, patch, ifMissing, ifServed }: SetupStep): string | undefined {
  if (patch) return patchCommand(patch);
  if (!object || ifMissing) return object && createCommand(object);
  const apply = `printf %s ${jsonWord(object)} | oc apply --server-side --force-conflicts -f -`;
  if (!ifServed) return apply;
  const crd = `crd/${guessPlural(object)}.${groupOf(object)}`;
  return `served=$(oc get ${crd} --ignore-not-found -o name) && { [ -z "$served" ] || ${apply}; }`;
}
