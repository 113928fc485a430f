const binary = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const decimal = ["", "k", "M", "G", "T", "P", "E"];

/**
 * A Kubernetes quantity as Go writes it back: in the largest unit of its own kind that gives a whole number.
 * Undefined unless it is a whole number of bytes, written with one of those units.
 */
export function canonicalQuantity(text: string): string | undefined {
  const [, whole, fraction = "", unit = ""] = /^(\d+)(?:\.(\d+))?([A-Za-z]*)$/.exec(text) ?? [];
  const units = unit.endsWith("i") ? binary : decimal;
  if (whole === undefined || !units.includes(unit)) return undefined;
  const step = units === binary ? 1024n : 1000n;
  const scaled = BigInt(whole + fraction) * step ** BigInt(units.indexOf(unit));
  const divisor = 10n ** BigInt(fraction.length);
  if (scaled === 0n || scaled % divisor !== 0n) return undefined;
  const bytes = scaled / divisor;
  const power = units.findLastIndex((_, index) => bytes % step ** BigInt(index) === 0n);
  return `${bytes / step ** BigInt(power)}${units[power]}`;
}
