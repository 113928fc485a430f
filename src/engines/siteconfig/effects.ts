// What the SiteConfig operator, and Metal3 after it, do to a running cluster when its ClusterInstance changes.
import { listAt, mapAt, type Path, textAt } from "../../base/json.ts";
import { all, any, field, isSet, not } from "../../chain/build.ts";
import type { Effect, FieldEffect } from "../../chain/harm.ts";
import type { ObjectRef } from "../../kube/object.ts";
import type { SiteConfigInstall, SiteNode } from "../../model/install.ts";
import { paths } from "../common/field-paths.ts";

/** The pull secret, the BMC login and the image set are read only while a server is installed or managed. */
export const ofInputs: readonly FieldEffect[] = [{ paths: paths("data", "stringData", "spec"), harm: "none" }];

const prune: Effect = { harm: "destroys", does: "delete the objects that pruneManifests names, and what runs on them" };

export function ofClusterInstance(install: SiteConfigInstall, root: ObjectRef): FieldEffect[] {
  const present = install.nodes.filter(({ state }) => state.value === "present");
  return [
    {
      paths: paths("spec.reinstall.generation"),
      onlyWhenSet: true,
      harm: "destroys",
      does: "take the cluster down and install it again on the same servers",
    },
    { paths: paths("spec.pruneManifests"), onlyWhenSet: true, ...prune },
    { paths: paths("spec.pruneManifests"), harm: "unknown", does: "make the pruned objects again" },
    ...nodePruning(present, root),
    ...annotationEffects(["spec"], install.spec.value),
    ...present.flatMap(({ spec }) => annotationEffects(["spec", "nodes", "*"], spec.value)),
    // The rest is labels, or can change only while the install is held.
    { paths: paths("spec", "metadata.annotations"), harm: "none" },
  ];
}

/** Only what the file asks for counts: Slipway also prunes, to take out a worker that is marked absent. */
function nodePruning(nodes: readonly SiteNode[], root: ObjectRef): FieldEffect[] {
  const isNew = nodes.flatMap(({ hostName, spec }) => {
    const entry = ["spec", "nodes", { hostName: hostName.value }];
    return listAt(spec.value, "pruneManifests").map((item) =>
      all(isSet(field(root, ...entry)), not(isSet(field(root, ...entry, "pruneManifests", mapAt(item))))),
    );
  });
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
