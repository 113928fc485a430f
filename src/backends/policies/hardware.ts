// A template cannot parse an address, so it knows a server by patterns that match every spelling of its MAC and BMC.
import { type Hardware, macDigits } from "../../chain/known-servers.ts";
import { parseIp } from "../../model/address.ts";
import { parseBmcAddress } from "../../model/bmc-address.ts";

/** `mac` is sought in JSON, and `bmc` must match an address after its scheme. Both are for text in lower case. */
export function hardwarePatterns({ mac, bmc }: Hardware): Hardware {
  const address = parseBmcAddress(bmc?.trim() ?? "");
  const system = address?.system ? verbatim(address.system).replaceAll("/", "/+") : "/.*";
  return {
    mac: mac && macDigits(mac).match(/../g)?.join("\\W?"),
    bmc: address && `${endpointPattern(address.endpoint)}(/+redfish/+v1(/+systems)?)?(${system})?`,
  };
}

function endpointPattern(endpoint: string): string {
  const [, host = "", port] = /^(\[.*\]|[^:]*)(?::(\d+))?$/.exec(endpoint) ?? [];
  const ip = host.startsWith("[") ? parseIp(host.slice(1, -1)) : undefined;
  return `${ip ? ipv6Pattern(ip.first) : verbatim(host)}${port ? `:${port}` : "(:(443|80|623))?"}`;
}

/** In full, or with `::` for any one run of zeros. */
function ipv6Pattern(address: bigint): string {
  const digits = address.toString(16).padStart(32, "0").match(/.{4}/g) ?? [];
  const groups = digits.map((group) => (group === "0000" ? "0+" : `0*${group.replace(/^0+/, "")}`));
  const full = groups.join(":");
  const runs = [...full.matchAll(/:?(?<![^:])0\+(:0\+)*:?/g)];
  const shortened = runs.map(
    ({ 0: run, index }) => `${full.slice(0, index)}[0:]*::[0:]*${full.slice(index + run.length)}`,
  );
  return `\\[(${[full, ...shortened].join("|")})\\]`;
}

function verbatim(text: string): string {
  return text.replace(/[.*+?^$|\\()[\]{}]/g, "\\$&");
}
