import {
  child,
  isList,
  isMap,
  type Json,
  type JsonObject,
  type Key,
  mapItems,
  mapValues,
  mergeJson,
  type Path,
  valueAt,
} from "./json.ts";
import type { Place } from "./place.ts";

type Locate = (path: Path) => Place;

/** A value that can say where any part of it was written, however it was merged or rearranged since. */
export class Traced<T = Json | undefined> {
  // A fleet holds millions of these, so a part points at its whole, and needs no function of its own.
  readonly #whole: Locate | Traced<unknown>;
  /** Most often one key, which then needs no list. */
  readonly #path: Path | Key | undefined;

  /** `whole` locates the value's parts, or is a traced value in which this one lies at `path`. */
  constructor(
    readonly value: T,
    whole: Locate | Traced<unknown>,
    path?: Path | Key,
  ) {
    this.#whole = whole;
    this.#path = typeof path === "object" && path.length === 1 ? path[0] : path;
  }

  /** A value that has the same shape as the text at `place`. */
  static from<T>(value: T, place: Place): Traced<T> {
    return new Traced(value, (path) => (path.length === 0 ? place : { ...place, path: [...place.path, ...path] }));
  }

  locate(path: Path): Place {
    const within =
      this.#path === undefined ? path : (typeof this.#path === "object" ? this.#path : [this.#path]).concat(path);
    return typeof this.#whole === "function" ? this.#whole(within) : this.#whole.locate(within);
  }

  get place(): Place {
    return this.locate([]);
  }

  /** The part at `path`. A missing part has the value undefined, and its nearest ancestor's position. */
  at(...path: Path): Traced {
    return new Traced(valueAt(this.value, path), this, path);
  }

  private part(key: Key): Traced {
    return new Traced(child(this.value, key), this, key);
  }

  /** As `at`, keeping the type of a validated value. */
  get<K extends keyof NonNullable<T> & string>(key: K): Traced<NonNullable<T>[K] | Extract<T, undefined>> {
    return this.part(key) as Traced<NonNullable<T>[K] | Extract<T, undefined>>;
  }

  /** The part at `path`, if it is a string. */
  text(...path: Path): Traced<string> | undefined {
    const part = valueAt(this.value, path);
    return typeof part === "string" ? new Traced(part, this, path) : undefined;
  }

  /** The part at `path`, if it is a map. */
  map(...path: Path): Traced<JsonObject> | undefined {
    const part = valueAt(this.value, path);
    return isMap(part) ? new Traced(part, this, path) : undefined;
  }

  /** Itself, unless its value is missing or null. */
  given(): Traced<NonNullable<T>> | undefined {
    return this.value === undefined || this.value === null ? undefined : (this as Traced<NonNullable<T>>);
  }

  /** A list's items; none for anything else. */
  items(): Traced<ItemOf<T>>[] {
    return isList(this.value) ? this.value.map((_, index) => this.part(index) as Traced<ItemOf<T>>) : [];
  }

  /** A map's entries; none for anything else. */
  entries(): [string, Traced<EntryOf<T>>][] {
    return isMap(this.value) ? Object.keys(this.value).map((key) => [key, this.part(key) as Traced<EntryOf<T>>]) : [];
  }

  /** Another value, all of which comes from this one's position. */
  derive<U>(value: U): Traced<U> {
    return new Traced(value, () => this.place);
  }

  /** Another value of the same shape, such as this one after validation or with keys left out. */
  with<U>(value: U): Traced<U> {
    return new Traced(value, this.#whole, this.#path);
  }
}

type ItemOf<T> = NonNullable<T> extends readonly (infer Item)[] ? Item : Json;
type EntryOf<T> = Json extends T ? Json : NonNullable<T> extends Readonly<Record<string, infer Entry>> ? Entry : Json;

/**
 * Builds one traced value from maps and lists with traced values inside. Undefined entries are left out,
 * and the untraced parts take the position of `origin`. Class instances are kept as leaves.
 */
export function compose<T = JsonObject>(origin: Traced<unknown>, shape: unknown): Traced<T> {
  return new Traced(untrace(shape) as T, (path) => locateIn(shape, path) ?? origin.place);
}

function untrace(shape: unknown): unknown {
  if (typeof shape !== "object" || shape === null) return shape;
  if (shape instanceof Traced) return shape.value;
  if (Array.isArray(shape)) return mapItems(shape, untrace);
  return isMap(shape) ? mapValues(shape, untrace) : shape;
}

function locateIn(shape: unknown, path: Path): Place | undefined {
  let current = shape;
  for (const [depth, key] of path.entries()) {
    if (current instanceof Traced) return current.locate(path.slice(depth));
    current = child(current, key);
  }
  return firstPlaceIn(current);
}

function firstPlaceIn(shape: unknown): Place | undefined {
  if (shape instanceof Traced) return shape.place;
  const parts: readonly unknown[] = isList(shape) ? shape : isMap(shape) ? Object.values(shape) : [];
  for (const part of parts) {
    const place = firstPlaceIn(part);
    if (place) return place;
  }
  return undefined;
}

/**
 * Lays `over` on `under`: maps merge key by key, anything else is replaced, and null is kept as a value.
 * A key that neither has is located in whichever reaches further along its path, `over` on a tie.
 */
export function overlay<T>(under: Traced<T>, over: Traced<unknown> | undefined): Traced<T> {
  if (over?.value === undefined) return under;
  return new Traced(mergeJson(under.value, over.value) as T, (path) =>
    (comesFromUnder(under.value, over.value, path) ? under : over).locate(path),
  );
}

function comesFromUnder(under: unknown, over: unknown, path: Path): boolean {
  const key: Key | undefined = path[0];
  if (over === undefined) return under !== undefined;
  if (key === undefined || !isMap(under) || !isMap(over)) return false;
  return comesFromUnder(child(under, key), child(over, key), path.slice(1));
}
