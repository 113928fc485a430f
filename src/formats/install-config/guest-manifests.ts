import { InputError } from "../../base/errors.ts";
import { type Json, listAt, textAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import type { KubeObject } from "../../kube/object.ts";
import { positionOf } from "../../repo/position.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { problem } from "../rules.ts";
import type { InstallConfig } from "./schema.ts";

/** What the chart's post-install Job applies to the guest, apart from MetalLB. Throws InputError. */
export function guestManifests(hypershift: Traced<InstallConfig["hypershift"]>): Traced<KubeObject>[] {
  const disable = hypershift.get("disableAllDefaultSources");
  const custom = hypershift.text("customManifests");
  const operatorHub = {
    apiVersion: "config.openshift.io/v1",
    kind: "OperatorHub",
    metadata: { name: "cluster" },
    spec: { disableAllDefaultSources: true },
  };
  const inGuest = disable.value && hypershift.value.olmCatalogPlacement === "guest";
  return [...(inGuest ? [disable.derive(operatorHub)] : []), ...(custom ? customManifests(custom) : [])];
}

function customManifests(text: Traced<string>): Traced<KubeObject>[] {
  const objects = documentsIn(text).flatMap((value) =>
    textAt(value, "kind") === "List" ? listAt(value, "items") : [value],
  );
  return objects.map((object, index) => {
    const isWhole = textAt(object, "apiVersion") && textAt(object, "kind") && textAt(object, "metadata", "name");
    if (isWhole) return text.derive(object as KubeObject);
    const message = `object ${index + 1} of customManifests lacks apiVersion, kind or metadata.name`;
    throw new InputError([problem("missing-key", text.place, message, "give it all three")]);
  });
}

function documentsIn(text: Traced<string>): Json[] {
  try {
    return parseYaml({ path: text.place.file.path, text: text.value }).map(({ value }) => value ?? null);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.findings.map(({ rule, severity, at, message, hint }) => {
        const where = `on line ${positionOf(at).line} of customManifests`;
        return { rule, severity, at: text.place, message: `${where}: ${message}`, hint };
      }),
    );
  }
}
