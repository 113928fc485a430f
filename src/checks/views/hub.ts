import type { Traced } from "../../base/traced.ts";
import { type IpRange, parseCidr, parseIp, parseRange } from "../../model/address.ts";
import type { Hub, HubNodes } from "../../model/hub.ts";
import { defaultNetworks } from "../../model/network.ts";
import { cidrTexts, type InstallView, type NetworkKind } from "./install.ts";

/** What is known of a hub: from its hub file, or else from the file by which another hub builds it. */
export interface DescribedHub {
  /** Unset for a repository's only hub when it has no name. */
  readonly hub?: Hub;
  readonly builds: readonly InstallView[];
  readonly networks: Readonly<Record<NetworkKind, readonly Span[]>>;
  /** As its hub file lists them. */
  readonly usedAddresses: readonly Span[];
  readonly generalPool: readonly Span[];
  /** The hub as a cluster that another hub builds. */
  readonly self?: InstallView;
  readonly nodes?: HubNodes;
}

export interface Span {
  readonly text: Traced<string>;
  readonly range: IpRange;
}

export function viewHub(builds: readonly InstallView[], hub?: Hub, self?: InstallView): DescribedHub {
  const listed = (key: string): Traced<string>[] =>
    (hub?.networking?.at(key).items() ?? []).flatMap((item) => item.text() ?? []);
  const network = (kind: NetworkKind): Span[] => {
    const given = listed(`${kind}Network`);
    return spans(given.length > 0 || !self ? given : builtNetworks(self, kind), parseCidr);
  };
  return {
    hub,
    builds,
    networks: { machine: network("machine"), cluster: network("cluster"), service: network("service") },
    usedAddresses: spans(listed("usedAddresses"), parseIp),
    generalPool: spans(listed("loadBalancerAddresses"), parseRange),
    self,
    nodes: hub?.nodes?.value ?? (self && schedulableNodes(self)),
  };
}

export function spans(texts: readonly Traced<string>[], parse: (text: string) => IpRange | undefined): Span[] {
  return texts.flatMap((text) => {
    const range = parse(text.value);
    return range ? [{ text, range }] : [];
  });
}

function builtNetworks({ network, install, cluster }: InstallView, kind: NetworkKind): readonly Traced<string>[] {
  const given = cidrTexts(network, kind);
  return given.length > 0 || kind === "machine" ? given : [cluster.name.derive(defaultNetworks(install)[kind])];
}

/** With fewer than two workers, the control plane is schedulable too. */
function schedulableNodes({ servers, masters, installer }: InstallView): HubNodes | undefined {
  if (installer === "hosted" || masters.length === 0) return undefined;
  const workers = servers.filter((server) => server.role?.value === "worker").length;
  return { count: workers >= 2 ? workers : workers + masters.length };
}
