// How servers are found and ranked.
import { oncePer } from "../../base/remember.ts";
import type { ShownHost } from "../api.ts";
import { labelTexts, matcher, searchable } from "./text.ts";

const identityOf = oncePer(({ name, bootMac, bmc, addresses, hardware }: ShownHost): string =>
  searchable([name, bootMac, bmc, hardware.serial, ...addresses]),
);

const allOf = oncePer((host: ShownHost): string => {
  const { cluster, inventory, role, state, message, hardware, labels } = host;
  return (
    identityOf(host) + searchable([cluster, inventory, role, state, message, hardware.model, ...labelTexts(labels)])
  );
});

/** By what tells one server from all others. */
export function identified(hosts: readonly ShownHost[], search: string): ShownHost[] {
  const matches = matcher(search);
  return hosts.filter((host) => matches(identityOf(host)));
}

export function searched(hosts: readonly ShownHost[], search: string | null): ShownHost[] {
  const matches = matcher(search);
  return hosts.filter((host) => matches(allOf(host)));
}

export function errorsFirst(hosts: readonly ShownHost[]): ShownHost[] {
  return hosts.toSorted((a, b) => Number(b.state === "error") - Number(a.state === "error"));
}
