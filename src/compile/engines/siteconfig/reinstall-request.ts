// When a file's `reinstall` word becomes a request to SiteConfig, and what keeps a request from being made.
import { compose, type Traced } from "../../../base/traced.ts";
import {
  absent,
  all,
  any,
  direct,
  equal,
  exists,
  hasCondition,
  hold,
  isSet,
  lines,
  live,
  not,
  text,
  when,
} from "../../../chain/build.ts";
import type { Note, Stop } from "../../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../../chain/language.ts";
import { Secret } from "../../../kube/kinds.ts";
import { ref } from "../../../kube/object.ts";
import { areReinstallsAllowed, generationOnHub, isUsed, settingsFor, wordsAnnotation } from "./reinstall.ts";
import type { Site } from "./site.ts";

/** The cluster is on the hub, and its word is new. */
export function isDue({ root, word }: Site): Condition {
  return word ? all(exists(root), not(isUsed(root, word.value))) : any();
}

/** The image-based installer labels the Secrets that it can give to the new install. No other installer has any. */
function hasIdentity(site: Site): Condition {
  const labels = { "siteconfig.open-cluster-management.io/preserve": "cluster-identity" };
  const secret = { ...ref(Secret, `${site.name}-seed-reconfiguration`, site.name), where: { metadata: { labels } } };
  if (!site.mayUse("ibi")) return any();
  // A Policy makes no request, so it need not read the Secret. Without a hub, the stock templates are taken to have it.
  const isUnknown = site.install.templates.value === "ibi" ? [not(site.isDeployed)] : [];
  return all(direct, any(...isUnknown, exists(secret)));
}

/** For `spec.reinstall`, which the webhook lets nobody drop. Unset leaves upstream's block as the file has it. */
export function request(site: Site): Traced<Template> | Template | undefined {
  const { root, word, reinstall } = site;
  if (!word) return reinstall ? undefined : live;
  // ClusterIdentity fails where there is none. All takes what the user has labelled, and does without.
  const block = { generation: word.value, preservationMode: when(hasIdentity(site), "ClusterIdentity", "All") };
  const reason = when(
    exists(root),
    "SiteConfig reinstalls a cluster only once it is provisioned",
    `it is new, so reinstall: ${word.value} is only noted`,
  );
  return compose(word, when(isUsed(root, word.value), live, hold(site.isProvisioned, block, reason)));
}

/** A word is noted by the write that builds the cluster or makes the request, so it is never acted on later. */
export function wordsSeen({ root, word, isProvisioned }: Site): TemplateObject {
  if (!word) return { [wordsAnnotation]: live };
  const isTaken = all(not(isUsed(root, word.value)), any(absent(root), isProvisioned));
  return { [wordsAnnotation]: when(isTaken, lines(text(live, "\n", word.value), " "), live) };
}

export function reinstallStops(site: Site): Stop[] {
  const { root, install, word, reinstall: at } = site;
  if (!at) return [];
  const stop = (condition: Condition, message: Template, hint: Template): Stop => ({
    when: condition,
    phase: "blocked",
    message,
    hint,
    at,
  });
  if (!word)
    return [
      stop(absent(root), "SiteConfig takes no reinstall for a cluster that it has not installed", "delete reinstall"),
    ];
  if (install.spec.at("reinstall").given())
    return [
      stop(all(), "reinstall is given both as a word and in the ClusterInstance's spec", "remove the one in the spec"),
    ];
  if (install.templates.value === "hcp")
    return [stop(all(), "SiteConfig cannot reinstall a cluster of its hosted templates", "delete reinstall")];
  const latest = generationOnHub(root);
  const isSwitchedOff = all(any(...settingsFor(install).map(exists)), not(areReinstallsAllowed(install)));
  return [
    stop(
      all(isUsed(root, word.value), isSet(latest), not(equal(latest, word.value))),
      text(`reinstall: ${word.value} is an earlier word, and the cluster's last one is `, latest),
      "restore that one or delete the line; only a new word reinstalls it",
    ),
    // The operator would turn the request down, use the word up, and give the running cluster's hosts their new MACs.
    stop(
      all(isDue(site), site.isProvisioned, isSwitchedOff),
      "the SiteConfig operator does not allow reinstalls",
      'apply the output of "slipway hub render", which sets allowReinstalls',
    ),
    stop(
      all(isDue(site), hasCondition(root, "Provisioned", "False", "Failed")),
      "its install has failed, and SiteConfig reinstalls only a cluster that is provisioned",
      "destroy it with state: absent, and build it again",
    ),
  ];
}

export function reinstallNotes(site: Site): Note[] {
  if (!site.word) return [];
  const lost = "What ran on it is lost.";
  const kept = `${lost} It keeps its cluster ID, its certificates, its kubeconfig and its kubeadmin password. Its server must hold a fresh copy of the seed.`;
  const fresh = `${lost} It keeps its name and its ManagedCluster, and gets a new cluster ID, kubeconfig and kubeadmin password.`;
  return [{ when: isDue(site), say: when(hasIdentity(site), kept, fresh) }];
}
