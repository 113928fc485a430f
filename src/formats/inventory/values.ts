// The scalar values of inventory files, which `hosts import` holds a spreadsheet's cells to as well.
import * as z from "zod";
import { isDnsName } from "../../kube/names.ts";
import { parseCidr, parseIp } from "../../model/address.ts";
import { labels as layeredLabels } from "../fields.ts";
import { normaliseMac } from "./mac.ts";

export const dnsName = z
  .string()
  .refine(
    (name) => isDnsName(name) && name === name.toLowerCase(),
    "must be lower-case letters, digits, and inner hyphens and dots",
  );

/** It becomes a label's value on the Agent, and Metal3 refuses a name that looks like a UUID. */
export const hostName = dnsName
  .max(63, "must have at most 63 characters")
  .refine((name) => !/^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/.test(name), "must not be a UUID");

/** No layers lie under an inventory, so there is nothing for a null to cancel. */
export const labels = z.record(layeredLabels.keyType, z.string().pipe(layeredLabels.valueType));

export const ip = z.string().refine((text) => !!parseIp(text), "must be an IP address, without a prefix length");

export const cidr = z.string().refine((text) => !!parseCidr(text), "must be a network, such as 192.0.2.0/24");

export const mac = z
  .string()
  .refine((text) => !!normaliseMac(text), "must be a MAC address, such as 52:54:00:ab:cd:01");

export const bmcAddress = z
  .string()
  .refine((text) => !text.includes("@"), "must hold no login: name a Secret in bmc.credential")
  .regex(/^[\w.:/[\]%+~=?&@-]+$/, "must be an address such as redfish-virtualmedia://192.0.2.10/redfish/v1/Systems/1");

export const devicePath = z
  .string()
  .regex(/^\/dev\/(disk\/by-path\/)?[\w.:+-]+$/, "must be /dev/NAME or /dev/disk/by-path/NAME");
