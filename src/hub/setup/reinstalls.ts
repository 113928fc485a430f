// The SiteConfig operator's switch for reinstalls, which is off until someone sets it.
import { textAt } from "../../base/json.ts";
import { assemble } from "../../chain/stamp.ts";
import { operatorSettings, switchedOn } from "../../compile/engines/siteconfig/reinstall.ts";
import type { KubeObject, ObjectRef } from "../../kube/object.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Needs } from "./needs.ts";
import { mergePatch, type Patch, type SetupStep } from "./step.ts";
import type { Survey } from "./survey.ts";
import { acm } from "./upstream.ts";

const data = { allowReinstalls: "true" };

export function askingForReinstall({ clusters }: Needs): string[] {
  return clusters
    .filter(({ reinstall, install }) => reinstall ?? traitsOf(install).instanceSpec?.at("reinstall").given())
    .map(({ name }) => name.value);
}

/** The operator runs where ACM does. */
export async function settingsOn(survey: Survey | undefined): Promise<ObjectRef> {
  return { ...operatorSettings, namespace: (await survey?.instanceOf(acm))?.metadata.namespace ?? acm.namespace };
}

export function allowsReinstalls(settings: KubeObject | undefined): boolean {
  return new RegExp(switchedOn).test(textAt(settings, "data", "allowReinstalls") ?? "");
}

export function allowReinstalls(settings: ObjectRef): Patch {
  return mergePatch(settings, { data });
}

export async function reinstallSteps(needs: Needs, survey: Survey | undefined): Promise<SetupStep[]> {
  if (askingForReinstall(needs).length === 0) return [];
  const settings = await settingsOn(survey);
  if (allowsReinstalls(await survey?.get(settings))) return [];
  return [{ note: "Let the SiteConfig operator reinstall clusters.", object: assemble(settings, { data }) }];
}
