// One server's MACs, BMC and root disk. A BMC address can hold a password, so no message quotes one whole.
import { keyOf } from "../../base/place.ts";
import { closest, joinWords } from "../../base/words.ts";
import type { BmcAddress } from "../../model/bmc-address.ts";
import type { Rule } from "../rule.ts";
import { parseMac } from "../views/server.ts";

export const invalidMac: Rule = {
  name: "invalid-mac",
  severity: "error",
  why: "The hub refuses the host, after the rest of the cluster has been applied.",
  *server({ bootMac, mapped, devices }) {
    const others = [...mapped.map((entry) => entry.at("macAddress")), ...devices.map((each) => each.at("mac-address"))];
    const reported = new Set<unknown>();
    for (const mac of [bootMac, ...others]) {
      if (!mac?.given() || (typeof mac.value === "string" && parseMac(mac.value)) || reported.has(mac.value)) continue;
      reported.add(mac.value);
      const hint = 'write six pairs of hex digits with colons, in quotes: "52:54:00:12:34:56"';
      yield { at: mac, message: `${JSON.stringify(mac.value)} is not a MAC address`, hint };
    }
  },
};

const virtualMediaDrivers = ["redfish-virtualmedia", "idrac-virtualmedia", "ilo5-virtualmedia"];
const networkBootDrivers = ["redfish", "idrac-redfish", "ilo5-redfish", "ipmi", "libvirt"];
const drivers = [...virtualMediaDrivers, "redfish-uefihttp", ...networkBootDrivers];
/** PolicyStack accepts it, and only older hubs have it. */
const retiredDriver = "ilo4-virtualmedia";

function isKnown({ scheme, driver }: BmcAddress): boolean {
  if (driver === "ipmi" || driver === "libvirt") return scheme === driver;
  return drivers.includes(driver) || driver === retiredDriver;
}

export const invalidBmcAddress: Rule = {
  name: "invalid-bmc-address",
  severity: "error",
  why: "The CRD takes any text here. Then the webhook refuses the host, or it fails to register and is never powered on.",
  *server({ bmcAddress: at, bmc }) {
    if (!at) return;
    if (!bmc) {
      const hint =
        "write it as redfish-virtualmedia://192.0.2.20/redfish/v1/Systems/1, with an IPv6 address in brackets";
      yield { at, message: "the BMC address has no valid host name or IP address", hint };
    } else if (!isKnown(bmc)) {
      const hint = `use ${closest(bmc.driver, drivers) ?? joinWords(virtualMediaDrivers, "or")}`;
      yield { at, message: `the Bare Metal Operator has no BMC scheme ${bmc.scheme}`, hint };
    } else if (/^\/redfish\/v1\/(Managers|Chassis)(\/|$)/i.test(bmc.path)) {
      const hint = "name the server itself, which is under /redfish/v1/Systems/";
      yield { at, message: `BMC path ${bmc.path} does not name a system`, hint };
    }
  },
};

export const bmcDriverMismatch: Rule = {
  name: "bmc-driver-mismatch",
  severity: "warning",
  why: "With a driver that does not suit the BMC, virtual media may not boot.",
  *server({ bmcAddress: at, bmc }) {
    if (!at || !bmc) return;
    if (bmc.driver === "redfish-virtualmedia" && /\/System\.Embedded\.\d+$/i.test(bmc.path)) {
      yield {
        at,
        message: "the path is a Dell iDRAC's, and the scheme is the generic one",
        hint: "use idrac-virtualmedia",
      };
    } else if (bmc.driver === retiredDriver) {
      const message = `current Bare Metal Operators have no ${retiredDriver}`;
      yield { at, message, hint: "make sure that the hub's has it, or use redfish-virtualmedia" };
    }
  },
};

export const bmcWithoutVirtualMedia: Rule = {
  name: "bmc-without-virtual-media",
  severity: "warning",
  why: "The host can boot only from a provisioning network, which most hubs do not have.",
  *server({ bmcAddress: at, bmc }) {
    if (!at || !bmc || !networkBootDrivers.includes(bmc.driver)) return;
    const hint = `use ${joinWords(virtualMediaDrivers, "or")}`;
    yield { at, message: `BMC scheme ${bmc.driver} has no virtual media`, hint };
  },
};

const hintKeys = [
  ...["deviceName", "hctl", "minSizeGigabytes", "model", "rotational"],
  ...["serialNumber", "vendor", "wwn", "wwnVendorExtension", "wwnWithExtension"],
];
const stableDiskHint = "name the disk by its link in /dev/disk/by-path/, or use the hint wwn or serialNumber";

export const invalidRootDevice: Rule = {
  name: "invalid-root-device",
  severity: "error",
  why: "The webhook refuses the host, or the hint is dropped and the installer picks a disk by itself.",
  *server({ rootDeviceHints }) {
    for (const [key, value] of rootDeviceHints?.entries() ?? []) {
      if (hintKeys.includes(key)) continue;
      const hint = `use ${closest(key, hintKeys) ?? joinWords(hintKeys, "or")}`;
      yield { at: keyOf(value), message: `${key} is not a root device hint`, hint };
    }
    const at = rootDeviceHints?.text("deviceName");
    if (!at?.value || /^\/dev\/(disk\/by-path\/)?[^/]+$/.test(at.value)) return;
    yield {
      at,
      message: `deviceName ${at.value} is not directly in /dev/ or /dev/disk/by-path/`,
      hint: stableDiskHint,
    };
  },
};

export const unstableRootDevice: Rule = {
  name: "unstable-root-device",
  severity: "warning",
  why: "The kernel names disks in the order that it finds them, so the install can overwrite another disk.",
  *server({ rootDeviceHints }) {
    const at = rootDeviceHints?.text("deviceName");
    if (!at || !/^\/dev\/([shv]d[a-z]+|xvd[a-z]+|nvme\d+n\d+|mmcblk\d+)$/.test(at.value)) return;
    yield { at, message: `${at.value} can be another disk at the next boot`, hint: stableDiskHint };
  },
};
