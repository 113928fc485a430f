import { compose, overlay, type Traced } from "../../../base/traced.ts";
import { absent, any, equal, exists, field, live, omit, own, random, when } from "../../../chain/build.ts";
import type { DesiredObject } from "../../../chain/chain.ts";
import type { Template, TemplateObject } from "../../../chain/language.ts";
import { Agent, Role } from "../../../kube/kinds.ts";
import { groupOf, type ObjectRef, ref } from "../../../kube/object.ts";
import { architectureOf, hostedDefaults, hostedFamilies } from "../../../model/hosted.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import { claimedNamespace, opaqueSecret, pullSecret, sharedNamespace } from "../../common/credentials.ts";
import { poolRole, sizeDefaults } from "../../common/pool-size.ts";
import { rootAnnotations } from "../../common/root.ts";
import { sparingNamedHosts } from "../../inventory/pool-selector.ts";
import type { Context } from "../engine.ts";
import { asStored, withAddedServices } from "./as-stored.ts";
import * as createOnly from "./create-only.ts";
import * as effects from "./effects.ts";
import { forceUpgradeAnnotation } from "./hop-images.ts";
import { etcdKeyRef, hostedClusterRef, poolRef } from "./names.ts";
import { successorMark } from "./old-pools.ts";
import type { Release } from "./release.ts";

export function credentials(install: HostedInstall, { name, cluster }: Context): DesiredObject[] {
  const { namespace, sshKey, agentNamespace } = install;
  const objects: DesiredObject[] = [
    (namespace.value === name ? claimedNamespace : sharedNamespace)(namespace.value, namespace),
  ];
  if (!install.asWritten) {
    const secret = pullSecret(install.pullSecret.name, namespace.value, cluster.name, install.pullSecret.value);
    objects.push({ ...secret, effects: effects.pullSecret });
  }
  if (sshKey && !install.asWritten) {
    const secret = opaqueSecret(sshKey.name, namespace.value, cluster.name, { "id_rsa.pub": sshKey.value });
    objects.push({ ...secret, effects: effects.sshKey(install) });
  }
  if (usesEtcdKey(install)) {
    const key = etcdKeyRef(name, namespace.value);
    // A second key could not decrypt what the first one wrote.
    const onlyIf = any(exists(key), absent(hostedClusterRef(name, install)));
    objects.push({ ...own(key, cluster.name, { type: "Opaque", data: { key: random(32) } }), once: true, onlyIf });
  }
  if (install.platform.value === "Agent" && agentNamespace) {
    if (agentNamespace.value !== namespace.value) objects.push(sharedNamespace(agentNamespace.value, agentNamespace));
    objects.push(agentRole(agentNamespace, install, name));
  }
  return objects;
}

export function usesEtcdKey({ etcdEncryption, hostedCluster }: HostedInstall): boolean {
  return etcdEncryption && hostedCluster.at("spec", "secretEncryption").value === undefined;
}

/** A cluster that has another key keeps it, because ours could not decrypt its data. */
function secretEncryption(install: HostedInstall, name: string): Template {
  const root = hostedClusterRef(name, install);
  const key = etcdKeyRef(name, install.namespace.value).name;
  const active = field(root, "spec", "secretEncryption", "aescbc", "activeKey", "name");
  return when(any(absent(root), equal(active, key)), { type: "aescbc", aescbc: { activeKey: { name: key } } }, live);
}

/** Older operators bind this Role but do not make it; newer ones delete it, which is then no drift. */
function agentRole(namespace: Traced<string>, install: HostedInstall, name: string): DesiredObject {
  const rules = [{ apiGroups: [groupOf(Agent)], resources: [Agent.plural], verbs: ["*"] }];
  const role = own(ref(Role, "capi-provider-role", namespace.value), namespace, { rules });
  return { ...role, ownership: "share", onlyIf: absent(hostedClusterRef(name, install)) };
}

