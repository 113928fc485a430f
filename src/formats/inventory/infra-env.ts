import type { JsonObject } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import type { Inventory } from "../../model/inventory.ts";
import { hubKey, type SecretValue } from "../../model/secret.ts";
import type { InfraEnvFile } from "./schema.ts";

/** All of an inventory but its hosts. */
export function inventoryOf(name: Traced<string>, settings: Traced<InfraEnvFile>): Omit<Inventory, "hosts"> {
  const {
    infraEnvName = name.value,
    pullSecretName = `${infraEnvName}-discovery-pull-secret`,
    network,
  } = settings.value;
  return {
    name,
    infraEnvName,
    file: settings.place.file,
    hub: settings.text("hub"),
    namespace: settings.text("namespace") ?? name,
    cluster: settings.text("cluster"),
    pullSecret: { name: pullSecretName, value: hubKey(settings.get("credential"), "pullSecret") },
    sshKey: sshKeyOf(settings),
    infraEnv: infraEnvSpec(settings),
    domain: settings.text("domain"),
    network: network && { subnets: network.subnets ?? [], dns: network.dns ?? [] },
  };
}

function sshKeyOf(settings: Traced<InfraEnvFile>): SecretValue | undefined {
  return settings.value.sshKey === undefined ? hubKey(settings.get("credential"), "ssh-publickey") : undefined;
}

function infraEnvSpec(settings: Traced<InfraEnvFile>): Traced<JsonObject> {
  const sshKey = settings.value.sshKey?.trim().replace(/\s*[\r\n]\s*/g, "\n");
  const named = compose(settings, {
    cpuArchitecture: settings.text("architecture"),
    additionalNTPSources: settings.get("ntpSources"),
    proxy: settings.map("proxy"),
    sshAuthorizedKey: sshKey ? settings.get("sshKey").derive(sshKey) : undefined,
  });
  return overlay(named, settings.map("infraEnv"));
}
