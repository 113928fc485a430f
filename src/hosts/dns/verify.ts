import { Resolver } from "node:dns/promises";
import { groupBy, mapConcurrently } from "../../base/collections.ts";
import { UsageError, UserError } from "../../base/errors.ts";
import { formatIp, parseIp } from "../../model/address.ts";
import type { DnsRecord } from "../../model/dns.ts";

export type Verification = {
  readonly name: string;
  readonly type: DnsRecord["type"];
  readonly result: "ok" | "missing" | "wrong" | "unanswered";
  readonly expected: readonly string[];
  readonly found: readonly string[];
};

const questionsAtOnce = 32;
/** dnsmasq refuses a name that it does not know when it has no upstream server. */
const noSuchRecord = ["ENOTFOUND", "ENODATA", "EREFUSED"];

/** Asks for every record. `server` is an address with an optional port; without it, the system's resolver is asked. */
export async function verifyRecords(records: readonly DnsRecord[], server?: string): Promise<Verification[]> {
  const resolver = resolverAt(server);
  const sets = [...groupBy(records, ({ name, type }) => `${name} ${type}`).values()];
  let answered = 0;
  let unanswered = 0;
  const results = await mapConcurrently(sets, questionsAtOnce, async (set): Promise<Verification[]> => {
    const [first] = set;
    if (!first || (answered === 0 && unanswered >= questionsAtOnce)) return [];
    const expected = set.map(({ value }) => value).sort();
    const found = await ask(resolver, first);
    if (found) answered++;
    else unanswered++;
    return [
      { name: first.name, type: first.type, result: verdict(first, expected, found), expected, found: found ?? [] },
    ];
  });
  if (answered === 0 && unanswered > 0) {
    throw new UserError(
      `the resolver at ${resolver.getServers().join(", ")} gave no answer; name another with --resolver`,
    );
  }
  return results.flat();
}

/** The wildcards directly under these domains. The assisted service asks for this very name, and wants no answer. */
export async function strayWildcards(domains: readonly string[], server?: string): Promise<Verification[]> {
  const resolver = resolverAt(server);
  const questions = domains.flatMap((domain) => (["A", "AAAA"] as const).map((type) => ({ domain, type })));
  const results = await mapConcurrently(
    questions,
    questionsAtOnce,
    async ({ domain, type }): Promise<Verification[]> => {
      const found = (await ask(resolver, { name: `validateNoWildcardDNS.${domain}`, type })) ?? [];
      return found.length > 0 ? [{ name: `*.${domain}`, type, result: "wrong", expected: [], found }] : [];
    },
  );
  return results.flat();
}

function resolverAt(server: string | undefined): Resolver {
  const resolver = new Resolver({ timeout: 2000, tries: 2 });
  if (server === undefined) return resolver;
  const [, bracketed, plain, port = "53"] = /^(?:\[(.+)\]|([^:]+))(?::(\d{1,5}))?$/.exec(server) ?? [];
  const valid = parseIp(server) || (parseIp(bracketed ?? plain ?? "") && Number(port) > 0 && Number(port) < 65_536);
  if (!valid)
    throw new UsageError("--resolver takes an IP address and, if need be, a port: 192.0.2.53 or [2001:db8::53]:5353");
  resolver.setServers([server]);
  return resolver;
}

/** Undefined when the resolver failed or was silent, which says nothing about the record. */
async function ask(
  resolver: Resolver,
  { name, type }: Pick<DnsRecord, "name" | "type">,
): Promise<string[] | undefined> {
  try {
    // Only a wildcard can answer for a name that nobody would enter by itself.
    const answers = (await resolver.resolve(name.replace(/^\*/, "slipway-wildcard-test"), type)) as string[];
    return answers.map(canonical).sort();
  } catch (error) {
    return noSuchRecord.includes((error as NodeJS.ErrnoException).code ?? "") ? [] : undefined;
  }
}

function canonical(answer: string): string {
  const ip = parseIp(answer);
  return ip ? formatIp(ip) : answer.toLowerCase().replace(/\.$/, "");
}

function verdict({ type }: DnsRecord, expected: readonly string[], found?: readonly string[]): Verification["result"] {
  if (!found) return "unanswered";
  if (found.length === 0) return "missing";
  // A stale address beside the right one takes half the traffic. A second name for an address does no harm.
  const complete = expected.every((value) => found.includes(value));
  return complete && (type === "PTR" || found.every((value) => expected.includes(value))) ? "ok" : "wrong";
}
