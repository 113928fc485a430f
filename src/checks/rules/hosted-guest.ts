// The objects that go to a hosted cluster itself.
import type { Traced } from "../../base/traced.ts";
import { describeRef, groupOf, type KubeObject, refKey, refOf } from "../../kube/object.ts";
import { catalogOf } from "../../model/hosted.ts";
import type { HostedInstall } from "../../model/install.ts";
import type { Rule } from "../rule.ts";

/** By kind and group: the field of the HostedCluster's spec that sets it, if there is one. */
const keptByHyperShift = new Map<string, string | undefined>([
  ["APIServer.config.openshift.io", "configuration.apiServer"],
  ["Authentication.config.openshift.io", "configuration.authentication"],
  ["FeatureGate.config.openshift.io", "configuration.featureGate"],
  ["Image.config.openshift.io", "configuration.image"],
  ["Ingress.config.openshift.io", "configuration.ingress"],
  ["Network.config.openshift.io", "configuration.network"],
  ["OAuth.config.openshift.io", "configuration.oauth"],
  ["OperatorHub.config.openshift.io", "configuration.operatorhub"],
  ["Proxy.config.openshift.io", "configuration.proxy"],
  ["Scheduler.config.openshift.io", "configuration.scheduler"],
  ["ImageContentPolicy.config.openshift.io", "imageContentSources"],
  ["ImageDigestMirrorSet.config.openshift.io", "imageContentSources"],
  ["ImageContentSourcePolicy.operator.openshift.io", "imageContentSources"],
  ["ImageTagMirrorSet.config.openshift.io", undefined],
  ["Infrastructure.config.openshift.io", undefined],
]);

function isLeftToTheCluster({ kind }: KubeObject, { hostedCluster }: HostedInstall): boolean {
  if (kind === "OperatorHub") return hostedCluster.text("spec", "olmCatalogPlacement")?.value === "guest";
  const disabled = hostedCluster.at("spec", "capabilities", "disabled").items();
  return kind === "Ingress" && disabled.some(({ value }) => value === "Ingress");
}

export const deniedGuestManifest: Rule = {
  name: "denied-guest-manifest",
  severity: "error",
  why: "A hosted cluster lets only HyperShift write its global configuration, so the cluster never becomes ready.",
  *hypershift({ install }) {
    for (const manifest of install.guestManifests) {
      const key = `${manifest.value.kind}.${groupOf(manifest.value)}`;
      if (!keptByHyperShift.has(key) || isLeftToTheCluster(manifest.value, install)) continue;
      const setting = keptByHyperShift.get(key);
      yield {
        at: manifest.at("kind"),
        message: `a hosted cluster refuses a change to its ${manifest.value.kind}`,
        hint: setting ? `remove it, and set spec.${setting} of the HostedCluster` : "remove it",
      };
    }
  },
};

/** The hub takes 500 KiB, and Slipway's own objects need some of that. */
const mostBytes = 500 * 1024 - 4000;

export const undeliverableGuestManifests: Rule = {
  name: "undeliverable-guest-manifests",
  severity: "error",
  why: "The hub refuses the whole ManifestWork, which also carries the cluster's ingress.",
  *hypershift({ install }) {
    const seen = new Map<string, Traced<KubeObject>>();
    let bytes = 0;
    for (const manifest of install.guestManifests) {
      const identity = refOf(manifest.value);
      const first = seen.get(refKey(identity));
      seen.set(refKey(identity), manifest);
      if (first) {
        const related = [{ at: first, message: "first listed here" }];
        yield { at: manifest, message: `${describeRef(identity)} is listed twice`, hint: "keep one", related };
      }
      bytes += Buffer.byteLength(JSON.stringify(manifest.value));
      if (bytes <= mostBytes) continue;
      const message = `with ${describeRef(identity)}, the objects for the cluster pass the hub's limit of 500 KiB`;
      yield { at: manifest, message, hint: "deliver the large ones with an element in stack/, or with gitops" };
      return;
    }
  },
};

const defaultCatalogs = ["redhat-operators", "certified-operators", "community-operators", "redhat-marketplace"];

/** The setting that turns the default catalogs off. */
function disabling({ hostedCluster, guestManifests }: HostedInstall): Traced | undefined {
  const settings = [
    hostedCluster.at("spec", "configuration", "operatorhub"),
    ...guestManifests.filter(({ value }) => value.kind === "OperatorHub").map((manifest) => manifest.at("spec")),
  ];
  return settings.map((each) => each.at("disableAllDefaultSources")).find(({ value }) => value === true);
}

export const deletedCatalog: Rule = {
  name: "deleted-catalog",
  severity: "error",
  why: "With the default catalogs off, HyperShift deletes every CatalogSource that has one of their names, yours too.",
  *hypershift({ install, cluster }) {
    const needs = install.ingress ? "MetalLB" : cluster.gitops && "OpenShift GitOps";
    const setting = disabling(install);
    if (!needs || !setting || !defaultCatalogs.includes(catalogOf(install))) return;
    yield {
      at: install.catalogSource ?? setting,
      message: `${needs} is installed from the catalog ${catalogOf(install)}, which this cluster cannot keep`,
      hint: "deliver a CatalogSource of another name, and give that name as catalogSource",
    };
  },
};
