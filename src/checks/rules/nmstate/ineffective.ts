// Settings that NMState takes, and that do not do on the host what they say.
import { groupBy } from "../../../base/collections.ts";
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import type { Check, Problem, Rule } from "../../rule.ts";
import type { ServerView } from "../../views/server.ts";
import { controllerOf, hasKernelName, isEnabled, type Link, type Links, linksNamed, parentOf } from "./links.ts";
import { refusal } from "./refusal.ts";
import { isOn, numberOf } from "./scalars.ts";
import { undefinedInterface } from "./stacking.ts";
import { ifTaken, linksFor } from "./verdict.ts";

const mappedNames = ({ mapped }: ServerView): Traced<string>[] => mapped.flatMap((entry) => entry.text("name") ?? []);
const upLinks = ({ all }: Links): Link[] => all.filter(({ state }) => state === "up");

/** The base interfaces of VLANs that are neither defined nor tied to a MAC. NMState leaves those to the host. */
function unknownBases(server: ServerView): Traced<string>[] {
  const links = linksFor(server);
  const isKnown = (name: string): boolean =>
    links.kernel.has(name) ||
    links.ignored.has(name) ||
    linksNamed(links, name).length > 0 ||
    mappedNames(server).some(({ value }) => value === name);
  const bases = upLinks(links).flatMap((link) => (link.type === "vlan" && parentOf(link)) || []);
  return bases.filter(({ value }) => !isKnown(value));
}

/** No host has an interface of such a name unless the config makes it. */
export const missingBases: Check<ServerView> = ifTaken((server) =>
  unknownBases(server)
    .filter(({ value }) => !hasKernelName(value))
    .map((at) => undefinedInterface(linksFor(server), at, at.value)),
);

/** A NIC's name that the config relies on and no MAC is tied to, beside a tied name that it never uses. */
function mismatchedNames(server: ServerView): { unused: Traced<string>; loose: Traced<string> } | undefined {
  const links = linksFor(server);
  const names = mappedNames(server);
  const parents = links.all.flatMap((link) => parentOf(link)?.value ?? []);
  const unused = names.find(
    ({ value }) => !links.kernel.has(value) && !links.ignored.has(value) && !parents.includes(value),
  );
  const isNeeded = (link: Link): boolean =>
    isEnabled(link, 4) || isEnabled(link, 6) || parents.includes(link.name) || controllerOf(links, link) !== undefined;
  const nic = upLinks(links)
    .filter(({ type, entry }) => type === "ethernet" && (entry.at("identifier").value ?? "name") === "name")
    .find((link) => !names.some(({ value }) => value === link.name) && isNeeded(link));
  const loose = nic?.entry.text("name");
  return unused && loose && { unused, loose };
}

export const unusedInterfaceName: Rule = {
  name: "unused-interface-name",
  severity: "warning",
  why: "The settings reach the host only if a NIC of its own happens to have the name in the config.",
  server: ifTaken(function* (server) {
    const names = server.imageBased ? undefined : mismatchedNames(server);
    if (!names) return;
    const { unused, loose } = names;
    yield {
      at: unused,
      message: `a MAC is tied to ${unused.value}, which the config never uses, and none to ${loose.value}`,
      hint: "use one name in both places",
      related: [{ at: loose, message: "configured here" }],
    };
  }),
};

function* familiesLeftOff(link: Link): Iterable<Problem> {
  for (const family of [4, 6] as const) {
    const stack = link.entry.at(`ipv${family}`);
    const isWanted = stack.at("address").items().length > 0 || isOn(stack.at("dhcp"));
    if (!isWanted || isEnabled(link, family) || stack.at("enabled").given()) continue;
    yield refusal(keyOf(stack), `IPv${family} stays off on ${link.name}, so it gets no address`, "add enabled: true");
  }
}

const defaultMtu = 1500;
const mostVlanId = 4094;

function* vlanProblems({ kernel }: Links, link: Link): Iterable<Problem> {
  const { name, entry, settings } = link;
  if (!settings.given()) yield refusal(entry.at("type"), `VLAN ${name} has no vlan block`, "add its id and base-iface");
  if ((numberOf(settings.at("id").value) ?? 0) > mostVlanId)
    yield refusal(settings.at("id"), `NetworkManager cannot make VLAN ${name}`, `use an id up to ${mostVlanId}`);
  const base = kernel.get(parentOf(link)?.value ?? "");
  if (!base) return;
  // DHCP may raise the MTU of a base that sets none, and a VLAN inherits it.
  const isOpen = base.type === "vlan" || isOn(base.entry.at("ipv4", "dhcp"));
  const most = numberOf(base.entry.at("mtu").value) ?? (isOpen ? undefined : defaultMtu);
  const mtu = numberOf(entry.at("mtu").value);
  if (!most || !mtu || mtu <= most) return;
  const message = `VLAN ${name} cannot have an MTU of ${mtu}, since ${base.name} has ${most}`;
  yield refusal(entry.at("mtu"), message, `set mtu: ${mtu} on ${base.name} too`, base.entry.at("mtu").given());
}

function* replacedEntries({ network }: ServerView): Iterable<Problem> {
  const entries = network?.at("config", "interfaces").items() ?? [];
  const kernel = entries.filter((entry) => entry.at("type").value !== "ovs-bridge");
  for (const [name, [first, second]] of groupBy(kernel, (entry) => entry.text("name")?.value)) {
    if (!first || !second) continue;
    const message = `${name} is defined twice, and NMState reads only the later entry`;
    yield refusal(first.at("name"), message, "merge the two, or rename one", second.at("name"));
  }
}

export const ineffectiveNetworkSetting: Rule = {
  name: "ineffective-network-setting",
  severity: "warning",
  why: "NMState takes the config, and the host comes up without this setting.",
  server: ifTaken(function* (server) {
    const links = linksFor(server);
    yield* replacedEntries(server);
    for (const link of upLinks(links)) {
      if (!controllerOf(links, link)) yield* familiesLeftOff(link);
      if (link.type === "vlan") yield* vlanProblems(links, link);
    }
    for (const at of unknownBases(server)) {
      const message = `the VLAN comes up only if the host has a NIC named ${at.value}`;
      yield refusal(at, message, "tie that name to its MAC under the host's interfaces, or correct it");
    }
  }),
};
