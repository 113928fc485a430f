import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { count } from "../../base/words.ts";
import type { Owner } from "../../chain/chain.ts";
import { type KubeObject, refKey, refOf } from "../../kube/object.ts";
import { emitDocuments } from "../../repo/emit.ts";
import { progress } from "../terminal.ts";

/** As text it would stay in the pieces that it was joined from, which take ten times the memory. */
function bytesOf(objects: readonly KubeObject[]): Buffer {
  return Buffer.from(emitDocuments(objects));
}

/** The rendered YAML, kept as bytes until all of it is there, so that a failure prints none. */
export class Rendered {
  private readonly files = new Map<string, Buffer>();
  private readonly shared = new Map<string, KubeObject>();

  add({ kind, name }: Owner, objects: readonly KubeObject[], isShared = (_object: KubeObject): boolean => false): void {
    for (const object of objects.filter(isShared)) this.shared.set(refKey(refOf(object)), object);
    const own = objects.filter((object) => !isShared(object));
    if (own.length === 0) return;
    // A Global Hub renders one owner for each of its hubs.
    const file = `${kind === "cluster" ? "" : `${kind}.`}${name.replaceAll("/", ".")}.yaml`;
    const [earlier, bytes] = [this.files.get(file), bytesOf(own)];
    this.files.set(file, earlier ? Buffer.concat([earlier, bytes]) : bytes);
  }

  write(folder: string | undefined): void {
    const files = [
      ...(this.shared.size > 0 ? [["_shared.yaml", bytesOf([...this.shared.values()])] as const] : []),
      ...this.files,
    ];
    if (folder !== undefined) mkdirSync(folder, { recursive: true });
    for (const [name, bytes] of files) {
      if (folder === undefined) process.stdout.write(bytes);
      else {
        // An install-config's inline secrets end up in these.
        writeFileSync(join(folder, name), bytes, { mode: 0o600 });
      }
    }
    if (folder !== undefined) progress(`Wrote ${count(files.length, "file")} to ${folder}.`);
  }
}
