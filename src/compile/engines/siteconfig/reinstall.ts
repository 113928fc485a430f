// `spec.reinstall`: a new generation has SiteConfig delete all that it rendered, and render it again.

import type { Traced } from "../../../base/traced.ts";
import { absent, all, any, awaiting, equal, field, isSet, matches, not } from "../../../chain/build.ts";
import type { Await, Cause, Stop, Touch } from "../../../chain/chain.ts";
import type { Condition, Template } from "../../../chain/language.ts";
import { ConfigMap, Namespace } from "../../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../../kube/object.ts";
import { troublesOf } from "../../inventory/conditions.ts";
import { ofReinstall } from "./conditions.ts";

const usualNamespace = "open-cluster-management";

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

/** The operator has not seen this generation yet, and will carry it out. Its settings are beside its own templates. */
export function willReinstall(root: ObjectRef, generation: string, templateNamespace: string | undefined): Condition {
  const allowed = [...new Set([templateNamespace ?? usualNamespace, usualNamespace])].map((namespace) =>
    matches(ref(ConfigMap, "siteconfig-operator-configuration", namespace), { data: { allowReinstalls: "true" } }),
  );
  return all(isUnseen(root, generation), any(...allowed));
}

function isUnseen(root: ObjectRef, generation: string): Condition {
  return not(any(...["observedGeneration", "inProgressGeneration"].map((key) => equal(status(root, key), generation))));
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

export function reinstallStop(root: ObjectRef, generation: Traced<string>): Stop {
  return {
    when: absent(root),
    phase: "blocked",
    message: "SiteConfig takes no reinstall for a cluster that it has not installed",
    hint: "delete reinstall",
    at: generation,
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
  return awaiting("reinstalled", `reinstall ${generation}`, done, {
    phase: "building",
    failedIf: all(equal(status(root, "inProgressGeneration"), generation), reports("ReinstallRequestProcessed")),
    causes: () =>
      troubles.map((trouble) => ({ object: root, query: ["status", "reinstall", "conditions", trouble, "message"] })),
    since: [status(root, "requestStartTime")],
  });
}
