import { posix } from "node:path";
import { InputError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import type { Labels } from "../../kube/object.ts";
import type { Bmc, Host } from "../../model/inventory.ts";
import { hubKey } from "../../model/secret.ts";
import { credentialOf } from "../credential.ts";
import { problem } from "../rules.ts";
import { validated } from "../validate.ts";
import { normaliseMac } from "./mac.ts";
import { fillTemplate } from "./network-template.ts";
import { type HostFile, hostSchema, type InfraEnvFile } from "./schema.ts";

export function readHostFile(name: Traced<string>, document: Traced<unknown>, inventory: Traced<InfraEnvFile>): Host {
  const file = validated(hostSchema, document);
  const host = {
    name,
    hostname: file.text("hostname") ?? name,
    keepsHostname: inventory.value.asWritten && !file.text("hostname"),
    state: file.get("state").given() ?? name.derive("present" as const),
    replacedBy: file.text("replacedBy"),
    labels: agentLabels(inventory, file.get("labels")),
    hardware: file.value.hardware,
    bareMetalHost: bareMetalHost(file),
  };
  const bootMac = file.text("bootMac");
  if (host.state.value === "absent") {
    const address = file.text("bmc") ?? file.text("bmc", "address");
    const bmc = address && { address, secretName: secretNameOf(name, file), verifyCertificate: true };
    return { ...host, bmc, bootMac: bootMac && withColons(bootMac) };
  }
  if (!bootMac) {
    const hint = "set bootMac to the MAC of the NIC that reaches the hub";
    throw new InputError([problem("missing-key", file.at("bootMac").place, "bootMac is missing", hint)]);
  }
  const address = file.at("address");
  const addresses = [address, ...address.items()].flatMap((one) => one.text() ?? []);
  const network = file.map("nmState") ?? templated(file, withColons(bootMac), addresses, inventory);
  return { ...host, bootMac: withColons(bootMac), bmc: bmcOf(name, file, inventory), addresses, network };
}

export function agentLabels(inventory: Traced<InfraEnvFile>, own?: Traced<unknown>): Traced<Labels> {
  return overlay<Labels>(inventory.get("labels").given() ?? inventory.derive({}), own);
}

/** One that Metal3 can read stays as it is written, since a BareMetalHost's may never change. */
function withColons(mac: Traced<string>): Traced<string> {
  const normal = normaliseMac(mac.value) ?? mac.value;
  return normal === mac.value.toLowerCase() ? mac : mac.derive(normal);
}

function bareMetalHost(file: Traced<HostFile>): Traced<JsonObject> {
  const deviceName = file.text("rootDisk");
  const rootDeviceHints = deviceName ? { deviceName } : file.map("rootDisk");
  return overlay(compose(file, { spec: { rootDeviceHints } }), file.map("bareMetalHost"));
}

function secretNameOf(name: Traced<string>, file: Traced<unknown>): string {
  return file.text("bmc", "secretName")?.value ?? `${name.value}-bmc-secret`;
}

/** `file` has a `bmc` as a host file does. Whatever that leaves out, the inventory's gives. */
export function bmcOf(name: Traced<string>, file: Traced<unknown>, inventory: Traced<InfraEnvFile>): Bmc | undefined {
  const address = file.text("bmc") ?? file.text("bmc", "address");
  if (!address) return undefined;
  const setting = (key: string): Traced | undefined => file.at("bmc", key).given() ?? inventory.at("bmc", key).given();
  const written = setting("credential");
  const folder = posix.basename(posix.dirname(inventory.place.file.path));
  const credential = written && credentialOf(written, { inventory: folder, host: name.value });
  if (!credential && !file.text("bmc", "secretName")) {
    const hint = "set bmc.credential in infra-env.yaml to a Secret on the hub that holds username and password";
    throw new InputError([problem("missing-key", address.place, "nothing gives this BMC's login", hint)]);
  }
  const key = (part: string): string => setting(`${part}Key`)?.text()?.value ?? part;
  return {
    address,
    secretName: secretNameOf(name, file),
    login: credential && {
      username: hubKey(credential, key("username")),
      password: hubKey(credential, key("password")),
    },
    verifyCertificate: setting("verifyCertificate")?.value !== false,
  };
}

function templated(
  file: Traced<HostFile>,
  bootMac: Traced<string>,
  addresses: readonly Traced<string>[],
  inventory: Traced<InfraEnvFile>,
): Traced<JsonObject> | undefined {
  const template = inventory.get("network").given();
  const others = file.get("bondMacs").items().map(withColons);
  if (others.length > 0 && !template?.value.bond) {
    const hint = "set network.bond in infra-env.yaml, or remove bondMacs";
    throw new InputError([problem("misplaced-key", file.at("bondMacs").place, "the inventory has no bond", hint)]);
  }
  const ports = others.filter((mac) => mac.value.toLowerCase() !== bootMac.value.toLowerCase());
  return template && fillTemplate(template, { macs: [bootMac, ...ports], addresses });
}
