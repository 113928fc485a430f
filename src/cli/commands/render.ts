import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { limitsOfManifests, renderManifests } from "../../backends/manifests/index.ts";
import { UserError } from "../../base/errors.ts";
import { count, printable } from "../../base/words.ts";
import type { Owner } from "../../chain/chain.ts";
import { ownerLabel } from "../../chain/marks.ts";
import { chooseHub } from "../../hub/choose.ts";
import { brokenOf, jobsOf, onlyNamed, requireKnown } from "../../hub/jobs.ts";
import { type KubeObject, refKey, refOf } from "../../kube/object.ts";
import type { Fleet } from "../../model/fleet.ts";
import { emitDocuments } from "../../repo/emit.ts";
import type { Invocation } from "../invocation.ts";
import { printFindings } from "../output/refusals.ts";
import { progress } from "../terminal.ts";
import { openFleet } from "../workspace.ts";

/** The rendered YAML, kept as text until all of it is there, so that a failure prints none. */
class Output {
  private readonly files = new Map<string, string>();
  private readonly shared = new Map<string, KubeObject>();

  add({ kind, name }: Owner, objects: readonly KubeObject[], isShared: (object: KubeObject) => boolean): void {
    for (const object of objects.filter(isShared)) this.shared.set(refKey(refOf(object)), object);
    const own = objects.filter((object) => !isShared(object));
    if (own.length > 0)
      this.files.set(kind === "cluster" ? `${name}.yaml` : `${kind}.${name}.yaml`, emitDocuments(own));
  }

  write(folder: string | undefined): void {
    const files = [
      ...(this.shared.size > 0 ? [["_shared.yaml", emitDocuments([...this.shared.values()])] as const] : []),
      ...this.files,
    ];
    for (const [index, [name, text]] of files.entries()) {
      if (folder === undefined) process.stdout.write(index === 0 || text.startsWith("---") ? text : `---\n${text}`);
      else {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        // An install-config's inline secrets end up in these.
        writeFileSync(join(folder, name), text, { mode: 0o600 });
      }
    }
    if (folder !== undefined) progress(`Wrote ${count(files.length, "file")} to ${folder}.`);
  }
}

export async function run(invocation: Invocation): Promise<number> {
  const fleet = openFleet(invocation);
  const output = new Output();
  const code = manifests(fleet, hubOf(fleet, invocation), invocation.operands, output);
  output.write(invocation.text("out"));
  return code;
}

function hubOf(fleet: Fleet, invocation: Invocation): string | undefined {
  const named = fleet.clusters.find(({ name, hub }) => hub && invocation.operands.includes(name.value));
  return chooseHub(fleet, invocation.text("hub") ?? named?.hub?.value);
}

const mostNotes = 40;

function printNotes(notes: readonly string[]): void {
  for (const note of notes.slice(0, mostNotes)) progress(`note: ${printable(note)}`);
  if (notes.length > mostNotes)
    progress(`note: and ${notes.length - mostNotes} more; render one cluster to see all of its own`);
}

function manifests(fleet: Fleet, hub: string | undefined, names: readonly string[], output: Output): number {
  const jobs = jobsOf(fleet, hub);
  requireKnown(names, jobs, hub);
  const broken = brokenOf(fleet, hub).filter(({ name }) => names.length === 0 || names.includes(name));
  const notes = [limitsOfManifests];
  const refusals: string[] = [];
  for (const { owner, chain } of onlyNamed(jobs, names)) {
    try {
      const rendered = chain ? renderManifests(chain()) : { objects: [], notes: [] };
      output.add(owner, rendered.objects, (object) => object.metadata.labels?.[ownerLabel] === undefined);
      notes.push(...rendered.notes);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusals.push(error.message);
    }
  }
  printNotes(notes);
  printFindings(broken.flatMap(({ findings }) => findings));
  for (const refusal of refusals) progress(`error: ${printable(refusal)}`);
  return broken.length + refusals.length > 0 ? 1 : 0;
}
