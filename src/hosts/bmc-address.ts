export interface BmcLocation {
  /** `https://192.0.2.10`. */
  readonly origin: string;
  readonly systemPath: string;
  readonly manufacturer?: string;
  readonly virtualMedia: boolean;
}

export function isDell(manufacturer = ""): boolean {
  return /\b(dell|poweredge|idrac)/i.test(manufacturer);
}

/** The address that Metal3 wants. It forbids the generic schemes for Dell. */
export function metal3Address({ origin, systemPath, manufacturer, virtualMedia }: BmcLocation): string {
  const [media, network] = isDell(manufacturer)
    ? ["idrac-virtualmedia", "idrac-redfish"]
    : ["redfish-virtualmedia", "redfish"];
  const { protocol, host } = new URL(origin);
  return `${virtualMedia ? media : network}${protocol === "http:" ? "+http" : ""}://${host}${systemPath}`;
}

/** A BMC's host and port, and the system's path if the address has one. The scheme makes no other server. */
export function splitBmcAddress(address: string): { endpoint: string; path: string } {
  const [, endpoint = "", path = ""] = /^(?:[\w+-]+:\/\/)?([^/]*)(.*)$/s.exec(address.trim()) ?? [];
  return { endpoint: endpoint.toLowerCase().replace(/:(443|80|623)$/, ""), path: path.replace(/\/+$/, "") };
}

/** An address without a path stands for the BMC's only system. */
export function sameSystem(left: string, right: string): boolean {
  const [a, b] = [splitBmcAddress(left), splitBmcAddress(right)];
  return a.endpoint === b.endpoint && (a.path === b.path || !a.path || !b.path);
}
