// Keeps output until all of it is there. A full hub's Policies take over 150 MB, so most of that waits in a file.
import { randomUUID } from "node:crypto";
import { openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Writable } from "node:stream";

export interface Spooled {
  readonly length: number;
  /** The bytes last until the next part is read. */
  read(): Buffer;
  /** It is done when the next part may be read. The stream reports its own errors. */
  writeTo(stream: Writable): Promise<void>;
}

export class Spool {
  private file: number | undefined;
  private size = 0;
  /** One for every read, since V8 would let 100 MB of them pile up. */
  private buffer = Buffer.alloc(0);

  /** `room` is how many bytes stay in memory. */
  constructor(private room = 16_000_000) {}

  add(bytes: Buffer): Spooled {
    this.room -= bytes.length;
    return (this.room < 0 && this.write(bytes)) || inMemory(bytes);
  }

  /** Undefined where the folder for temporary files is read-only or full, as it can be in a pod. */
  private write(bytes: Buffer): Spooled | undefined {
    const { length } = bytes;
    const start = this.size;
    try {
      this.file ??= namelessFile();
      if (writeSync(this.file, bytes, 0, length, start) < length) return undefined;
    } catch {
      return undefined;
    }
    this.size += length;
    return this.inFile(this.file, start, length);
  }

  private inFile(file: number, start: number, length: number): Spooled {
    const read = (): Buffer => {
      if (this.buffer.length < length) this.buffer = Buffer.alloc(length);
      if (readSync(file, this.buffer, 0, length, start) < length) throw new Error("a temporary file was cut short");
      return this.buffer.subarray(0, length);
    };
    return { length, read, writeTo: (stream) => new Promise((done) => stream.write(read(), () => done())) };
  }
}

/** Nobody else can open it, and it goes with this process however that ends. */
function namelessFile(): number {
  const path = join(tmpdir(), `slipway-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}

function inMemory(bytes: Buffer): Spooled {
  return { length: bytes.length, read: () => bytes, writeTo: async (stream) => void stream.write(bytes) };
}
