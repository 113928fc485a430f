import type { Environment } from "@marcbachmann/cel-js";

/** Functions by their CEL signatures. The library checks the arguments' types before it calls one. */
export type Functions = Readonly<Record<string, (...args: never[]) => unknown>>;

export interface Library {
  readonly types?: Readonly<Record<string, new (...args: never[]) => object>>;
  /** The qualifiers of functions such as `sets.contains`, each a constant whose type is `<name>Namespace`. */
  readonly namespaces?: readonly string[];
  readonly functions: Functions;
  readonly operators?: Functions;
}

/** An error that the server's function raises too, and for which it refuses the object. */
export class RuleFailure extends Error {}

export function orFail<T>(value: T | undefined): T {
  if (value === undefined) throw new RuleFailure();
  return value;
}

export function register(environment: Environment, library: Library): void {
  type Handler = (...args: unknown[]) => unknown;
  for (const [name, type] of Object.entries(library.types ?? {})) environment.registerType(name, type);
  for (const name of library.namespaces ?? []) {
    class Qualifier {}
    environment.registerType(`${name}Namespace`, Qualifier).registerConstant(name, `${name}Namespace`, new Qualifier());
  }
  for (const [signature, handler] of Object.entries(library.functions))
    environment.registerFunction(signature, handler as Handler);
  for (const [signature, handler] of Object.entries(library.operators ?? {}))
    environment.registerOperator(signature, handler as Handler);
}

/** The comparisons that quantities and versions share. */
export function ordering<T>(
  type: string,
  compare: (left: T, right: T) => number,
): Pick<Library, "functions" | "operators"> {
  return {
    functions: {
      [`${type}.compareTo(${type}): int`]: (left: T, right: T) => BigInt(compare(left, right)),
      [`${type}.isLessThan(${type}): bool`]: (left: T, right: T) => compare(left, right) < 0,
      [`${type}.isGreaterThan(${type}): bool`]: (left: T, right: T) => compare(left, right) > 0,
    },
    operators: { [`${type} == ${type}`]: (left: T, right: T) => compare(left, right) === 0 },
  };
}
