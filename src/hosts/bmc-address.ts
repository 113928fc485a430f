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
