// What Metal3's webhook refuses in a BareMetalHost, beyond its addresses and its root disk.
import { keyOf } from "../../base/place.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import { parseBmcAddress } from "../../model/bmc-address.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import { column, distinct, isSet, needs, notBoth, oneOf, required } from "../views/demands.ts";
import { embeddedJson } from "../views/go-json.ts";

interface Host {
  readonly bmcAddress?: Traced<string>;
  readonly namespace: string;
  readonly annotations: Traced<unknown>;
  readonly spec: Traced<unknown>;
}

function* driverProblems({ bmcAddress, spec }: Host): Iterable<Problem> {
  const driver = bmcAddress && parseBmcAddress(bmcAddress.value)?.driver;
  if (!bmcAddress || (driver !== "ipmi" && driver !== "libvirt")) return;
  const lacks = (at: Problem["at"], what: string): Problem => ({
    at: bmcAddress,
    message: `the ${driver} driver has no ${what}`,
    hint: `use a Redfish address, or do without ${what}`,
    related: [{ at, message: "asked for here" }],
  });
  const volumes = spec.at("raid", "hardwareRAIDVolumes");
  if (spec.at("bootMode").value === "UEFISecureBoot") yield lacks(spec.at("bootMode"), "secure boot");
  if (isSet(volumes)) yield lacks(keyOf(volumes), "hardware RAID");
  if (spec.at("inspectionMode").value === "fast") yield lacks(spec.at("inspectionMode"), "fast inspection");
}

function* raidProblems(spec: Traced<unknown>): Iterable<Problem> {
  const raid = spec.at("raid");
  yield* notBoth(raid, "hardwareRAIDVolumes", "softwareRAIDVolumes");
  for (const volume of raid.at("hardwareRAIDVolumes").items()) {
    yield* needs(volume, "physicalDisks", ["controller"]);
    const listed = volume.at("physicalDisks").items().length;
    const at = volume.at("numberOfPhysicalDisks").given();
    if (at && listed > 0 && at.value !== listed)
      yield { at, message: "numberOfPhysicalDisks is not the number of physicalDisks", hint: "remove it" };
  }
  const roots = raid
    .at("softwareRAIDVolumes")
    .items()
    .filter((volume) => volume.at("rootVolume").value === true);
  for (const [index, volume] of roots.entries()) {
    const at = volume.at("rootVolume");
    if (index > 0 || spec.at("rootDeviceHints").given())
      yield { at, message: "the root disk is chosen twice", hint: "keep one rootVolume, or the root disk's hints" };
    else if (volume.at("level").value !== "1")
      yield { at, message: "a root volume must be RAID 1", hint: 'set level: "1"' };
  }
}

function* annotationProblems({ annotations, spec }: Host): Iterable<Problem> {
  const inspect = annotations.text("inspect.metal3.io");
  const mode = spec.text("inspectionMode");
  yield* oneOf(annotations, ["inspect.metal3.io"], ["disabled"]);
  if (inspect?.value === "disabled" && mode?.value && mode.value !== "disabled")
    yield { at: mode, message: "inspectionMode contradicts the annotation inspect.metal3.io", hint: "keep one" };
  const details = annotations.text("inspect.metal3.io/hardwaredetails");
  if (details?.value && inspect?.value !== "disabled" && mode?.value !== "disabled")
    yield {
      at: keyOf(details),
      message: "hardware details need inspection to be off",
      hint: "set inspect.metal3.io: disabled",
    };
  for (const [key, at] of annotations.entries()) {
    const text = /^reboot\.metal3\.io(\/|$)/.test(key) ? at.text() : undefined;
    const request = text?.value ? embeddedJson(text) : undefined;
    if (request && !(request.map() && ["", "hard", "soft"].includes(request.text("mode")?.value ?? "")))
      yield { at, message: `${key} is not a request to reboot`, hint: `leave it empty, or write '{"mode": "hard"}'` };
  }
}

function* hostProblems(host: Host): Iterable<Problem> {
  const { spec, namespace } = host;
  yield* driverProblems(host);
  yield* raidProblems(spec);
  yield* annotationProblems(host);
  for (const key of ["userData", "networkData", "metaData"]) {
    const at = spec.text(key, "namespace");
    if (at?.value && at.value !== namespace)
      yield { at, message: `${key} names a Secret of another namespace`, hint: `keep the Secret in ${namespace}` };
  }
  if (spec.at("disablePowerOff").value === true && spec.at("online").value === false)
    yield {
      at: spec.at("online"),
      message: "a host with disablePowerOff cannot be offline",
      hint: "remove one of the two",
    };
  yield* oneOf(spec, ["inspectionMode"], ["agent", "disabled", "fast"]);
  for (const each of spec.at("networkInterfaces").items()) {
    yield* notBoth(each, "name", "macAddress");
    if (!isSet(each.at("macAddress"))) yield* required(each, ["name"], "an interface without a macAddress");
  }
  for (const key of ["name", "macAddress"]) yield* distinct(column(spec.at("networkInterfaces"), key), "interface");
}

export const invalidHost: Rule = {
  name: "invalid-host",
  severity: "error",
  why: "Metal3's webhook refuses the BareMetalHost, after the rest of the cluster or inventory has been applied.",
  *siteconfig({ install, cluster }) {
    if (install.templates.value === "custom") return;
    for (const { spec: node } of install.nodes.filter(isPresent)) {
      const extra =
        node.map("extraAnnotations", "BareMetalHost") ?? install.spec.at("extraAnnotations", "BareMetalHost");
      const annotations = overlay<unknown>(
        extra,
        compose(node, { "inspect.metal3.io": node.text("ironicInspect") ?? "" }),
      );
      yield* hostProblems({
        bmcAddress: node.text("bmcAddress"),
        namespace: cluster.name.value,
        annotations,
        spec: node,
      });
    }
  },
  *inventory({ hosts, namespace }) {
    for (const { bmc, bareMetalHost } of hosts.filter(isPresent)) {
      const [annotations, spec] = [bareMetalHost.at("metadata", "annotations"), bareMetalHost.at("spec")];
      if (bmc) yield* hostProblems({ bmcAddress: bmc.address, namespace: namespace.value, annotations, spec });
    }
  },
};
