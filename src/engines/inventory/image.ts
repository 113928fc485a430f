// What goes into the discovery image: the pull Secret, every NMStateConfig and the InfraEnv.
import { digest } from "../../base/digest.ts";
import { compose, overlay } from "../../base/traced.ts";
import { absent, live, matches, not, own, secretText, when } from "../../chain/build.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import type { TemplateObject } from "../../chain/language.ts";
import { pullSecret } from "../common/credentials.ts";
import * as createOnly from "./create-only.ts";
import { delayed, imageInUse, knownByOtherName } from "./delays.ts";
import type { Site } from "./site.ts";

const networkLabel = "slipway.dev/infra-env";
const chartLabel = "nmstate-cluster";

export function imageObjects(site: Site): DesiredObject[] {
  const { inventory, namespace } = site;
  const { selects, carries } = networkLabels(site);
  const inUse = imageInUse(site);
  const configs = site.present.flatMap((host) => {
    if (!host.network) return [];
    const config = own(site.networkConfig(host), host.name, { metadata: { labels: carries }, spec: host.network });
    return [delayed(config, host.bmc ? [knownByOtherName(host, site), inUse] : [inUse])];
  });
  const generated = compose(inventory.name, {
    pullSecretRef: { name: inventory.pullSecret.name },
    cpuArchitecture: inventory.architecture?.with(when(absent(site.infraEnv), inventory.architecture.value, live)),
    sshAuthorizedKey: inventory.sshKey && secretText(inventory.sshKey),
    nmStateConfigLabelSelector: selects && { matchLabels: selects },
  });
  const infraEnv = own(site.infraEnv, inventory.name, { spec: overlay(generated, inventory.infraEnv) });
  const secret = pullSecret(inventory.pullSecret.name, namespace, inventory.name, inventory.pullSecret.value);
  return [delayed(secret, [inUse]), ...configs, delayed({ ...infraEnv, createOnly: createOnly.infraEnv }, [inUse])];
}

/**
 * An InfraEnv's selector searches every namespace, so its label must be its own. One that the hypershift-helm chart
 * made keeps the chart's label, which is not: another selector could select less, and so rebuild the image.
 */
function networkLabels({ inventory, namespace, infraEnv }: Site): {
  selects?: TemplateObject;
  carries: TemplateObject;
} {
  const { infraEnvName } = inventory;
  const usersOwn = inventory.infraEnv.map("nmStateConfigLabelSelector", "matchLabels");
  if (usersOwn) return { carries: usersOwn.value };
  const full = `${namespace}.${infraEnvName}`;
  const unique = full.length <= 63 ? full : `${full.slice(0, 52)}-${digest(full, 10)}`;
  const ofChart = matches(infraEnv, {
    spec: { nmStateConfigLabelSelector: { matchLabels: { [chartLabel]: infraEnvName } } },
  });
  const kept = { [chartLabel]: when(ofChart, infraEnvName) };
  return {
    selects: { ...kept, [networkLabel]: when(not(ofChart), unique) },
    carries: { ...kept, [networkLabel]: unique },
  };
}
