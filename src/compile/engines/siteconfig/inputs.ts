// The objects that a ClusterInstance names.
import { uniqueBy } from "../../../base/collections.ts";
import { textAt } from "../../../base/json.ts";
import type { Traced } from "../../../base/traced.ts";
import { absent, all, any, field, hasCondition, isSet, live, not, own, when } from "../../../chain/build.ts";
import type { DesiredObject, Note, Stop } from "../../../chain/chain.ts";
import type { Condition } from "../../../chain/language.ts";
import { ClusterImageSet, ConfigMap, knownKind, Secret } from "../../../kube/kinds.ts";
import { describeRef, isSameRef, type KindRef, type ObjectRef, ref, refKey } from "../../../kube/object.ts";
import type { SiteConfigInstall } from "../../../model/install.ts";
import type { Login } from "../../../model/secret.ts";
import { deploymentRef } from "../../common/cluster-deployment.ts";
import { claimedNamespace, opaqueSecret, pullSecret } from "../../common/credentials.ts";
import { manifestRef } from "../../common/manifests.ts";
import { secretMadeBy } from "../../secrets/producers.ts";
import { steadyPullSecret } from "../assisted/pull-secret.ts";
import * as effects from "./effects.ts";
import { isDue } from "./reinstall-request.ts";
import type { Site } from "./site.ts";

interface Named {
  readonly ref: ObjectRef;
  readonly at: Traced<string>;
  /** For a BMC Secret that Slipway makes. */
  readonly login?: Login;
}

function named(at: Traced<string> | undefined, kind: KindRef, namespace?: string): Named[] {
  return at ? [{ ref: ref(kind, at.value, namespace), at }] : [];
}

export type Inputs = Readonly<Record<"imageSet" | "pull" | "bmc" | "extra", readonly Named[]>>;

export function namedInputs({ spec, nodes, metadata, bmcLogin }: SiteConfigInstall): Inputs {
  const { namespace } = metadata.value;
  // The hub keeps its copy of a leaving node's own login, which may by now be gone from its store.
  const bmc = nodes
    .filter((node) => !node.bmcLogin || node.state.value === "present")
    .flatMap((node) =>
      named(
        node.spec.text("bmcCredentialsName", "name"),
        Secret,
        textAt(node.spec.value, "hostRef", "namespace") ?? namespace,
      ).map((input) => ({ ...input, login: node.bmcLogin ?? bmcLogin })),
    );
  return {
    imageSet: named(spec.text("clusterImageSetNameRef"), ClusterImageSet),
    pull: named(spec.text("pullSecretRef", "name"), Secret, namespace),
    bmc: uniqueBy(bmc, (input) => refKey(input.ref)),
    extra: spec
      .at("extraManifestsRefs")
      .items()
      .flatMap((item) => named(item.text("name"), ConfigMap, namespace)),
  };
}

/** Those that Slipway makes. */
export function madeInputs(site: Site, { imageSet, pull, bmc }: Inputs): { objects: DesiredObject[]; notes: Note[] } {
  const { releaseImage, pullSecret: pullText, metadata } = site.install;
  const { namespace } = metadata.value;
  const copies = pullText ? pull.map((input) => pullSecret(input.ref.name, namespace, input.at, pullText)) : [];
  const steady = site.mayUse("ai") ? copies.map((copy) => steadyPullSecret(copy, site.assisted)) : undefined;
  const objects = [
    claimedNamespace(namespace, metadata),
    ...(steady?.map(({ secret }) => secret) ?? copies),
    ...bmc.flatMap(({ ref: secret, at, login }) =>
      login ? [opaqueSecret(secret.name, secret.namespace ?? namespace, at, { ...login })] : [],
    ),
    ...(releaseImage
      ? imageSet.map((input) =>
          own(input.ref, releaseImage, {
            spec: { releaseImage: when(any(absent(input.ref), imageIsUnread(site)), releaseImage.value, live) },
          }),
        )
      : []),
  ];
  return {
    objects: objects.map((object) => ({ ...object, effects: effects.ofInputs })),
    notes: steady?.map(({ note }) => note) ?? [],
  };
}

/** No installer has taken the image yet. Afterwards later workers boot from it, and a new version is an upgrade. */
function imageIsUnread(site: Site): Condition {
  const { root, name, assisted, imageBased } = site;
  const isRefused = hasCondition(assisted, "Completed", "Unknown", "NotAvailable");
  const beforeInstall = {
    ai: any(absent(deploymentRef(name)), isRefused),
    ibi: not(isSet(field(imageBased, "status", "bareMetalHostRef"))),
    hcp: any(),
    custom: isRefused,
  }[site.install.templates.value];
  // A reinstall is to give today's version, and not the one that the cluster was first built with.
  return any(absent(root), all(not(site.isInstalled), beforeInstall), all(isDue(site), site.isProvisioned));
}

/** Those that the hub must already have. A manifest of an unknown kind, such as a SealedSecret, may make any of them. */
export function missingInputs(
  install: SiteConfigInstall,
  { imageSet, pull, bmc, extra }: Inputs,
  root: ObjectRef,
  made: readonly DesiredObject[],
): Stop[] {
  const { manifests, metadata } = install;
  if (manifests.some(({ object }) => !knownKind(object.value))) return [];
  const provided = [
    ...made.map((object) => object.ref),
    ...manifests.map((manifest) => {
      const object = manifestRef(manifest, metadata.value.namespace);
      return secretMadeBy(object, manifest.object.value) ?? object;
    }),
  ];
  return [...imageSet, ...pull, ...bmc, ...extra]
    .filter((input) => !provided.some((object) => isSameRef(object, input.ref)))
    .map((input) => ({
      when: all(absent(root), absent(input.ref)),
      phase: "blocked",
      message: `${describeRef(input.ref)} is not on the hub`,
      hint: "create it",
      at: input.at,
    }));
}
