// One thing with two holders, in one file or across the fleet. Each rule is one pass over a hash table.
import { fitted, groupBy, uniqueBy } from "../../base/collections.ts";
import { canonicalJson } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import { describeRef, refKey, refOf } from "../../kube/object.ts";
import { formatIp, type IpRange, parseIp } from "../../model/address.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import type { FleetView } from "../views/fleet.ts";
import { isLinkLocal, parseMac, type ServerView } from "../views/server.ts";

export interface Claim {
  /** Equal for claims on the same thing. */
  readonly key: string | bigint;
  readonly at: Traced<unknown>;
  readonly owner: string;
  /** What of the owner's holds it: `host w0`, `the API`. */
  readonly holder: string;
}

/** The message names both parties, so that it reads the same from either end. */
export function conflict(thing: string, first: Omit<Claim, "key">, second: Omit<Claim, "key">, hint: string): Problem {
  const one = first.owner === second.owner ? first.holder : `${first.holder} of ${first.owner}`;
  return {
    owner: second.owner,
    at: second.at,
    message: `${thing} belongs to both ${one} and ${second.holder} of ${second.owner}`,
    hint,
    related: [{ owner: first.owner, at: first.at, message: "also here" }],
  };
}

export function* conflicts<C extends Claim>(
  claims: Iterable<C>,
  thing: (claim: C) => string,
  hint: string,
): Iterable<Problem> {
  const holders = new Map<Claim["key"], C>();
  for (const claim of claims) {
    const first = holders.get(claim.key);
    if (first) yield conflict(thing(claim), first, claim, hint);
    else holders.set(claim.key, claim);
  }
}

function claimBy(server: ServerView, key: Claim["key"], at: Traced<unknown>): Claim {
  return { key, at, owner: server.owner, holder: `host ${server.hostname.value}` };
}

export const duplicateHostname: Rule = {
  name: "duplicate-hostname",
  severity: "error",
  why: "One BareMetalHost overwrites the other, or two nodes answer to one name, and the cluster stays a node short.",
  *fleet({ installs, shared }) {
    const namespaces = groupBy(shared, ({ inventory }) => `${inventory.hub?.value}/${inventory.namespace.value}`);
    const groups = [
      ...installs.flatMap(({ servers }) => [
        { servers, field: "hostname" as const },
        { servers, field: "name" as const },
      ]),
      ...[...namespaces.values()].map((all) => ({
        servers: all.flatMap(({ servers }) => servers),
        field: "name" as const,
      })),
      ...shared.map(({ servers }) => ({ servers, field: "hostname" as const })),
    ];
    for (const { servers, field } of groups.filter((group) => group.servers.length > 1)) {
      const claims = servers.map(
        (server, index): Claim => ({
          key: server[field].value,
          at: server[field],
          owner: server.owner,
          holder: `host ${index + 1}`,
        }),
      );
      yield* conflicts(claims, ({ key }) => `the name ${key}`, "give each host a name of its own");
    }
  },
};

// A server's claims are kept, since the controller runs these rules over the whole fleet at every commit.
const macClaims = oncePer((server: ServerView): Claim[] => {
  const texts = [server.bootMac, ...server.mapped.map((entry) => entry.text("macAddress"))];
  const claims = texts.flatMap((text) => {
    const mac = parseMac(text?.value);
    return text && mac ? [claimBy(server, mac, text)] : [];
  });
  return fitted(claims.length > 1 ? uniqueBy(claims, ({ key }) => String(key)) : claims);
});

export const duplicateMac: Rule = {
  name: "duplicate-mac",
  severity: "error",
  why: "A MAC names one server, so the second host fails to register, or installing it erases the first.",
  fleet: ({ servers }) =>
    conflicts(
      servers.flatMap(macClaims),
      ({ key }) => `MAC ${key}`,
      "use each server's own MAC, or list the server once",
    ),
};

interface BmcClaim extends Claim {
  readonly endpoint: string;
  readonly shown: string;
  readonly namesSystem: boolean;
}

const bmcClaims = oncePer((server: ServerView): BmcClaim[] => {
  const { bmc, bmcAddress } = server;
  if (!bmc || !bmcAddress) return [];
  const { endpoint, path, system } = bmc;
  const shown = system ? endpoint + path : endpoint;
  return [{ ...claimBy(server, endpoint + system, bmcAddress), endpoint, shown, namesSystem: system !== "" }];
});

