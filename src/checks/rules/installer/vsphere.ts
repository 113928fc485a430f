import type { Traced } from "../../../base/traced.ts";
import { parseIp } from "../../../model/address.ts";
import type { Problem } from "../../rule.ts";
import { atMost, column, distinct, oneOf, required, useOneOf, within } from "../../views/demands.ts";
import { isDomainName } from "../../views/syntax.ts";
import type { CloudChecks } from "./cloud.ts";

const namesIn = (values: readonly Traced[]): string[] => values.flatMap((each) => each.text()?.value ?? []);

function* among(at: Traced<string> | undefined, names: readonly string[], fault: string): Iterable<Problem> {
  if (!at?.value || names.length === 0 || names.includes(at.value)) return;
  yield { at, message: `${at.value} ${fault}`, hint: useOneOf(at.value, names) };
}

/** Each is a whole path, through this folder of its datacenter. */
const folders = { computeCluster: "host", datastore: "datastore", folder: "vm", resourcePool: "host" };

function* topologyProblems(topology: Traced): Iterable<Problem> {
  yield* required(topology, ["datacenter", "computeCluster", "datastore", "networks"], "a topology");
  yield* atMost(topology, "networks", 10);
  yield* atMost(topology, "tagIDs", 10);
  const datacenter = topology.text("datacenter")?.value;
  for (const [key, folder] of Object.entries(folders)) {
    const at = topology.text(key);
    if (!at?.value || !datacenter) continue;
    const root = new RegExp(`^/(.*?)/${folder}/${key === "resourcePool" ? ".*/" : ""}`).exec(at.value)?.[1];
    if (root !== undefined && (folder === "host" ? datacenter.includes(root) : at.value.includes(datacenter))) continue;
    const hint = `write the whole path, which starts with /${datacenter}/${folder}/`;
    yield { at, message: `${key} ${at.value} is not a path in datacenter ${datacenter}`, hint };
  }
}

function* failureDomainProblems(cloud: Traced): Iterable<Problem> {
  const domains = cloud.at("failureDomains");
  const vcenters = cloud.at("vcenters");
  yield* distinct(column(domains, "name"), "failure domain");
  const zoneOf = (domain: Traced): Traced<unknown> => {
    const [region, zone] = [domain.text("region"), domain.text("zone")];
    return domain.at("zone").with(region && zone && `${zone.value} of region ${region.value}`);
  };
  yield* distinct(domains.items().map(zoneOf), "zone");
  for (const domain of domains.items()) {
    yield* required(domain, ["name", "region", "zone", "server", "topology"], "a failure domain");
    const server = domain.text("server");
    yield* among(server, namesIn(column(vcenters, "server")), "is not one of the vcenters");
    if (!domain.map("topology")) continue;
    const vcenter = vcenters.items().find((each) => each.at("server").value === server?.value);
    const datacenters = namesIn(vcenter?.at("datacenters").items() ?? []);
    yield* among(domain.text("topology", "datacenter"), datacenters, "is not a datacenter of its vCenter");
    yield* topologyProblems(domain.at("topology"));
  }
}

export const vsphere: CloudChecks = {
  credentialsModes: [],
  *platform(cloud) {
    yield* oneOf(cloud, ["diskType"], ["thin", "thick", "eagerZeroedThick"]);
    yield* oneOf(cloud, ["loadBalancer", "type"], ["OpenShiftManagedDefault", "UserManaged"]);
    for (const vcenter of cloud.at("vcenters").items()) {
      yield* required(vcenter, ["server", "datacenters"], "a vCenter");
      const at = vcenter.text("server");
      if (at?.value && !parseIp(at.value) && !isDomainName(at.value))
        yield {
          at,
          message: "a vCenter's server is not a host name or an address",
          hint: "write it in lower case, without a scheme or port",
        };
    }
    yield* failureDomainProblems(cloud);
  },
  *machines(machines, cloud) {
    for (const path of [["cpus"], ["coresPerSocket"], ["memoryMB"], ["osDisk", "diskSizeGB"]])
      yield* within(machines, path, 0);
    const [cpus, cores] = [machines.at("cpus"), machines.at("coresPerSocket")];
    if (Number(cpus.value) > 0 && Number(cores.value) > 0 && Number(cpus.value) % Number(cores.value) !== 0) {
      const related = [{ at: cores, message: "the cores of one socket" }];
      yield { at: cpus, message: "cpus is not a multiple of coresPerSocket", hint: "give whole sockets", related };
    }
    yield* distinct(machines.at("zones").items(), "zone");
    const domains = namesIn(column(cloud.at("failureDomains"), "name"));
    for (const zone of machines.at("zones").items())
      yield* among(zone.text(), domains, "is not the name of a failure domain");
    for (const disk of machines.at("dataDisks").items()) yield* required(disk, ["name", "sizeGiB"], "a data disk");
  },
};