/** The CRD's defaults are IPv4. A cluster that exists keeps the networks that it was given. */
function defaultNetworking(install: HostedInstall, root: ObjectRef): TemplateObject | undefined {
  const families = hostedFamilies(install);
  if (!families.includes(6)) return undefined;
  const given = install.hostedCluster.at("spec", "networking");
  const unlessGiven = (key: string, kind: "cluster" | "service"): Template | undefined =>
    given.at(key).given()
      ? undefined
      : when(
          absent(root),
          families.map((family) => ({ cidr: hostedDefaults[family][kind] })),
          live,
        );
  return {
    clusterNetwork: unlessGiven("clusterNetwork", "cluster"),
    serviceNetwork: unlessGiven("serviceNetwork", "service"),
  };
}

/** A stale value would block later upgrades, even those to a patch. */
export function staleForce({ hostedCluster, releaseImage }: HostedInstall): boolean {
  const forced = hostedCluster.text("metadata", "annotations", forceUpgradeAnnotation);
  return forced !== undefined && forced.value !== releaseImage.value;
}

export function hostedCluster(install: HostedInstall, { name, cluster }: Context, release: Release): DesiredObject {
  const { platform, agentNamespace, baseDomain } = install;
  const passthrough =
    platform.value === "KubeVirt" && !baseDomain?.value && !install.hostedCluster.text("spec", "dns", "baseDomain");
  const generated = compose<TemplateObject>(cluster.name, {
    spec: {
      platform: {
        type: platform,
        agent: platform.value === "Agent" ? { agentNamespace } : undefined,
        kubevirt: passthrough ? { baseDomainPassthrough: true } : undefined,
      },
      dns: baseDomain?.value ? { baseDomain } : undefined,
      pullSecret: { name: install.pullSecret.name },
      sshKey: install.sshKey && { name: install.sshKey.name },
      secretEncryption: usesEtcdKey(install) ? secretEncryption(install, name) : undefined,
      services: withAddedServices(install, release.hostedCluster),
      networking: defaultNetworking(install, release.hostedCluster),
    },
  });
  const annotations = {
    ...rootAnnotations(cluster),
    ...release.stamp(),
    [forceUpgradeAnnotation]: staleForce(install) ? omit : undefined,
  };
  const ours = compose(cluster.name, {
    metadata: { annotations },
    spec: { release: { image: release.controlPlaneImage() }, channel: cluster.channel },
  });
  const body = asStored(overlay(overlay(generated, install.hostedCluster), ours), release.hostedCluster);
  return {
    ref: release.hostedCluster,
    body,
    ownership: "own",
    createOnly: createOnly.hostedCluster,
    effects: effects.hostedCluster(install, release.hostedCluster, release.sameVersion),
  };
}

export function nodePool(
  pool: NodePool,
  install: HostedInstall,
  { name, sharesHosts }: Context,
  release: Release,
): DesiredObject {
  const { platform } = install;
  const spec =
    platform.value === "Agent"
      ? sparingNamedHosts(pool.spec, poolRef(pool, install), sharesHosts && !install.asWritten)
      : pool.spec;
  const arch = architectureOf(pool, install);
  const generated = compose<TemplateObject>(pool.name, {
    clusterName: name,
    release: { image: release.poolImage(pool) },
    ...sizeDefaults(pool.name.value, pool.spec, "autoScaling"),
    management: { upgradeType: effects.upgradeTypeOf(pool, install) },
    arch: arch && arch.with(when(absent(poolRef(pool, install)), arch.value, live)),
    platform: {
      type: platform,
      kubevirt: platform.value === "KubeVirt" ? {} : undefined,
      // The CRD takes an arm64 pool for an Agent pool only if it has this block.
      agent: platform.value === "Agent" && arch?.value === "arm64" ? {} : undefined,
    },
  });
  return {
    ...own(poolRef(pool, install), pool.name, {
      metadata: successorMark(pool, install, name),
      spec: overlay(generated, spec),
    }),
    createOnly: createOnly.nodePool,
    effects: effects.nodePool(pool, install),
    role: poolRole(pool.name.value, "autoScaling"),
  };
}
