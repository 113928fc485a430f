export type Meaning =
  | "name"
  | "hostname"
  | "bootMac"
  | "mac"
  | "bmc"
  | "address"
  | "serial"
  | "serviceTag"
  | "manufacturer"
  | "model"
  | "rootDisk"
  | "labels"
  | "label";

export interface Column {
  readonly heading: string;
  /** Unset for a column that is not read. */
  readonly meaning?: Meaning;
  /** It seems to hold passwords. */
  readonly secret: boolean;
}

const bmc = "(bmc|i?drac|ilo|ipmi|xcc|imm|cimc|redfish|oob|mgmt|management)\\d?";
const nic =
  "((embedded|onboard|integrated|host|server|system|bond|second|secondary|ethernet|nic|lom|eth|eno|port)\\d*)*";

/** Matched against a heading's letters and digits. A BMC's own MAC matches none, and must not: no host boots by it. */
const meanings: readonly (readonly [Meaning, RegExp])[] = [
  ["name", /^((server|node|device|machine|system)?name|server|node|host)$/],
  ["hostname", /^(hostname|fqdn)$/],
  ["bootMac", /^(boot|pxe|primary|provisioning)(nic)?mac(addr(ess)?)?$/],
  ["mac", new RegExp(`^${nic}mac(s|addr(ess(es)?)?)?\\d*$`)],
  ["bmc", new RegExp(`^${bmc}(ip(v[46])?)?(addr(ess)?|url|host(name)?)?$`)],
  ["address", /^(host|node|os|static)?(ip(v[46])?(addr(ess(es)?)?)?|address(es)?)$/],
  ["serial", /^((system|chassis)?serial(number|no|nr)?|sn)$/],
  ["serviceTag", /^(service|svc)tag$/],
  ["manufacturer", /^(manufacturer|vendor|make|brand)$/],
  ["model", /^(model|product)(name)?$/],
  ["rootDisk", /^(root|install|boot)(disk|device)$/],
  ["labels", /^labels$/],
];

const labelHeading = /^label\s*[:.]\s*/i;

export function columnOf(heading: string): Column {
  const letters = heading
    .slice(0, 200)
    .toLowerCase()
    .replace(/\(.*?\)|[^a-z\d]/g, "");
  // The words in brackets are most often a remark, but "MAC (iDRAC)" is the BMC's.
  const ofBmc =
    new RegExp(`\\(.*\\b${bmc}\\b`, "i").exec(heading.slice(0, 200)) && !new RegExp(`^${bmc}`).test(letters);
  const words = ofBmc ? `bmc${letters}` : letters;
  const meaning = labelHeading.test(heading) ? "label" : meanings.find(([, pattern]) => pattern.test(words))?.[0];
  return { heading, meaning, secret: /pass|pwd|secret|token|credential/.test(letters) };
}

/** `rack` for the heading `label:rack`, in whatever case. */
export function labelKeyOf({ heading }: Column): string {
  return heading.replace(labelHeading, "").toLowerCase();
}
