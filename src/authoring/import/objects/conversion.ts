import type { Finding } from "../../../base/finding.ts";
import type { JsonObject } from "../../../base/json.ts";
import { joinWords } from "../../../base/words.ts";
import { describeRef, type KubeObject, type Labels, refOf } from "../../../kube/object.ts";
import { authoredMarks } from "./authored.ts";
import type { Found } from "./found.ts";

/** What one engine's objects say of a cluster. */
export interface Conversion {
  readonly family: string;
  readonly version?: string;
  readonly channel?: string;
  /** In place of those of the ManagedCluster. */
  readonly labels?: Labels;
  readonly install: JsonObject;
  /** Beside the root. */
  readonly parts: readonly KubeObject[];
  readonly inventory?: string;
  readonly findings?: readonly Finding[];
}

const usualRepository = "quay.io/openshift-release-dev/ocp-release";

/** The keys that give this image, and go on giving the right one when `version` changes. */
export function releaseKeys(image: string, version: string | undefined): JsonObject {
  const suffix = `:${version}-multi`;
  if (image.includes("@") || version === undefined) return { releaseImage: image };
  if (!image.endsWith(suffix)) return { releaseImage: image.replace(`:${version}`, ":{version}") };
  const repository = image.slice(0, -suffix.length);
  return repository === usualRepository ? {} : { releaseRepository: repository };
}

export function unless<T>(usual: T, value: T): T | undefined {
  return value === usual ? undefined : value;
}

/** For an object whose labels or annotations have no key in the files. */
export function marksLeftOut(
  found: Found,
  object: KubeObject,
  parts: readonly ("labels" | "annotations")[] = ["labels", "annotations"],
  carried: Labels = {},
): Finding[] {
  return parts.flatMap((part) => {
    const keys = Object.keys(authoredMarks(object, part) ?? {}).filter((key) => !Object.hasOwn(carried, key));
    if (keys.length === 0) return [];
    const message = `the files have no place for the ${part} ${joinWords(keys)} of ${describeRef(refOf(object))}`;
    return found.remark(object, message, "an adoption leaves them on the hub, but a new build would lack them", [
      "metadata",
      part,
    ]);
  });
}
