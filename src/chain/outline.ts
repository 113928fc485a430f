import { describeRef } from "../kube/object.ts";
import type { Chain, DesiredObject, Guard, Removal, Step } from "./chain.ts";
import type { Selection } from "./language.ts";

export type ChainOutline = readonly {
  readonly name: string;
  readonly type: (Guard | Step)["step"];
  readonly details: readonly string[];
}[];

/** A chain in words. It names objects and never shows their content. */
export function outlineOf({ steps }: Chain): ChainOutline {
  return steps.map((step) => ({ name: step.name, type: step.step, details: detailsOf(step) }));
}

function detailsOf(step: Guard | Step): string[] {
  switch (step.step) {
    case "guard":
      return ["nothing of this name belongs to someone else, and the change is allowed"];
    case "ensure":
      return [
        ...step.objects.map(objectDetail),
        ...step.touches.map(({ object }) => `${describeSelection(object)} (named fields only)`),
      ];
    case "await":
      return [step.waitsFor];
    case "remove":
      return step.targets.map(removalDetail);
  }
}

function objectDetail({ ref, ownership, once, onlyIf }: DesiredObject): string {
  const tags = [ownership === "share" && "shared", once && "written once", onlyIf && "when needed"].filter(Boolean);
  return `${describeRef(ref)}${tags.length > 0 ? ` (${tags.join(", ")})` : ""}`;
}

function removalDetail(target: Removal): string {
  if ("delete" in target) return describeSelection(target.delete);
  return "release" in target
    ? `our fields on ${describeSelection(target.release)}`
    : `what ${describeRef(target.deleteListedIn)} lists`;
}

function describeSelection(selection: Selection): string {
  return selection.name === undefined
    ? `its ${selection.kind} objects`
    : describeRef({ ...selection, name: selection.name });
}
