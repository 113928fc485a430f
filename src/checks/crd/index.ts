// Says offline what the hub's API server would say to the creation of an object.
import { type JsonObject, type Path, valueAt } from "../../base/json.ts";
import { CrdFolder } from "../../kube/crds.ts";
import type { KubeObject } from "../../kube/object.ts";
import { withDefaults } from "./defaults.ts";
import { type Crds, definitionFor } from "./definition.ts";
import { identityViolations } from "./metadata.ts";
import type { Violation } from "./schema.ts";
import { numberProblem } from "./values.ts";
import { SchemaWalk, type Verdict } from "./walk.ts";

export type { Crds, Verdict, Violation };

/** Lists the folder. Each kind's file is read when an object of that kind is first checked. */
export function loadCrds(directory: string): CrdFolder {
  return new CrdFolder(directory);
}

/** Why the server would refuse to create the object; empty when it would not. */
export function validateObject(crds: Crds, object: KubeObject): Violation[] {
  return inspectObject(crds, object).violations;
}

/** Also says what could not be checked. Of a kind with no CRD, only the metadata is. */
export function inspectObject(crds: Crds, object: KubeObject): Verdict {
  const { shape, isNamespaced, dropsStatus, replicasPath, unserved, unchecked } = definitionFor(crds, object);
  if (unserved) return { violations: [unserved], unchecked: [] };
  const walk = new SchemaWalk();
  walk.violations.push(...identityViolations(object, isNamespaced));
  if (unchecked) walk.unchecked.push(unchecked);
  const filled = withDefaults(shape, object) as JsonObject;
  walk.visit(shape, dropsStatus && filled.status !== undefined ? { ...filled, status: undefined } : filled, true);
  if (replicasPath && walk.violations.length === 0) walk.violations.push(...scaleViolations(replicasPath, filled));
  return { violations: walk.violations, unchecked: walk.unchecked };
}

/** The server holds the field behind a scale subresource to more than its schema says. */
function scaleViolations(path: Path, object: JsonObject): Violation[] {
  const replicas = valueAt(object, path);
  const message = typeof replicas === "number" && numberProblem({ minimum: 0, maximum: 2 ** 31 - 1 }, replicas);
  return message ? [{ path, message }] : [];
}
