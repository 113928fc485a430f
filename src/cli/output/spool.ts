// Keeps output until all of it is there. A full hub's Policies take over 150 MB, so most of that waits in a file.
import { randomUUID } from "node:crypto";
import { openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Spooled {
  readonly length: number;
  read(): Buffer;
}

export class Spool {
  private file: number | undefined;
  private inFile = 0;

  /** `room` is how many bytes stay in memory. */
  constructor(private room = 16_000_000) {}

  add(bytes: Buffer): Spooled {
    this.room -= bytes.length;
    return (this.room < 0 && this.write(bytes)) || inMemory(bytes);
  }

  /** Undefined where the folder for temporary files is read-only or full, as it can be in a pod. */
  private write(bytes: Buffer): Spooled | undefined {
    const { length } = bytes;
    const start = this.inFile;
    try {
      this.file ??= namelessFile();
      if (writeSync(this.file, bytes, 0, length, start) < length) return undefined;
    } catch {
      return undefined;
    }
    this.inFile += length;
    return inFile(this.file, start, length);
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
  return { length: bytes.length, read: () => bytes };
}

function inFile(file: number, start: number, length: number): Spooled {
  return {
    length,
    read() {
      const bytes = Buffer.allocUnsafe(length);
      if (readSync(file, bytes, 0, length, start) < length) throw new Error("a temporary file was cut short");
      return bytes;
    },
  };
}
