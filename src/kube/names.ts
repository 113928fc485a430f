// What Kubernetes takes for a name, a label's key and a label's value.

const label = "[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?";
/** Kubernetes, unlike DNS, sets no limit for each part of a longer name. */
const part = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const value = "[A-Za-z0-9]([\\w.-]{0,61}[A-Za-z0-9])?";

export const dnsLabelPattern = new RegExp(`^${label}$`);
export const labelValuePattern = new RegExp(`^(${value})?$`);
const subdomain = new RegExp(`^${part}(\\.${part})*$`);
const dnsName = new RegExp(`^${label}(\\.${label})*$`, "i");
const qualifiedName = new RegExp(`^(${part}(\\.${part})*/)?${value}$`);

export function isDnsLabel(text: string): boolean {
  return dnsLabelPattern.test(text);
}

export function isDnsSubdomain(text: string): boolean {
  return text.length <= 253 && subdomain.test(text);
}

/** As DNS itself has it, in either case. */
export function isDnsName(text: string): boolean {
  return text.length <= 253 && dnsName.test(text);
}

export function isLabelValue(text: string): boolean {
  return labelValuePattern.test(text);
}

/** The key of a label or an annotation: a name, with an optional DNS prefix. */
export const isQualifiedName = (text: string): boolean =>
  text.length <= 253 + 1 + 63 && text.indexOf("/") <= 253 && qualifiedName.test(text);

/** Where HyperShift puts the control plane of a HostedCluster. */
export function controlPlaneNamespaceOf({ namespace, name }: { namespace?: string; name: string }): string {
  return `${namespace}-${name.replaceAll(".", "-")}`;
}
