// The disk of a host without a BMC. For any other, the assisted service reads the BareMetalHost's hints itself.
import type { JsonObject } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { any, field, firstOf, live, matches, when } from "../../chain/build.ts";
import type { Selection, Template } from "../../chain/language.ts";
import type { Host } from "../../model/inventory.ts";

/** The assisted service's own way to keep a host from installing. An empty ID would let it take any disk. */
const notFound = "/dev/not-found-by-hints";

/** The field of an Agent's disk that each hint is compared with. */
const diskKeys = new Map([
  ["hctl", "hctl"],
  ["model", "model"],
  ["vendor", "vendor"],
  ["serialNumber", "serial"],
  ["wwn", "wwn"],
]);

export const hintsWithoutBmc = ["deviceName", "rotational", ...diskKeys.keys()];

export function installationDisk(host: Host, agent: Selection): Traced<Template> | undefined {
  const hints = host.bareMetalHost.map("spec", "rootDeviceHints");
  if (!hints || hints.entries().length === 0) return undefined;
  const ids = disksLike(hints.value).map((disk) => field(agent, "status", "inventory", "disks", disk, "id"));
  const isWritten = any(
    ...["InstallationInProgress", "InstallationCompleted", "InstallationFailed"].map((reason) =>
      matches(agent, { status: { conditions: [{ type: "Installed", reason }] } }),
    ),
  );
  return hints.derive(when(isWritten, live, firstOf(...ids, notFound)));
}

/** The best match first. The paths of a multipath disk share its WWN, and the install must go to the whole. */
function disksLike(hints: JsonObject): JsonObject[] {
  if (Object.keys(hints).some((key) => !hintsWithoutBmc.includes(key))) return [];
  const { deviceName, rotational, wwn } = hints;
  const isByPath = typeof deviceName === "string" && deviceName.startsWith("/dev/disk/by-path/");
  const disk = {
    ...Object.fromEntries([...diskKeys].map(([hint, key]) => [key, hints[hint]])),
    [isByPath ? "byPath" : "path"]: deviceName,
    installationEligibility: { eligible: true },
  };
  if (rotational !== undefined) return [{ ...disk, driveType: rotational ? "HDD" : "SSD" }];
  return wwn === undefined ? [disk] : [{ ...disk, driveType: "Multipath" }, disk];
}
