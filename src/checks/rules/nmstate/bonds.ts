// What NMState refuses in a bond.
import { groupBy } from "../../../base/collections.ts";
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { bondModes, hashPolicies } from "./interface-schema.ts";
import { either, type Link } from "./links.ts";
import { type Refusal, refusal } from "./refusal.ts";
import { choiceOf, isOn, numberOf } from "./scalars.ts";

export function modeOf({ settings }: Link): string | undefined {
  const { value } = settings.at("mode");
  return value === "lacp" ? "802.3ad" : (choiceOf(bondModes.split(" "), value) ?? settings.text("mode")?.value);
}

export function* bondRefusals(link: Link): Iterable<Refusal> {
  const { name, state, settings } = link;
  const mode = modeOf(link);
  if (state === "up" && mode === undefined) {
    const hint = "set link-aggregation.mode, such as active-backup or 802.3ad";
    const at = keyOf(settings.entries()[0]?.[1] ?? settings);
    const related = [{ at: settings.at("mode"), message: "it belongs in this block" }];
    yield { at, message: `bond ${name} has no mode`, hint, related };
  }
  yield* portRefusals(settings);
  const options = settings.at("options");
  const actor = options.text("ad_actor_system");
  if (actor?.value.toUpperCase().startsWith("01:00:5E"))
    yield refusal(actor, "ad_actor_system is a multicast address", "use a unicast MAC");
  const [miimon, interval] = [options.at("miimon"), options.at("arp_interval")];
  if (numberOf(miimon.value) && numberOf(interval.value))
    yield refusal(interval, "a bond cannot have both miimon and arp_interval", "remove one, or set it to 0", miimon);
  else if (mode !== undefined) yield* optionRefusals(options, mode, settings.at("mode"));
}

function* portRefusals(settings: Traced): Iterable<Refusal> {
  const [listed, configured] = [either(settings, "port", "ports"), settings.at("ports-config")];
  const sides = [listed.items(), configured.items().map((port) => port.at("name"))];
  const lone = sides.flat().find(({ value }) => !sides.every((side) => side.some((port) => port.value === value)));
  if (lone && listed.given() && configured.given())
    yield refusal(
      lone,
      "port and ports-config name different interfaces",
      "list the same ones in both, or keep one list",
    );
  const queues = configured.items().map((port) => port.at("queue-id"));
  for (const [id, [first, second]] of groupBy(queues, ({ value }) => numberOf(value))) {
    if (id && second) yield refusal(second, `two ports have the queue-id ${id}`, "give each its own", first);
  }
}

function* optionRefusals(options: Traced, mode: string, modeAt: Traced): Iterable<Refusal> {
  const misfit = (at: Traced, key: string): Refusal =>
    refusal(at, `${key} does not go with mode ${mode}`, "remove it, or change the mode", modeAt);
  for (const key of mode === "802.3ad" ? [] : ["lacp_rate", "lacp_active"]) {
    if (options.at(key).given()) yield misfit(options.at(key), key);
  }
  const balance = either(options, "balance_slb", "balance-slb");
  const policy = choiceOf(hashPolicies.split(" "), options.at("xmit_hash_policy").value);
  if (isOn(balance) && (mode !== "balance-xor" || policy !== "vlan+srcmac")) {
    const message = "balance-slb needs mode balance-xor and xmit_hash_policy vlan+srcmac";
    yield refusal(balance, message, "set both, or remove it", modeAt);
  }
  const interval = options.at("arp_interval");
  if (numberOf(interval.value) && ["802.3ad", "balance-tlb", "balance-alb"].includes(mode))
    yield misfit(interval, "arp_interval");
  const hasTargets = options.at("arp_ip_target").value || options.at("ns_ip6_target").items().length > 0;
  if (numberOf(interval.value) === 0 && hasTargets)
    yield refusal(interval, "the bond has targets to probe, and an arp_interval of 0", "set it, or remove the targets");
}
