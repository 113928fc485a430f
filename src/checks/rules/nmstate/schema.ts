// Whether NMState can read a document at all.
import * as z from "zod";
import type { Finding } from "../../../base/finding.ts";
import type { Traced } from "../../../base/traced.ts";
import { closest, didYouMean } from "../../../base/words.ts";
import { validate } from "../../../formats/validate.ts";
import { absentInterface, anyInterface, interfaceSchemas } from "./interface-schema.ts";
import type { Refusal } from "./refusal.ts";
import {
  closed,
  each,
  flag,
  listOf,
  oneOf,
  open,
  plainUnsigned,
  scalar,
  section,
  signed,
  unsigned,
} from "./scalars.ts";

/** See `wordAt`. */
const word = scalar(
  (value) => value === null || ["string", "number", "boolean"].includes(typeof value),
  "one value, and no list or map",
);
const u32 = unsigned(32);
const dropping = oneOf("blackhole unreachable prohibit").nullable();

const routes = listOf(
  closed({
    state: oneOf("absent ignore").nullable(),
    ...each("destination next-hop-interface next-hop-address source vrf-name", word),
    metric: signed(64),
    ...each("table-id cwnd initcwnd initrwnd mtu advmss", u32),
    weight: unsigned(16),
    "route-type": dropping,
    ...each("quickack lock-mtu", flag),
  }),
);

const routeRule = closed({
  family: oneOf("ipv4 ipv6 unknown").nullable(),
  state: oneOf("absent").nullable(),
  ...each("ip-from ip-to iif", word),
  priority: signed(64),
  ...each("route-table fwmark fwmask", u32),
  action: dropping,
  "suppress-prefix-length|suppress_prefixlength": plainUnsigned(31),
});

const document = closed({
  description: word,
  hostname: section(each("running config", word)),
  "dns-resolver": section(each("running config", section(each("server search options", listOf(word))))),
  "route-rules": closed({ config: listOf(routeRule) }),
  routes: closed(each("running config", routes)),
  interfaces: z.array(z.unknown()),
  "ovs-db": section(each("external_ids other_config", z.record(z.string(), word).nullable())),
  ovn: closed({
    "bridge-mappings": listOf(open({ state: oneOf("present absent").nullable(), bridge: word }, { localnet: word })),
  }),
});

export function unreadable(config: Traced<unknown>): Refusal[] {
  const entries = config.at("interfaces").items();
  const kernel = entries.filter((entry) => entry.at("type").value !== "ovs-bridge");
  return [...validate(document, config).map(refusalFor), ...entries.flatMap((entry) => faultsOf(entry, kernel))];
}

function faultsOf(entry: Traced, all: readonly Traced[]): Refusal[] {
  const [name, type, state] = ["name", "type", "state"].map((key) => entry.text(key));
  const known = interfaceSchemas.get(type?.value ?? "");
  const isRead = (): boolean =>
    state?.value !== "unknown" && all.findLast((other) => other.at("name").value === name?.value) === entry;
  const schema = known ?? (isRead() ? interfaceSchemas.get("ethernet") : undefined);
  const findings = validate(schema ? (state?.value === "absent" ? absentInterface : schema) : anyInterface, entry);
  if (known) return findings.map(refusalFor);
  if (findings.length === 0) return [];
  const types = [...interfaceSchemas.keys()];
  const fitting = [...interfaceSchemas].find(([, other]) => validate(other, entry).length === 0)?.[0];
  if (!fitting) return findings.map(refusalFor);
  const given = type ? `NMState has no type ${type.value}` : "it has no type";
  const guess = closest(type?.value ?? "", types) === fitting ? didYouMean(type?.value ?? "", types) : undefined;
  const message = `${name?.value} is taken for an Ethernet interface, which it is not: ${given}`;
  return [{ at: entry.at("type"), message, hint: guess ?? `set type: ${fitting}` }];
}

function refusalFor({ rule, at, message, hint }: Finding): Refusal {
  const isBondOption =
    rule === "unknown-key" && at.path.at(-2) === "options" && /bond|aggreg/.test(`${at.path.at(-3)}`);
  return { rule: isBondOption ? "unknown-bond-option" : undefined, at, message, hint };
}
