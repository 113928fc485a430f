// The image-based template says `online: false`, and the installer powers the server on only once. SiteConfig applies
// the template again at any change to a ClusterInstance, so the BareMetalHost is suppressed once the server runs.
import { listAt } from "../../../base/json.ts";
import { all, any, exists, hasCondition, matches, not, omit, when } from "../../../chain/build.ts";
import type { TemplateObject } from "../../../chain/language.ts";
import { BareMetalHost } from "../../../kube/kinds.ts";
import type { SiteConfigInstall, SiteNode } from "../../../model/install.ts";
import { wasTakenDown, willReinstall } from "./reinstall.ts";
import type { Site } from "./site.ts";

function isExposed({ spec, templates }: SiteConfigInstall, node: SiteNode): boolean {
  if ((templates.value !== "ibi" && templates.value !== "custom") || node.spec.value.role === "worker") return false;
  return ![spec, node.spec].some(({ value }) => listAt(value, "suppressedManifests").includes(BareMetalHost.kind));
}

/** To be laid over the node's entry. */
export function keptOn(site: Site, node: SiteNode): TemplateObject {
  const { install, root, reinstall } = site;
  if (!isExposed(install, node)) return {};
  const isOn = matches(site.host(node), { spec: { online: true, externallyProvisioned: true } });
  const isBeingRebuilt = all(wasTakenDown(root), not(site.isDeployed));
  // A reinstall must render a new host at once, as the operator then takes no change until the cluster is back. One
  // that it turns down ends in an ordinary pass, which must leave the host alone.
  const staysUp = reinstall ? [not(willReinstall(root, reinstall.value, install))] : [];
  const runs = all(any(isOn, all(hasCondition(root, "Provisioned"), not(isBeingRebuilt))), ...staysUp);
  return {
    suppressedManifests: when(
      install.templates.value === "ibi" ? runs : all(exists(site.imageBased), runs),
      [...listAt(node.spec.value, "suppressedManifests"), BareMetalHost.kind],
      node.spec.value.suppressedManifests ?? omit,
    ),
  };
}

/** Manifests cannot tell whether the server runs yet. */
export function whyExportedOnce(install: SiteConfigInstall): string | undefined {
  if (install.templates.value !== "ibi" || !install.nodes.some((node) => isExposed(install, node))) return undefined;
  return "a change would power its server off; once it is installed, give its node suppressedManifests: [BareMetalHost]";
}
