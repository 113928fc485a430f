import { listAt, textAt } from "../../base/json.ts";
import { minorIndex, minorOf } from "../../base/version.ts";
import { ClusterVersion, ConfigMap } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import type { Survey } from "../setup/survey.ts";
import { type Check, checkIf, type Examination, failed, passed, someOf, unknown, type Verdict } from "./check.ts";

interface Range {
  readonly description: string;
  includes(version: string): boolean;
}

export function releaseChecks({ needs, survey }: Examination): Check[] {
  const built = needs.clusters.flatMap(({ name, version, install }) =>
    install && version ? [{ name: name.value, version: version.value }] : [],
  );
  return checkIf(built.length > 0, "releases", async (): Promise<Verdict> => {
    const range = (await listedRange(survey)) ?? (await recentMinors(survey));
    if (!range) return unknown("the hub lists no supported releases, and does not report its own");
    const outside = built.filter(({ version }) => !range.includes(version));
    if (outside.length === 0) return passed(`every cluster is within ${range.description}`);
    return failed(
      `outside ${range.description}: ${someOf(outside.map(({ name, version }) => `${name} (${version})`))}`,
      "choose a release in that range with `slipway upgrade`, or upgrade the hub",
    );
  });
}

/** As the HyperShift operator publishes it. */
async function listedRange(survey: Survey): Promise<Range | undefined> {
  const list = await survey.get(ref(ConfigMap, "supported-versions", "hypershift"));
  const minors = versionsIn(textAt(list, "data", "supported-versions") ?? "").sort(
    (a, b) => minorIndex(a) - minorIndex(b),
  );
  if (minors.length === 0) return undefined;
  return {
    description: `${minors[0]} to ${minors.at(-1)}, which the hub supports`,
    includes: (version) => minors.includes(minorOf(version)),
  };
}

function versionsIn(text: string): string[] {
  try {
    return listAt(JSON.parse(text), "versions").filter((minor) => typeof minor === "string");
  } catch {
    return [];
  }
}

async function recentMinors(survey: Survey): Promise<Range | undefined> {
  const own =
    textAt(await survey.get(ref(ClusterVersion, "version")), "status", "desired", "version") ??
    (await survey.localCluster())?.metadata.labels?.openshiftVersion;
  if (!own) return undefined;
  return {
    description: `the hub's own ${minorOf(own)} and the two minors before it`,
    includes: (version) => [0, 1, 2].includes(minorIndex(own) - minorIndex(version)),
  };
}
