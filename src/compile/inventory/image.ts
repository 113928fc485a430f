// What goes into the discovery image: the pull Secret, every NMStateConfig and the InfraEnv.
import { digest } from "../../base/digest.ts";
import { isMap } from "../../base/json.ts";
import { compose, overlay } from "../../base/traced.ts";
import { absent, leftRunning, lines, live, matches, not, own, secretText, when } from "../../chain/build.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import type { TemplateObject } from "../../chain/language.ts";
import { pullSecret } from "../common/credentials.ts";
import { architectureOf } from "./architecture.ts";
import * as createOnly from "./create-only.ts";
import { type Delay, delayed, imageInUse, knownByOtherName } from "./delays.ts";
import { ofImageInput } from "./effects.ts";
import { infraEnvMetadata, networkAnnotations, pullSecretMetadata } from "./reboots.ts";
import type { InventorySite } from "./site.ts";

const networkLabel = "slipway.dev/infra-env";
const chartLabel = "nmstate-cluster";

export function imageObjects(site: InventorySite): DesiredObject[] {
  const { inventory, namespace } = site;
  const { selects, carries } = networkLabels(site);
  const inUse = imageInUse(site);
  const configs = site.present.flatMap((host) => {
    if (!host.network) return [];
    const metadata = { labels: carries, annotations: networkAnnotations(host, site) };
    const config = own(site.networkConfig(host), host.name, { metadata, spec: host.network });
    return [input(config, host.bmc ? [knownByOtherName(host, site), inUse] : [inUse])];
  });
  const sshKey = inventory.sshKey && secretText(inventory.sshKey);
  const generated = compose(inventory.name, {
    pullSecretRef: { name: inventory.pullSecret.name },
    cpuArchitecture: inventory.architecture?.with(when(absent(site.infraEnv), inventory.architecture.value, live)),
    // The assisted service takes every line for a key, even the empty one that ends a key file.
    sshAuthorizedKey: sshKey?.with(lines(sshKey.value)),
    nmStateConfigLabelSelector: selects && { matchLabels: selects },
  });
  const cpuArchitecture = inventory.asWritten ? inventory.infraEnv.text("cpuArchitecture") : architectureOf(inventory);
  const given = overlay(overlay(generated, inventory.infraEnv), compose(inventory.name, { cpuArchitecture }));
  const spec = overlay(given, compose(inventory.name, unforgettable(given.value)));
  const infraEnv = own(site.infraEnv, inventory.name, { metadata: infraEnvMetadata(site), spec });
  const secret = pullSecret(inventory.pullSecret.name, namespace, inventory.name, inventory.pullSecret.value);
  const secretBody = overlay(secret.body, inventory.name.derive({ metadata: pullSecretMetadata(site) }));
  return [
    ...(inventory.asWritten ? [] : [input({ ...secret, body: secretBody }, [inUse])]),
    ...configs,
    input({ ...infraEnv, createOnly: createOnly.infraEnv(cpuArchitecture?.value) }, [inUse]),
  ];
}

/** The assisted service ignores that one of these is dropped, so the InfraEnv goes on saying what the image has. */
function unforgettable(given: TemplateObject): TemplateObject {
  const kept = (within: TemplateObject, keys: readonly string[]): TemplateObject => {
    const dropped = keys.filter((key) => within[key] === undefined);
    const report = (key: string): string => `the discovery image's ${key}, which the hub can change but not remove`;
    return Object.fromEntries(dropped.map((key) => [key, leftRunning(report(key))]));
  };
  return {
    ...kept(given, ["proxy", "additionalNTPSources", "ignitionConfigOverride", "sshAuthorizedKey"]),
    ...(isMap(given.proxy) && { proxy: kept(given.proxy, ["httpProxy", "httpsProxy", "noProxy"]) }),
  };
}

function input(object: DesiredObject, delays: readonly Delay[]): DesiredObject {
  return delayed({ ...object, effects: ofImageInput }, delays);
}

/**
 * An InfraEnv's selector searches every namespace, so its label must be its own. One that the hypershift-helm chart
 * made keeps the chart's label, which is not: another selector could select less, and so rebuild the image.
 */
function networkLabels({ inventory, namespace, infraEnv }: InventorySite): {
  selects?: TemplateObject;
  carries: TemplateObject;
} {
  const { infraEnvName } = inventory;
  const usersOwn = inventory.infraEnv.map("nmStateConfigLabelSelector", "matchLabels");
  if (usersOwn) return { carries: usersOwn.value };
  if (inventory.asWritten && inventory.hosts.every(({ network }) => !network)) return { carries: {} };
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
