// What the SiteConfig operator, and Metal3 after it, do to a running cluster when its ClusterInstance changes.
import { listAt, mapAt, type Path, textAt } from "../../../base/json.ts";
import { all, any, isSet, not } from "../../../chain/build.ts";
import type { Effect, FieldEffect } from "../../../chain/harm.ts";
import type { SiteConfigInstall, SiteNode } from "../../../model/install.ts";
import { paths } from "../../common/field-paths.ts";
import { isDue } from "./reinstall-request.ts";
import type { Site } from "./site.ts";

/** The pull secret, the BMC login and the image set are read only while a server is installed or managed. */
export const ofInputs: readonly FieldEffect[] = [{ paths: paths("data", "stringData", "spec"), harm: "none" }];

const prune: Effect = { harm: "destroys", does: "delete the objects that pruneManifests names, and what runs on them" };

const imageSet = paths("spec.clusterImageSetNameRef");

/** The installers keep their first image set, but the hosted templates write its release into the running cluster. */
const ofImageSet: Readonly<Record<SiteConfigInstall["templates"]["value"], readonly FieldEffect[]>> = {
  ai: [],
  ibi: [],
  hcp: [
    { paths: imageSet, harm: "restarts-nodes", does: "move the control plane and every worker to another release" },
  ],
  custom: [{ paths: imageSet, harm: "unknown", does: "render its own templates with another image set" }],
};

export function ofClusterInstance(site: Site): FieldEffect[] {
  const { install, present } = site;
  return [
    {
      paths: paths("spec.reinstall.generation"),
      onlyWhenSet: true,
      harm: "destroys",
      does: "take the cluster down and install it again",
      onlyIf: site.word && isDue(site),
      // Upstream's own block has always been confirmed as a destroy.
      confirmedBy: site.word ? ["reinstall"] : ["destroy", "reinstall"],
    },
    { paths: paths("spec.pruneManifests"), onlyWhenSet: true, ...prune },
    ...nodePruning(site),
    ...ofImageSet[install.templates.value],
    ...annotationEffects(["spec"], install.spec.value),
    ...present.flatMap(({ spec }) => annotationEffects(["spec", "nodes", "*"], spec.value)),
    // The rest is labels, or can change only while the install is held.
    { paths: paths("spec", "metadata.annotations"), harm: "none" },
  ];
}

/** Only what the file asks for counts: Slipway also prunes, to take out a worker that is marked absent. */
function nodePruning(site: Site): FieldEffect[] {
  const isNew = site.present.flatMap((node) =>
    listAt(node.spec.value, "pruneManifests").map((item) =>
      all(site.isListed(node), not(isSet(site.liveEntry(node, "pruneManifests", mapAt(item))))),
    ),
  );
  if (isNew.length === 0) return [];
  return [{ paths: paths("spec.nodes.*.pruneManifests"), onlyIf: any(...isNew), onlyWhenSet: true, ...prune }];
}

const reboots = /^reboot\.metal3\.io(\/|$)/;
const actedOn = /^[^/]*(metal3\.io|agent-install\.openshift\.io|hive\.openshift\.io|image-based-install)/;
/** They make Metal3 or the assisted service leave a host alone, or matter only once it is deleted. */
const quiet = /\/(detached|paused|remove-agent-and-node-on-delete|drain-timeout)$/;

function annotationEffects(under: Path, holder: SiteNode["spec"]["value"]): FieldEffect[] {
  return Object.entries(mapAt(holder, "extraAnnotations")).flatMap(([kind, annotations]) =>
    Object.keys(mapAt(annotations)).flatMap((key): FieldEffect[] => {
      const at = { paths: [[...under, "extraAnnotations", kind, key]] };
      if (reboots.test(key)) {
        const server = textAt(holder, "hostName") ?? "every server";
        return [{ ...at, onlyWhenSet: true, harm: "restarts-nodes", does: `reboot or power off ${server}` }];
      }
      if (!actedOn.test(key) || quiet.test(key)) return [];
      return [{ ...at, harm: "unknown", does: `set ${key} on the ${kind}` }];
    }),
  );
}
