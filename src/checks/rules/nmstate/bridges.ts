// What NMState refuses in Linux and OVS bridges.
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { either, isEnabled, type Link, type Links } from "./links.ts";
import { outOfRange, type Refusal, refusal } from "./refusal.ts";
import { isOn, numberOf } from "./scalars.ts";

const vlansOf = (settings: Traced): Traced[] =>
  either(settings, "port", "ports")
    .items()
    .map((port) => port.at("vlan"));

export function* linuxBridgeRefusals({ settings }: Link): Iterable<Refusal> {
  const options = settings.at("options");
  const pvid = options.at("vlan-default-pvid");
  const isFiltering = vlansOf(settings).some((vlan) => vlan.entries().some(([, value]) => value.given()));
  if (pvid.given() && pvid.value !== 1 && !isFiltering)
    yield refusal(pvid, "vlan-default-pvid needs VLAN filtering", "give a port a vlan, or remove it");
  const [mask, alias] = [options.at("group-fwd-mask"), options.at("group-forward-mask")];
  if (mask.given() && alias.given() && numberOf(mask.value) !== numberOf(alias.value))
    yield refusal(alias, "group-forward-mask and group-fwd-mask are one setting, and differ", "keep one", mask);
  yield* outOfRange(options.at("stp"), "hello-time", 1, 10);
  yield* outOfRange(options.at("stp"), "max-age", 6, 40);
  yield* outOfRange(options.at("stp"), "forward-delay", 2, 30);
  for (const vlan of vlansOf(settings)) yield* portVlanRefusals(vlan);
}

export function* ovsBridgeRefusals({ entry, settings }: Link): Iterable<Refusal> {
  const mac = entry.at("mac-address");
  if (mac.value) yield refusal(mac, "an OVS bridge has no MAC address", "set it on the bridge's ovs-interface");
  for (const vlan of vlansOf(settings)) yield* portVlanRefusals(vlan);
}

export function* ovsInterfaceRefusals(link: Link): Iterable<Refusal> {
  const { entry } = link;
  const patch = entry.at("patch").given();
  if (patch && (entry.at("mtu").given() || isEnabled(link, 4) || isEnabled(link, 6)))
    yield refusal(keyOf(patch), "a patch port can have neither an MTU nor IP enabled", "remove them");
  for (const key of ["n_rxq_desc", "n_txq_desc"]) {
    const size = numberOf(entry.at("dpdk", key).value);
    if (size && (size > 4096 || !Number.isInteger(Math.log2(size))))
      yield refusal(entry.at("dpdk", key), `${key} is no power of 2 up to 4096`, "use one, such as 2048");
  }
}

function* portVlanRefusals(vlan: Traced): Iterable<Refusal> {
  const [mode, tag, native, tags] = [vlan.at("mode"), vlan.at("tag"), vlan.at("enable-native"), vlan.at("trunk-tags")];
  if (mode.value === "trunk" && numberOf(tag.value) && !isOn(native))
    yield refusal(
      tag,
      "a trunk port has a tag only for its native VLAN",
      "set enable-native: true, or remove it",
      mode,
    );
  if (mode.value === "trunk" && !tags.given()) yield refusal(mode, "a trunk port has no trunk-tags", "list them");
  if (mode.value === "access" && (isOn(native) || tags.items().length > 0))
    yield refusal(mode, "an access port can have neither enable-native nor trunk-tags", "remove them, or use trunk");
  const ranges = tags.items().map((at) => {
    const end = (key: string): number => numberOf((at.at("id").given() ?? at.at("id-range", key)).value) ?? 0;
    return { at, min: end("min"), max: end("max") };
  });
  for (const [index, { at, min, max }] of ranges.entries()) {
    const earlier = ranges.slice(0, index).find((other) => Math.max(min, other.min) <= Math.min(max, other.max));
    if (earlier) yield refusal(at, "two trunk-tags overlap", "list each VLAN once", earlier.at);
  }
}

export function* ovnRefusals(config: Traced<unknown>, { all }: Links): Iterable<Refusal> {
  const reserved = config.at("ovs-db", "external_ids", "ovn-bridge-mappings");
  if (reserved.value !== undefined)
    yield refusal(keyOf(reserved), "NMState keeps ovn-bridge-mappings for itself", "use ovn.bridge-mappings");
  const mappings = config.at("ovn", "bridge-mappings").items();
  for (const mapping of mappings) {
    const [localnet, bridge] = [mapping.at("localnet"), mapping.at("bridge")];
    const isThere = all.some(
      ({ name, type, state }) => name === bridge.value && type === "ovs-bridge" && state !== "absent",
    );
    if (mappings.find((other) => other.at("localnet").value === localnet.value) !== mapping)
      yield refusal(localnet, "this localnet is mapped twice", "map it once");
    else if (mapping.at("state").value !== "absent" && !isThere)
      yield refusal(bridge, "the mapping names no OVS bridge of this config", "set bridge to one, or define it");
  }
}
