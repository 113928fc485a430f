import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../base/errors.ts";
import { count } from "../../base/words.ts";
import type { Owner } from "../../chain/chain.ts";
import { type KubeObject, refKey, refOf } from "../../kube/object.ts";
import { emitDocuments } from "../../repo/emit.ts";
import { type NewFile, writeFiles } from "../../repo/write.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { progress } from "../terminal.ts";
import { Spool, type Spooled } from "./spool.ts";

/** As text it would stay in the pieces that it was joined from, which take ten times the memory. */
function bytesOf(objects: readonly KubeObject[]): Buffer {
  return Buffer.from(emitDocuments(objects));
}

const sharedFile = "_shared.yaml";

/** What an earlier render wrote there. Throws UserError for a file of anyone else's. */
function earlierText(folder: string, name: string): string {
  const path = join(folder, name);
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (text === "" || isRendered(name, text)) return text;
  throw new UserError(`Slipway did not write ${path}, so no file was changed; give --out a folder of its own`);
}

function isRendered(name: string, text: string): boolean {
  const isOurPolicy = /^kind: Policy\r?$/m.test(text) && /^ +copyPolicyMetadata: false\r?$/m.test(text);
  const isMarked = /^ +slipway\.dev\/owner: /m.test(text);
  return /^---\r?\napiVersion: /.test(text) && (name === sharedFile || isMarked || isOurPolicy);
}

function* oneByOne(folder: string, files: readonly (readonly [string, Spooled])[]): Iterable<NewFile> {
  // An install-config's inline secrets end up in these.
  for (const [name, part] of files) yield { location: join(folder, name), content: part.read(), mode: 0o600 };
}

/** The rendered YAML, kept until all of it is there, so that a failure prints none. */
export class Rendered {
  private readonly spool = new Spool();
  private readonly files = new Map<string, Spooled>();
  private readonly shared = new Map<string, KubeObject>();

  add({ kind, name }: Owner, objects: readonly KubeObject[], isShared = (_object: KubeObject): boolean => false): void {
    for (const object of objects.filter(isShared)) this.shared.set(refKey(refOf(object)), object);
    const own = objects.filter((object) => !isShared(object));
    // A Global Hub renders one owner for each of its hubs.
    const file = `${kind === "cluster" ? "" : `${kind}.`}${name.replaceAll("/", ".")}.yaml`;
    const earlier = this.files.get(file);
    const bytes = bytesOf(own);
    this.files.set(file, this.spool.add(earlier ? Buffer.concat([earlier.read(), bytes]) : bytes));
  }

  async print(): Promise<void> {
    process.stdout.write(bytesOf([...this.shared.values()]));
    for (const part of this.files.values()) await part.writeTo(process.stdout);
  }

  /** `isPart`: only some owners were rendered, and the others still need what they share. */
  save(folder: string, { isPart }: { readonly isPart: boolean }): void {
    const kept = isPart ? parseYaml({ path: sharedFile, text: earlierText(folder, sharedFile) }) : [];
    const earlier = kept.map(({ value }) => value as KubeObject);
    const shared = new Map([...earlier.map((object) => [refKey(refOf(object)), object] as const), ...this.shared]);
    const all = [[sharedFile, this.spool.add(bytesOf([...shared.values()]))] as const, ...this.files];
    const filled = all.filter(([, bytes]) => bytes.length > 0);
    for (const [name] of filled) earlierText(folder, name);
    mkdirSync(folder, { recursive: true });
    writeFiles(oneByOne(folder, filled));
    // A sync would go on applying the old file of a cluster that is now absent or paused.
    for (const [name, bytes] of this.files) {
      const path = join(folder, name);
      if (bytes.length > 0 || !existsSync(path) || !isRendered(name, readFileSync(path, "utf8"))) continue;
      rmSync(path);
      progress(`Removed ${path}, since nothing is rendered for it any more.`);
    }
    progress(`Wrote ${count(filled.length, "file")} to ${folder}.`);
  }
}
