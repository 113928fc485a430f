import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { KubeObject } from "../kube/object.ts";

/** Holds its object parsed, packed or both. */
export interface Packable {
  object?: KubeObject;
  packed?: string;
  readonly kind: string;
}

const keptOpen = 3000;

/** Keeps the most recently opened objects parsed, and the rest compressed to about a twentieth of that. */
export class Packer {
  /** In the order in which they were opened. */
  private readonly opened = new Set<Packable>();
  /** Objects of a kind differ in little but their names, so the first serves as the dictionary for the rest. */
  private readonly dictionaries = new Map<string, Buffer>();

  add(object: KubeObject): Packable {
    const entry: Packable = { object, packed: undefined, kind: object.kind };
    this.use(entry);
    return entry;
  }

  open(entry: Packable): KubeObject {
    const object = entry.object ?? this.unpack(entry);
    entry.object = object;
    this.use(entry);
    return object;
  }

  forget(entry: Packable): void {
    this.opened.delete(entry);
  }

  private use(entry: Packable): void {
    if (this.opened.has(entry)) return;
    this.opened.add(entry);
    if (this.opened.size <= keptOpen) return;
    for (const oldest of this.opened) {
      if (this.opened.size <= keptOpen / 2) return;
      oldest.packed ??= this.pack(oldest);
      oldest.object = undefined;
      this.opened.delete(oldest);
    }
  }

  private pack({ object, kind }: Packable): string {
    const text = Buffer.from(JSON.stringify(object));
    const dictionary = this.dictionaries.get(kind) ?? text;
    this.dictionaries.set(kind, dictionary);
    // As a string, because a Buffer would keep its whole chunk alive.
    return deflateRawSync(text, { dictionary, level: 1, memLevel: 5, chunkSize: 2048 }).toString("latin1");
  }

  private unpack({ packed = "", kind }: Packable): KubeObject {
    const text = inflateRawSync(Buffer.from(packed, "latin1"), {
      dictionary: this.dictionaries.get(kind),
      chunkSize: 4000,
    });
    return JSON.parse(text.toString()) as KubeObject;
  }
}
