import type { SemVer } from "semver";
import parse from "semver/functions/parse.js";
import { type Library, ordering, orFail } from "./library.ts";

const billion = 10n ** 9n;
const decimalExponents: Readonly<Record<string, number>> = {
  n: -9,
  u: -6,
  m: -3,
  k: 3,
  M: 6,
  G: 9,
  T: 12,
  P: 15,
  E: 18,
};

/** In billionths, the finest that Kubernetes keeps. */
class Quantity {
  constructor(readonly nanos: bigint) {}

  get whole(): bigint | undefined {
    const whole = this.nanos / billion;
    return this.nanos % billion === 0n && BigInt.asIntN(64, whole) === whole ? whole : undefined;
  }
}

function quantityOf(text: string): Quantity | undefined {
  const match = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d{1,3}))?$/.exec(text);
  if (!match || text === "") return undefined;
  const [, sign, whole = "", fraction = "", binary, decimal = "", exponent = "0"] = match;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(binary ? "KMGTPE".indexOf(binary) + 1 : 0);
  const power = BigInt(9 + (decimalExponents[decimal] ?? Number(exponent)) - fraction.length);
  const nanos = power >= 0n ? digits * 10n ** power : (digits + 10n ** -power - 1n) / 10n ** -power;
  return new Quantity(sign === "-" ? -nanos : nanos);
}

const byAmount = ordering<Quantity>("Quantity", (left, right) => Math.sign(Number(left.nanos - right.nanos)));

export const quantities: Library = {
  types: { Quantity },
  operators: byAmount.operators,
  functions: {
    ...byAmount.functions,
    "isQuantity(string): bool": (text: string) => quantityOf(text) !== undefined,
    "quantity(string): Quantity": (text: string) => orFail(quantityOf(text)),
    "sign(Quantity): int": ({ nanos }: Quantity) => BigInt(Math.sign(Number(nanos))),
    "Quantity.isInteger(): bool": ({ whole }: Quantity) => whole !== undefined,
    "Quantity.asInteger(): int": ({ whole }: Quantity) => orFail(whole),
    "Quantity.asApproximateFloat(): double": ({ nanos }: Quantity) => Number(nanos) / 1e9,
    "Quantity.add(Quantity): Quantity": (left: Quantity, right: Quantity) => new Quantity(left.nanos + right.nanos),
    "Quantity.sub(Quantity): Quantity": (left: Quantity, right: Quantity) => new Quantity(left.nanos - right.nanos),
    "Quantity.add(int): Quantity": (left: Quantity, right: bigint) => new Quantity(left.nanos + right * billion),
    "Quantity.sub(int): Quantity": (left: Quantity, right: bigint) => new Quantity(left.nanos - right * billion),
  },
};

class Version {
  constructor(readonly parsed: SemVer) {}
}

function versionOf(text: string): Version | undefined {
  const parsed = /^\d\S*$/.test(text) ? parse(text) : null;
  return parsed ? new Version(parsed) : undefined;
}

const byPrecedence = ordering<Version>("Version", (left, right) => left.parsed.compare(right.parsed));

export const versions: Library = {
  types: { Version },
  operators: byPrecedence.operators,
  functions: {
    ...byPrecedence.functions,
    "isSemver(string): bool": (text: string) => versionOf(text) !== undefined,
    "semver(string): Version": (text: string) => orFail(versionOf(text)),
    "Version.major(): int": ({ parsed }: Version) => BigInt(parsed.major),
    "Version.minor(): int": ({ parsed }: Version) => BigInt(parsed.minor),
    "Version.patch(): int": ({ parsed }: Version) => BigInt(parsed.patch),
  },
};
