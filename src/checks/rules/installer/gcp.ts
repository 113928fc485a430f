import { atMost, needs, oneOf, within } from "../../views/demands.ts";
import { type CloudChecks, needsOwnCredentials, zonesInRegion } from "./cloud.ts";

export const gcp: CloudChecks = {
  credentialsModes: ["Mint", "Passthrough", "Manual"],
  *platform(cloud, config) {
    yield* needs(cloud, "network", ["computeSubnet", "controlPlaneSubnet"]);
    for (const key of ["computeSubnet", "controlPlaneSubnet", "networkProjectID", "endpoint"])
      yield* needs(cloud, key, ["network"]);
    yield* needsOwnCredentials(cloud, "networkProjectID", config);
    yield* oneOf(cloud, ["firewallRulesManagement"], ["Managed", "Unmanaged"]);
    yield* atMost(cloud, "userLabels", 32);
    for (const at of cloud.at("userLabels").items()) {
      const [key = "", value = ""] = ["key", "value"].map((part) => `${at.at(part).value as string | null}`);
      const isWhole = at.at("key").given() && at.at("value").given();
      if (isWhole && /^(?!(kubernetes|openshift)-io)[a-z][a-z\d_-]{0,62}$/.test(key) && /^[a-z\d_-]{1,63}$/.test(value))
        continue;
      const hint = "use up to 63 lower-case letters, digits, _ and - in each, and start the key with a letter";
      yield { at, message: "a label's key or value is not one that the installer takes", hint };
    }
  },
  *machines(machines, cloud, isWorker) {
    yield* zonesInRegion(machines, cloud);
    if (machines.at("osDisk", "diskSizeGB").value !== 0) yield* within(machines, ["osDisk", "diskSizeGB"], 16, 65_536);
    const diskTypes = ["pd-ssd", "pd-balanced", "hyperdisk-balanced", ...(isWorker ? ["pd-standard"] : [])];
    yield* oneOf(machines, ["osDisk", "diskType"], diskTypes);
    for (const at of machines.at("tags").items()) {
      if (/^[a-z]([a-z\d-]{0,61}[a-z\d])?$/.test(at.text()?.value ?? "")) continue;
      yield {
        at,
        message: "a network tag is not a name",
        hint: "use up to 63 lower-case letters, digits and inner hyphens",
      };
    }
  },
};
