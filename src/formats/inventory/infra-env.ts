import { InputError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import type { Inventory } from "../../model/inventory.ts";
import { hubKey, inPlace } from "../../model/secret.ts";
import { credentialOf } from "../credential.ts";
import { problem } from "../rules.ts";
import type { InfraEnvFile } from "./schema.ts";

/** All of an inventory but its hosts. */
export function inventoryOf(name: Traced<string>, settings: Traced<InfraEnvFile>): Omit<Inventory, "hosts"> {
  const {
    infraEnvName = name.value,
    pullSecretName = `${infraEnvName}-discovery-pull-secret`,
    network,
    asWritten,
  } = settings.value;
  const namespace = settings.text("namespace") ?? name;
  const written = writtenCredential(settings);
  const credential = written && credentialOf(written, { inventory: name.value });
  const own = { namespace: namespace.value, name: pullSecretName };
  return {
    name,
    infraEnvName,
    file: settings.place.file,
    hub: settings.text("hub"),
    namespace,
    asWritten,
    cluster: settings.text("cluster"),
    pullSecret: {
      name: pullSecretName,
      value: credential ? hubKey(credential, "pullSecret") : inPlace(name, own, ".dockerconfigjson"),
    },
    sshKey: credential && settings.value.sshKey === undefined ? hubKey(credential, "ssh-publickey") : undefined,
    infraEnv: infraEnvSpec(settings),
    domain: settings.text("domain"),
    network: network && { subnets: network.subnets ?? [], dns: network.dns ?? [] },
  };
}

/** Throws InputError. */
function writtenCredential(settings: Traced<InfraEnvFile>): Traced<unknown> | undefined {
  const credential = settings.get("credential");
  if ((credential.value === undefined) === (settings.value.asWritten === true)) return credential.given();
  const unused = "with asWritten the pull Secret is the hub's, so nothing is copied from this credential";
  throw new InputError([
    credential.value
      ? problem("misplaced-key", keyOf(credential), unused, "remove it, or remove asWritten")
      : problem(
          "missing-key",
          credential.place,
          "credential is missing",
          "set credential: the Secret on the hub that holds pullSecret and ssh-publickey",
        ),
  ]);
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