export const duplicateBmc: Rule = {
  name: "duplicate-bmc",
  severity: "error",
  why: "Two hosts power-cycle one server, which can reboot a running node into discovery, and the other server never boots.",
  fleet({ servers }) {
    const written = servers.flatMap(bmcClaims);
    const named = written.filter(({ namesSystem }) => namesSystem);
    // An address without a system means the BMC's only one.
    const someSystem = new Map(named.length < written.length ? named.map((claim) => [claim.endpoint, claim]) : []);
    const claims = written.map((claim) => {
      const meant = claim.namesSystem ? undefined : someSystem.get(claim.endpoint);
      return meant ? { ...claim, key: meant.key, shown: meant.shown } : claim;
    });
    return conflicts(
      claims,
      ({ shown }) => `BMC ${shown}`,
      "use each server's own BMC and system, or list the server once",
    );
  },
};

export interface AddressClaim extends Claim {
  readonly ip: IpRange;
}

const ipKey = ({ family, first }: IpRange): bigint => (family === 4 ? -first : first);

export const staticAddressClaims = oncePer((server: ServerView): AddressClaim[] => {
  const reserved = (server.namedAddresses ?? []).map((ip) => ({ ip, parsed: parseIp(ip.value) }));
  const claims = [...server.addresses, ...reserved].flatMap(({ parsed: ip, ip: at }) =>
    ip && !isLinkLocal(ip) ? [{ ...claimBy(server, ipKey(ip), at), ip }] : [],
  );
  return fitted(claims.length > 1 ? uniqueBy(claims, ({ key }) => String(key)) : claims);
});

export function vipClaims({ owner, vips, network }: FleetView["installs"][number]): AddressClaim[] {
  const claims = vips.map(({ kind, text, ip }) => ({ key: ipKey(ip), at: text, owner, holder: `the ${kind}`, ip }));
  const balancer = network.vipSettings.at("loadBalancer", "type");
  // A load balancer of the user's own can serve both at one address.
  return network.userManaged || balancer?.value === "UserManaged" ? uniqueBy(claims, ({ key }) => String(key)) : claims;
}

export const duplicateAddress: Rule = {
  name: "duplicate-address",
  severity: "error",
  why: "The newer holder is refused late in its install, or both answer for the address and both go down.",
  fleet({ servers, installs }) {
    // The later claim is the one reported, and a hosted cluster's is newer than its hub's.
    const ordered = installs.toSorted((a, b) => Number(a.installer === "hosted") - Number(b.installer === "hosted"));
    const claims = [...servers.flatMap(staticAddressClaims), ...ordered.flatMap(vipClaims)];
    return conflicts(
      claims,
      ({ ip }) => `address ${formatIp(ip)}`,
      "give one of them an address that nothing else uses",
    );
  },
};

export const hostClaimedTwice: Rule = {
  name: "host-claimed-twice",
  severity: "error",
  why: "A host is bound to one cluster, so the other waits for it for ever, or takes it from the first.",
  fleet({ installs }) {
    const claims = installs.flatMap(({ claims: own, owner, cluster }) => {
      if (!own) return [];
      const inventory = `${cluster.hub?.value}/${own.inventoryNamespace}`;
      const claimed = own.hosts.filter(isPresent);
      return claimed.map(({ name, role }) => ({
        key: `${inventory}/${name.value}`,
        at: name,
        owner,
        holder: `a ${role.value}`,
      }));
    });
    return conflicts(claims, ({ at }) => `host ${at.value}`, "release it from one cluster with `state: absent` first");
  },
};

export const conflictingManifest: Rule = {
  name: "conflicting-manifest",
  severity: "error",
  why: "Two clusters want different things of one object on their hub, so one of them is blocked or they overwrite each other.",
  *fleet({ hubs }) {
    for (const { builds } of hubs) {
      const listed = builds.flatMap(({ install, owner }) =>
        install.manifests.filter(isPresent).map(({ object }) => ({ object, owner })),
      );
      const named = listed.filter(({ object }) => !refKey(refOf(object.value)).includes("{{"));
      for (const same of groupBy(named, ({ object }) => refKey(refOf(object.value))).values()) {
        if (same.length === 1) continue;
        const claims = uniqueBy(same, ({ object }) => canonicalJson(object.value)).map(({ object, owner }) => ({
          key: describeRef(refOf(object.value)),
          at: object.at("metadata", "name"),
          owner,
          holder: "a manifest",
        }));
        yield* conflicts(claims, ({ key }) => key, "give each its own name, or make the two the same");
      }
    }
  },
};
