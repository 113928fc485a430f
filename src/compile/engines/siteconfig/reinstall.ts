// `spec.reinstall`: a new generation has SiteConfig delete all that it rendered, and render it again.

import { textAt } from "../../../base/json.ts";
import type { Traced } from "../../../base/traced.ts";
import { all, any, awaiting, equal, exists, field, isSet, like, matches, not } from "../../../chain/build.ts";
import type { Await, Cause, Touch } from "../../../chain/chain.ts";
import type { Condition, Template } from "../../../chain/language.ts";
import { ConfigMap, Namespace } from "../../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../../kube/object.ts";
import type { SiteConfigInstall } from "../../../model/install.ts";
import { troublesOf } from "../../inventory/conditions.ts";
import { ofReinstall } from "./conditions.ts";

export const operatorSettings = ref(ConfigMap, "siteconfig-operator-configuration", "open-cluster-management");

/** The spellings of `allowReinstalls` that the operator takes for true. */
export const switchedOn = "^(1|t|T|true|True|TRUE)$";

/** Every word that its file's `reinstall` has had, with spaces between them. */
export const wordsAnnotation = "slipway.dev/reinstall-words";

export function generationOnHub(root: ObjectRef): Template {
  return field(root, "spec", "reinstall", "generation");
}

/** The hub has had this word: at the build, or for a reinstall. */
export function isUsed(root: ObjectRef, word: string): Condition {
  return any(
    equal(generationOnHub(root), word),
    like(field(root, "metadata", "annotations", wordsAnnotation), `(^| )${word.replace(/[^a-z\d-]/g, ".")}( |$)`),
    matches(root, { status: { reinstall: { history: [{ generation: word }] } } }),
  );
}

/** The operator keeps its settings beside its own templates. */
export function settingsFor({ spec }: SiteConfigInstall): ObjectRef[] {
  const namespaces = new Set([textAt(spec.value, "templateRefs", 0, "namespace"), operatorSettings.namespace]);
  return [...namespaces].flatMap((namespace) => (namespace ? [{ ...operatorSettings, namespace }] : []));
}

export function areReinstallsAllowed(install: SiteConfigInstall): Condition {
  return any(...settingsFor(install).map((settings) => like(field(settings, "data", "allowReinstalls"), switchedOn)));
}

function status(root: ObjectRef, key: string): Template {
  return field(root, "status", "reinstall", key);
}

/** Meanwhile the webhook allows no change, and Provisioned is still true. */
export function isTakingDown(root: ObjectRef): Condition {
  return all(isSet(status(root, "inProgressGeneration")), not(isSet(status(root, "requestEndTime"))));
}

export function wasTakenDown(root: ObjectRef): Condition {
  return isSet(status(root, "observedGeneration"));
}

/** The operator has not seen this generation yet, and will carry it out. */
export function willReinstall(root: ObjectRef, generation: string, install: SiteConfigInstall): Condition {
  return all(isUnseen(root, generation), areReinstallsAllowed(install));
}

/** It is about to be asked for, or the operator has yet to take it up. */
export function isUnseen(root: ObjectRef, generation: string): Condition {
  const isTakenUp = ["observedGeneration", "inProgressGeneration"].map((key) => equal(status(root, key), generation));
  // The word that a cluster was built with is never asked for.
  const isPast = all(isUsed(root, generation), not(equal(generationOnHub(root), generation)));
  return all(exists(root), not(any(...isTakenUp, isPast)));
}

/**
 * A BMC Secret goes with the last host that owns it. Without it the operator cannot render the new hosts, and it
 * never tries again, so the Secret gets its namespace for another owner first.
 */
export function keptThroughReinstall(secret: ObjectRef, root: ObjectRef, generation: Traced<string>): Touch {
  const home = ref(Namespace, secret.namespace ?? "");
  const owner = { apiVersion: home.apiVersion, kind: home.kind, name: home.name, uid: field(home, "metadata", "uid") };
  return {
    object: secret,
    body: generation.derive({ metadata: { ownerReferences: [owner] } }),
    onlyIf: isUnseen(root, generation.value),
    effects: [{ paths: [["metadata"]], harm: "none" }],
  };
}

export function reinstallProgress(root: ObjectRef): Cause {
  const step = { type: "ReinstallRequestProcessed", status: "False", reason: "InProgress" };
  return { object: root, query: ["status", "reinstall", "conditions", step, "message"] };
}

/** A request that has failed is never tried again, and the cluster's other conditions do not show it. */
export function awaitReinstall(root: ObjectRef, generation: string): Await {
  const troubles = troublesOf(ofReinstall);
  const reports = (type: keyof typeof ofReinstall): Condition =>
    matches(root, { status: { reinstall: { conditions: troubles.filter((trouble) => trouble.type === type) } } });
  const done = all(equal(status(root, "observedGeneration"), generation), not(reports("ReinstallClusterReimported")));
  const isAskedFor = equal(generationOnHub(root), generation);
  return awaiting("reinstalled", `reinstall ${generation}`, any(not(isAskedFor), done), {
    phase: "building",
    failedIf: all(equal(status(root, "inProgressGeneration"), generation), reports("ReinstallRequestProcessed")),
    causes: () =>
      troubles.map((trouble) => ({ object: root, query: ["status", "reinstall", "conditions", trouble, "message"] })),
    since: [status(root, "requestStartTime")],
  });
}
