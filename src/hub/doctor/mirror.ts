// Whether the hub uses its mirror, and whether the mirror has what the repository needs.
import { messageOf } from "../../base/errors.ts";
import { textAt } from "../../base/json.ts";
import { count, joinWords } from "../../base/words.ts";
import { tolerating } from "../../kube/api.ts";
import { Secret } from "../../kube/kinds.ts";
import { describeRef, ref, refOf } from "../../kube/object.ts";
import { type Mirror, releaseRepository } from "../../model/mirror.ts";
import { loginFor, ReleaseRegistry } from "../mirror/registry.ts";
import { type NeededRelease, neededReleases, tagOf } from "../mirror/releases.ts";
import { hubMirrorSteps, serviceMirrorSteps } from "../mirror/setup.ts";
import type { Survey } from "../setup/survey.ts";
import { type Check, checkIf, type Examination, failed, passed, someOf, unknown, type Verdict } from "./check.ts";

export function mirrorChecks(examination: Examination): Check[] {
  const { fleet, needs, survey } = examination;
  const mirror = needs.file?.mirror;
  if (!mirror) return [];
  const releases = neededReleases(fleet, needs);
  return [
    { name: "mirror", judge: () => usesMirror(examination, mirror) },
    ...checkIf(releases.length > 0, "mirror-releases", () => hasReleases(mirror, releases, survey)),
  ];
}

async function usesMirror({ needs, survey }: Examination, { registry }: Mirror): Promise<Verdict> {
  const steps = [...(await hubMirrorSteps(needs, survey)), ...(await serviceMirrorSteps(needs, survey))];
  const lacking = steps.flatMap(({ object, patch }) => (object ? refOf(object) : patch?.target) ?? []);
  if (lacking.length === 0) return passed(`the hub pulls from ${registry.value}`);
  return failed(`not as the hub's mirror needs: ${someOf(lacking.map(describeRef))}`);
}

async function hasReleases(mirror: Mirror, releases: readonly NeededRelease[], survey: Survey): Promise<Verdict> {
  const repository = releaseRepository(mirror);
  const registry = new ReleaseRegistry(mirror, loginFor(repository, await pullSecretOf(survey)), process.env);
  const lacking: NeededRelease[] = [];
  try {
    // An install asks for the tag, and an upgrade for the digest.
    for (const release of releases)
      if (!(await registry.has(tagOf(release))) || (release.digest && !(await registry.has(release.digest))))
        lacking.push(release);
  } catch (error) {
    const fix = "run this where the mirror can be reached, and see that mirror.ca signs its certificate";
    return unknown(`${mirror.registry.value} could not be asked: ${messageOf(error)}`, fix);
  } finally {
    await registry.close();
  }
  if (lacking.length === 0) return passed(`${repository} has the ${count(releases.length, "release")} needed`);
  const named = lacking.map((release) => `${tagOf(release)} (for ${someOf(release.neededBy, 2)})`);
  return failed(`${repository} lacks ${joinWords(named)}`, "run oc-mirror on the output of `slipway mirror`");
}

/** A registry may answer without a login, so one that cannot be read is no failure yet. */
async function pullSecretOf(survey: Survey): Promise<unknown> {
  const secret = await tolerating(survey.get(ref(Secret, "pull-secret", "openshift-config")), "forbidden");
  try {
    return JSON.parse(Buffer.from(textAt(secret, "data", ".dockerconfigjson") ?? "", "base64").toString());
  } catch {
    return undefined;
  }
}
