// The model is immutable, so what was worked out from an object holds for as long as that object lives.

/** `compute`, run once for each subject. */
export function oncePer<S extends object, R>(compute: (subject: S) => R): (subject: S) => R {
  const results = new WeakMap<S, R>();
  return (subject) => {
    const known = results.get(subject);
    if (known !== undefined || results.has(subject)) return known as R;
    const result = compute(subject);
    results.set(subject, result);
    return result;
  };
}

/** `compute`, run once while it is asked about the same subject. For a result that is too large to keep for each. */
export function onceInARow<S extends object, R>(compute: (subject: S) => R): (subject: S) => R {
  let last: { readonly subject: S; readonly result: R } | undefined;
  return (subject) => (last?.subject === subject ? last : (last = { subject, result: compute(subject) })).result;
}

/** `compute`, run at the first call. */
export function once<R>(compute: () => R): () => R {
  let known: { readonly result: R } | undefined;
  return () => (known ??= { result: compute() }).result;
}

const mostTexts = 2000;

/** `compute`, for texts that a fleet repeats. It forgets them all now and then, so that it cannot grow. */
export function oncePerText<R>(compute: (text: string) => R): (text: string) => R {
  const results = new Map<string, R>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size >= mostTexts) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}

/** The last result for each subject, which stands while the other things that it came from are the same. */
export class LastResults<S extends object, R> {
  private readonly last = new WeakMap<S, { readonly inputs: readonly unknown[]; readonly result: R }>();

  of(subject: S, inputs: readonly unknown[], compute: () => R): R {
    const known = this.last.get(subject);
    if (known && sameItems(known.inputs, inputs)) return known.result;
    const result = compute();
    this.last.set(subject, { inputs, result });
    return result;
  }
}

/** By identity, and item by item in the lists among them. */
export function sameItems(left: readonly unknown[], right: readonly unknown[]): boolean {
  const same = (one: unknown, other: unknown): boolean =>
    one === other || (Array.isArray(one) && Array.isArray(other) && sameItems(one, other));
  return left.length === right.length && left.every((item, index) => same(item, right[index]));
}
