// The objects that a ClusterInstance names.
import { uniqueBy } from "../../base/collections.ts";
import { textAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { absent, all, any, live, own, when } from "../../chain/build.ts";
import type { DesiredObject, Stop } from "../../chain/chain.ts";
import { ClusterImageSet, ConfigMap, knownKind, Secret } from "../../kube/kinds.ts";
import { describeRef, isSameRef, type KindRef, type ObjectRef, ref, refKey } from "../../kube/object.ts";
import type { SiteConfigInstall } from "../../model/install.ts";
import { claimedNamespace, opaqueSecret, pullSecret } from "../common/credentials.ts";
import { manifestRef } from "../common/manifests.ts";
import * as effects from "./effects.ts";

interface Named {
  readonly ref: ObjectRef;
  readonly at: Traced<string>;
}

function named(at: Traced<string> | undefined, kind: KindRef, namespace?: string): Named[] {
  return at ? [{ ref: ref(kind, at.value, namespace), at }] : [];
}

export type Inputs = Readonly<Record<"imageSet" | "pull" | "bmc" | "extra", readonly Named[]>>;

export function namedInputs({ spec, nodes, metadata }: SiteConfigInstall): Inputs {
  const { namespace } = metadata.value;
  const bmc = nodes.flatMap((node) =>
    named(
      node.spec.text("bmcCredentialsName", "name"),
      Secret,
      textAt(node.spec.value, "hostRef", "namespace") ?? namespace,
    ),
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
export function madeInputs(
  install: SiteConfigInstall,
  { imageSet, pull, bmc }: Inputs,
  root: ObjectRef,
): DesiredObject[] {
  const { releaseImage, pullSecret: pullText, bmcLogin, metadata } = install;
  const { namespace } = metadata.value;
  return [
    claimedNamespace(namespace, metadata),
    ...(pullText ? pull.map((input) => pullSecret(input.ref.name, namespace, input.at, pullText)) : []),
    ...(bmcLogin
      ? bmc.map((input) => opaqueSecret(input.ref.name, input.ref.namespace ?? namespace, input.at, { ...bmcLogin }))
      : []),
    // It keeps the install image, from which later workers boot; a new version is reached by an upgrade.
    ...(releaseImage
      ? imageSet.map((input) =>
          own(input.ref, releaseImage, {
            spec: { releaseImage: when(any(absent(input.ref), absent(root)), releaseImage.value, live) },
          }),
        )
      : []),
  ].map((object) => ({ ...object, effects: effects.ofInputs }));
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
    ...manifests.map((manifest) => manifestRef(manifest, metadata.value.namespace)),
  ];
  return [...imageSet, ...pull, ...bmc, ...extra]
    .filter((input) => !provided.some((object) => isSameRef(object, input.ref)))
    .map((input) => ({
      when: all(absent(root), absent(input.ref)),
      phase: "blocked",
      message: `${describeRef(input.ref)} is not on the hub; create it`,
      at: input.at,
    }));
}
