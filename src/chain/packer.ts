import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import { oncePerText } from "../base/remember.ts";
import { type KubeObject, kindKey } from "../kube/object.ts";

/** Holds its object parsed, packed or both. */
export interface Packable {
  object?: KubeObject;
  packed?: string;
  /** Of its JSON, in bytes, once it is packed. */
  size: number;
  /** Its `kindKey`. */
  readonly kind: string;
}

const keptOpen = 1500;
const encoder = new TextEncoder();
/** One copy serves all the objects of a kind. */
const sameText = oncePerText((text) => text);

/** Keeps the most recently opened objects parsed, and the rest compressed to about a twentieth of that. */
export class Packer {
  /** In the order in which they were opened. */
  private readonly opened = new Set<Packable>();
  /** Objects of a kind differ in little but their names, so the first serves as the dictionary for the rest. */
  private readonly dictionaries = new Map<string, Uint8Array>();

  add(object: KubeObject): Packable {
    const entry: Packable = { object, packed: undefined, size: 0, kind: sameText(kindKey(object)) };
    this.opened.add(entry);
    this.trim();
    return entry;
  }

  open(entry: Packable): KubeObject {
    if (entry.object) return entry.object;
    entry.object = this.unpack(entry);
    // Only once the caller is done, as it may go through more objects than are kept open, and more than once.
    if (this.opened.add(entry).size === keptOpen + 1) queueMicrotask(() => this.trim());
    return entry.object;
  }

  /** Without keeping it open. */
  peek(entry: Packable): KubeObject {
    return entry.object ?? this.unpack(entry);
  }

  forget(entry: Packable): void {
    this.opened.delete(entry);
  }

  private trim(): void {
    if (this.opened.size <= keptOpen) return;
    for (const oldest of this.opened) {
      if (this.opened.size <= keptOpen / 2) return;
      if (oldest.packed === undefined) this.pack(oldest);
      oldest.object = undefined;
      this.opened.delete(oldest);
    }
  }

  // Node 24 keeps each call's chunk, and what shares its pool of Buffers, until a full collection. So chunks are small.
  private pack(entry: Packable): void {
    const text = encoder.encode(JSON.stringify(entry.object));
    const dictionary = this.dictionaries.get(entry.kind) ?? text;
    this.dictionaries.set(entry.kind, dictionary);
    entry.size = text.length;
    // As a string, because a Buffer would keep its whole chunk alive.
    entry.packed = deflateRawSync(text, { dictionary, level: 4, memLevel: 5, chunkSize: 256 }).toString("latin1");
  }

  private unpack({ packed = "", size, kind }: Packable): KubeObject {
    const text = inflateRawSync(Buffer.from(packed, "latin1"), {
      dictionary: this.dictionaries.get(kind),
      chunkSize: size + constants.Z_MIN_CHUNK,
    });
    return JSON.parse(text.toString()) as KubeObject;
  }
}
