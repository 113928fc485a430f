// ZTP trees often hold a reference for kube-compare: Go templates that look like objects, and are applied nowhere.
import { posix } from "node:path";
import { caution } from "../../../formats/rules.ts";
import type { Harvest, Source } from "../source-kind.ts";

export function compareReferences({ documents, isFile }: Source): Harvest {
  const indexes = documents.filter(
    (document) =>
      !isFile &&
      posix.basename(document.place.file.path) === "metadata.yaml" &&
      document.at("parts", 0, "components").given(),
  );
  const folders = indexes.map(({ place }) => ({ name: posix.dirname(place.file.path), place }));
  return {
    arrivals: [],
    leftBehind: folders.map(({ name, place }) => ({
      kind: "folder",
      name,
      findings: [caution("not-imported", place, `${name} is a reference for kube-compare`, "keep it where it is")],
    })),
    taken: folders.map(({ name }) => name),
  };
}
