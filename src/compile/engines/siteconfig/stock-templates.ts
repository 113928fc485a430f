// What a ClusterInstance must say for SiteConfig's stock templates to make of it what its author meant.
import { isMap, listAt, textAt } from "../../../base/json.ts";
import type { Traced } from "../../../base/traced.ts";
import { absent, any, equal, escaped, field, lines, live, matches, secretText, when } from "../../../chain/build.ts";
import type { Template, TemplateObject } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { SiteConfigInstall } from "../../../model/install.ts";
import { networkOf } from "../../../model/network.ts";
import { defaultHostPrefix, standaloneNetworks } from "../../../model/standalone-networks.ts";
import { mendedOverrides } from "./apostrophes.ts";

/** The templates put the keys between double quotes, where YAML makes a space of a single line break. */
const betweenKeys = "\n\n";

/** To be laid over the spec. */
export function mendedSpec(install: SiteConfigInstall, root: ObjectRef): Record<string, unknown> {
  return {
    sshPublicKey: sshKeys(install, root),
    ...(install.templates.value === "ai" && networks(install, root)),
    ...mendedOverrides(install.spec.value, install, (key) => field(root, "spec", key)),
  };
}

/** The webhook refuses a changed key, so neither a rotated credential nor a new spelling may reach it. */
function sshKeys({ sshKey, spec, templates }: SiteConfigInstall, root: ObjectRef): Traced<Template> | undefined {
  const isCustom = templates.value === "custom";
  const stored = sshKey && secretText(sshKey);
  if (stored) {
    // A key that was made on Windows has DOMAIN\user in its comment.
    const keys = isCustom ? lines(stored.value) : lines(escaped(stored.value), betweenKeys);
    return stored.with(when(absent(root), keys, live));
  }
  const written = textAt(spec.value, "sshPublicKey") ?? "";
  if (isCustom || !/\S[ \r]*\n *(ssh|ecdsa|sk)-/.test(written)) return undefined;
  const isBuiltSo = equal(field(root, "spec", "sshPublicKey"), written);
  return spec.at("sshPublicKey").with(when(isBuiltSo, written, lines(written, betweenKeys)));
}

/** The assisted service fills in IPv4 networks whatever the cluster's family, and fails on having none at all. */
function networks(install: SiteConfigInstall, root: ObjectRef): TemplateObject {
  const network = networkOf(install);
  const { clusterNetwork, serviceNetwork } = standaloneNetworks(network);
  const hasNone = network.machine.length + network.cluster.length + network.service.length === 0;
  const isNeeded = hasNone || serviceNetwork.some((cidr) => cidr.includes(":"));
  const isOpen = any(absent(root), matches(root, { spec: { holdInstallation: true } }));
  const byDefault = (given: readonly unknown[], value: Template): Template | undefined =>
    isNeeded && given.length === 0 ? when(isOpen, value, live) : undefined;
  const pods = listAt(install.spec.value, "clusterNetwork").filter(isMap);
  const prefixed = pods.map((pod) => ({
    ...pod,
    hostPrefix: pod.hostPrefix ?? defaultHostPrefix(textAt(pod, "cidr") ?? ""),
  }));
  return {
    clusterNetwork: pods.some((pod) => pod.hostPrefix === undefined) ? prefixed : byDefault(pods, clusterNetwork),
    serviceNetwork: byDefault(
      network.service,
      serviceNetwork.map((cidr) => ({ cidr })),
    ),
  };
}
