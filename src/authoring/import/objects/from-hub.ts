// Writes a repository for what runs on a hub. It reads no Secret, and writes nothing to the hub.
import { groupBy, mapConcurrently } from "../../../base/collections.ts";
import { UserError } from "../../../base/errors.ts";
import type { Finding } from "../../../base/finding.ts";
import { count, joinWords } from "../../../base/words.ts";
import { markedOwner, ownerLabel } from "../../../chain/marks.ts";
import { howToRelease, trackerOf } from "../../../chain/tracking.ts";
import { caution } from "../../../formats/rules.ts";
import { failedWith, type KubeApi } from "../../../kube/api.ts";
import * as kinds from "../../../kube/kinds.ts";
import { describeRef, type KindRef, type KubeObject, refOf } from "../../../kube/object.ts";
import type { LabelSelector } from "../../../model/selector.ts";
import { deliver, type ImportResult } from "../deliver.ts";
import { openDestination } from "../destination.ts";
import { type Converted, convert } from "./convert.ts";
import { Found, importedKinds } from "./found.ts";

export interface HubImportRequest {
  readonly directory: string;
  readonly hub?: string;
  readonly selector?: LabelSelector;
  readonly onProgress?: (what: string) => void;
}

/** Throws UserError. */
export async function importHub(api: KubeApi, request: HubImportRequest): Promise<ImportResult> {
  const { directory, selector, onProgress = () => {} } = request;
  const destination = openDestination(directory, request.hub);
  const hub = destination.hubFor();
  const found = await readHub(api, onProgress);
  const { arrivals, leftBehind } = convert(found, destination, {
    hub,
    selector,
    onlyNew: true,
    onProgress: (done, total) => onProgress(`Comparing the new files with the hub: ${done} of ${total}`),
  });
  if (arrivals.length + leftBehind.length === 0) {
    throw new UserError(
      `the hub at ${api.server} has no cluster${selector ? " with those labels" : ""} that this repository lacks`,
    );
  }
  onProgress(`Writing the files of ${count(arrivals.length, "cluster or inventory", "clusters and inventories")}`);
  const findings = [...stillTracked(arrivals, found), ...deliveredBySlipway(arrivals, found)];
  return deliver({ arrivals, leftBehind, findings }, destination);
}

async function readHub(api: KubeApi, onProgress: (what: string) => void): Promise<Found> {
  const found = new Found();
  let objects = 0;
  const read = async (kind: KindRef): Promise<void> => {
    try {
      // Only those of an earlier Slipway bear on an adoption.
      const labelSelector = kind === kinds.ManifestWork ? ownerLabel : undefined;
      for await (const { items } of api.list(kind, { labelSelector })) {
        for (const object of items) found.add(lightened(object));
        objects += items.length;
        onProgress(`Reading the hub: ${count(objects, "object")}`);
      }
    } catch (error) {
      if (!failedWith(error, "no-kind")) throw error;
    }
  };
  await mapConcurrently([...importedKinds, kinds.ManifestWork], 3, read);
  return found;
}

/** kubectl's record repeats the whole object. */
function lightened(object: KubeObject): KubeObject {
  const { "kubectl.kubernetes.io/last-applied-configuration": applied, ...annotations } =
    object.metadata.annotations ?? {};
  return applied === undefined ? object : { ...object, metadata: { ...object.metadata, annotations } };
}

function stillTracked(arrivals: Converted["arrivals"], found: Found): Finding[] {
  const tracked = arrivals
    .flatMap(({ sources }) => sources)
    .flatMap((source) => {
      const object = found.store.get(source);
      const application = object && trackerOf(object);
      return application ? [{ source, application }] : [];
    });
  return [...groupBy(tracked, ({ application }) => application)].flatMap(([application, objects]) => {
    const names = objects.slice(0, 8).map(({ source }) => describeRef(source));
    const more = objects.length - names.length;
    const message = `Argo CD's Application ${application} still tracks ${joinWords(more > 0 ? [...names, `${more} more, which plan names`] : names)}`;
    return objects
      .slice(0, 1)
      .map(({ source }) => caution("still-tracked", found.placeOf(source), message, howToRelease(application)));
  });
}

/** A repository that is lost cannot be read back from its ManifestWorks. */
function deliveredBySlipway(arrivals: Converted["arrivals"], found: Found): Finding[] {
  return arrivals.flatMap(({ kind, name }) =>
    (kind === "cluster" ? found.all(kinds.ManifestWork, name) : [])
      .filter((work) => markedOwner(work) && work.metadata.name !== "slipway-version")
      .map((work) =>
        found.remark(
          work,
          `the files do not describe what ${describeRef(refOf(work))} delivers`,
          "it is left running; restore the keys that made it",
        ),
      ),
  );
}
