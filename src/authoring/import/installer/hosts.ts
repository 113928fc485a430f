// The servers of an install-config's `platform.baremetal.hosts` and of an agent-config's `hosts`, as one list.
import { InputError } from "../../../base/errors.ts";
import type { Finding } from "../../../base/finding.ts";
import { type JsonObject, listAt, textAt } from "../../../base/json.ts";
import type { Traced } from "../../../base/traced.ts";
import { normaliseMac } from "../../../formats/inventory/mac.ts";
import { hostName } from "../../../formats/inventory/values.ts";
import { problem } from "../../../formats/rules.ts";
import { keysLeftOut } from "./left-out.ts";
import type { AgentConfig, InstallerConfig } from "./schema.ts";

export interface Server {
  readonly name: Traced<string>;
  readonly role: string;
  /** Its host file, but for the BMC. */
  readonly file: JsonObject;
  readonly bmc: Traced;
  readonly leftOut: readonly Finding[];
}

/** Throws InputError. */
export function serversOf(config: Traced<InstallerConfig>, agent: Traced<AgentConfig> | undefined): Server[] {
  const metal = config.at("platform", "baremetal", "hosts").items();
  const agents = agent?.at("hosts").items() ?? [];
  // The agent-based installer takes the install-config's hosts only when the agent-config lists none.
  const pairs =
    agents.length > 0
      ? agents.map((host) => ({ host, twin: metal.find((other) => isSame(host, other)) }))
      : metal.map((host) => ({ host, twin: host }));
  if (pairs.length === 0) {
    const hint = "list them, each with a MAC address, under hosts in an agent-config.yaml beside this file";
    const at = agent?.at("hosts").place ?? config.at("platform").place;
    throw new InputError([
      problem("missing-key", at, "the hub installs only servers that it knows, and none is listed", hint),
    ]);
  }
  const roles = rolesOf(
    config,
    pairs.map(({ host }) => host.text("role")?.value),
  );
  return pairs.map(({ host, twin }, index): Server => {
    const role = roles[index] ?? "worker";
    const written = host.text("hostname") ?? host.text("name");
    const name = written?.value ? written : host.derive(`${config.value.metadata.name}-${role}-${index}`);
    if (!hostName.safeParse(name.value).success)
      throw new InputError([
        problem(
          "invalid-name",
          name.place,
          `${name.value} cannot name a host`,
          "use lower-case letters, digits, hyphens and dots",
        ),
      ]);
    const bootMac = twin?.text("bootMACAddress")?.value ?? macsOf(host)[0];
    if (!bootMac)
      throw new InputError([
        problem("missing-key", host.place, `host ${name.value} has no MAC address`, "add the one that it boots by"),
      ]);
    const bootMode = twin?.text("bootMode")?.value;
    const network = host.map("networkConfig")?.value;
    return {
      name,
      role,
      file: {
        bootMac,
        rootDisk: host.map("rootDeviceHints")?.value,
        nmState: network && { config: network, interfaces: nicsOf(host, bootMac) },
        bareMetalHost: bootMode ? { spec: { bootMode } } : undefined,
      },
      bmc: (twin ?? host).at("bmc"),
      leftOut: keysLeftOut(
        host,
        "name hostname role interfaces bootMACAddress bootMode bmc rootDeviceHints networkConfig hardwareProfile",
      ),
    };
  });
}

function macsOf(host: Traced): string[] {
  return listAt(host.value, "interfaces").flatMap((nic) => textAt(nic, "macAddress") ?? []);
}

function isSame(agent: Traced, metal: Traced): boolean {
  const bootMac = normaliseMac(metal.text("bootMACAddress")?.value ?? "");
  return bootMac !== undefined && macsOf(agent).some((mac) => normaliseMac(mac) === bootMac);
}

/** An NMStateConfig is matched to its server by MAC, and an install-config gives only the one that boots. */
function nicsOf(host: Traced, bootMac: string): JsonObject[] {
  const listed = listAt(host.value, "interfaces").map((nic) => ({
    name: textAt(nic, "name"),
    macAddress: textAt(nic, "macAddress"),
  }));
  if (listed.length > 0) return listed;
  const ports = listAt(host.value, "networkConfig", "interfaces").filter(
    (nic) => (textAt(nic, "type") ?? "ethernet") === "ethernet",
  );
  const known = ports.flatMap((nic) => {
    const macAddress = textAt(nic, "mac-address");
    return macAddress ? { name: textAt(nic, "name"), macAddress } : [];
  });
  if (known.length > 0) return known;
  // With several ports, a guess could swap their names. A name that nothing configures leaves them as they are.
  return [{ name: ports.length === 1 ? textAt(ports[0], "name") : "boot", macAddress: bootMac }];
}

/** As in the installer, hosts without a role fill the control plane first. */
function rolesOf(config: Traced<InstallerConfig>, written: readonly (string | undefined)[]): string[] {
  const { controlPlane, arbiter } = config.value;
  const vacancies = (role: string, wanted: number): string[] =>
    Array.from(
      { length: Math.min(written.length, wanted - written.filter((each) => each === role).length) },
      () => role,
    );
  const open = [...vacancies("master", controlPlane?.replicas ?? 3), ...vacancies("arbiter", arbiter?.replicas ?? 0)];
  return written.map((role) => role || (open.shift() ?? "worker"));
}
