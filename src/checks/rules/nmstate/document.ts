// NMState's verdict on a document, as the assisted service asks for it: to generate NetworkManager's files offline.
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { ovnRefusals } from "./bridges.ts";
import { dnsRefusals } from "./dns.ts";
import { interfaceRefusals } from "./interfaces.ts";
import { type Links, linksOf } from "./links.ts";
import { type Refusal, refusal } from "./refusal.ts";
import { routeRefusals } from "./routes.ts";
import { unreadable } from "./schema.ts";
import { stackingRefusals } from "./stacking.ts";

/** Those of the first stage that has any, since each stage rests on the ones before it. */
export function refusalsOf(config: Traced<unknown>, { isAppliedOnHost = false } = {}): Refusal[] {
  const faults = unreadable(config);
  if (faults.length > 0) return faults;
  const links = linksOf(config);
  const stages: (() => Iterable<Refusal>)[] = [
    () => stackingRefusals(links),
    () => links.all.flatMap((link) => [...interfaceRefusals(links, link)]),
    () => [...routeRefusals(config, links), ...ovnRefusals(config, links)],
    () => [...dnsRefusals(config, links)].filter(({ rule }) => !isAppliedOnHost || rule !== "unusable-dns-server"),
    () => (isAppliedOnHost ? [] : offlineRefusals(config, links)),
  ];
  for (const stage of stages) {
    const found = [...stage()];
    if (found.length > 0) return found;
  }
  return [];
}

function* offlineRefusals(config: Traced<unknown>, { all }: Links): Iterable<Refusal> {
  for (const dispatch of all.flatMap(({ entry }) => entry.at("dispatch").given() ?? []))
    yield refusal(keyOf(dispatch), "a discovery image cannot hold dispatch scripts", "put them in a MachineConfig");
  // The assisted service's own rule: NMState must give it at least one file. Routes and rules give the loopback one.
  const hasRoutes = ["routes", "route-rules"].some((key) =>
    config
      .at(key, "config")
      .items()
      .some((entry) => !entry.at("state").given()),
  );
  if (!hasRoutes && all.every(({ state, isImplied }) => isImplied || state === "absent"))
    yield refusal(keyOf(config.at("interfaces")), "the config sets up no interface", "list one, or remove the config");
}
