import { limitsOfManifests, renderManifests } from "../../backends/manifests/index.ts";
import { UsageError, UserError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";
import type { Chain } from "../../chain/chain.ts";
import { ownerLabel } from "../../chain/marks.ts";
import { chooseHub } from "../../hub/choose.ts";
import { brokenOf, jobsOf, onlyNamed, requireKnown } from "../../hub/jobs.ts";
import { refKey, refOf } from "../../kube/object.ts";
import type { Broken, Fleet } from "../../model/fleet.ts";
import type { Invocation } from "../invocation.ts";
import { printFindings } from "../output/refusals.ts";
import { Rendered } from "../output/rendered.ts";
import { progress } from "../terminal.ts";
import { openFleet } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const fleet = openFleet(invocation);
  const output = new Rendered();
  const hub = hubOf(fleet, invocation);
  const shard = invocation.text("shard");
  const asPolicies = invocation.text("as") === "policies";
  if (shard !== undefined && !asPolicies) throw new UsageError("--shard goes with --as policies");
  const code = asPolicies
    ? await policies(fleet, hub, invocation.operands, shard, output)
    : manifests(fleet, hub, invocation.operands, output);
  output.write(invocation.text("out"));
  return code;
}

function hubOf(fleet: Fleet, invocation: Invocation): string | undefined {
  const named = fleet.clusters.find(({ name, hub }) => hub && invocation.operands.includes(name.value));
  const parentOf = (hub: string | undefined): string | undefined =>
    fleet.hubs.find(({ name }) => name.value === hub)?.parent?.value;
  const renderer = (hub: string | undefined): string | undefined =>
    (invocation.text("as") === "policies" && parentOf(hub)) || hub;
  const requested = invocation.text("hub");
  return requested === undefined ? renderer(chooseHub(fleet, named?.hub?.value)) : chooseHub(fleet, requested);
}

const mostNotes = 40;

function printNotes(notes: readonly string[]): void {
  for (const note of notes.slice(0, mostNotes)) progress(`note: ${printable(note)}`);
  if (notes.length > mostNotes)
    progress(`note: and ${notes.length - mostNotes} more; render one cluster to see all of its own`);
}

function manifests(fleet: Fleet, hub: string | undefined, names: readonly string[], output: Rendered): number {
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

/** A broken file gives a Policy that reports it, and no failure, so that Argo CD goes on with the rest. */
async function policies(
  fleet: Fleet,
  hub: string | undefined,
  names: readonly string[],
  part: string | undefined,
  output: Rendered,
): Promise<number> {
  const [{ hubsRenderedBy, renderPolicies }, { inShard, parseShard }] = await Promise.all([
    import("../../backends/policies/index.ts"),
    import("../../backends/policies/shard.ts"),
  ]);
  const shard = part === undefined ? undefined : parseShard(part);
  const hubs = hubsRenderedBy(fleet, hub);
  const jobs = hubs.flatMap((each) => jobsOf(fleet, each));
  requireKnown(names, jobs, hub);
  const broken = [...new Set(hubs.flatMap((each) => brokenOf(fleet, each)))].filter(
    ({ name }) => names.length === 0 || names.includes(name),
  );
  const wanted = onlyNamed(jobs, names).filter(({ owner }) => !shard || inShard(owner.name, shard));
  const seen = new Set<string>();
  const notes: string[] = [];
  const take = (request: { chains: Chain[]; broken: Broken[] }): void => {
    for (const { owner, objects, notes: own } of renderPolicies({ ...request, fleet, shard })) {
      const key = objects
        .slice(0, 1)
        .map((policy) => refKey(refOf(policy)))
        .join();
      if (seen.has(key)) continue;
      seen.add(key);
      output.add(owner, objects);
      notes.push(...own);
    }
  };
  take({ chains: [], broken });
  // In batches, because the chains of a large fleet would not fit in memory together.
  for (let start = 0; start < wanted.length; start += 200) {
    take({ chains: wanted.slice(start, start + 200).flatMap(({ chain }) => chain?.() ?? []), broken: [] });
  }
  printNotes(notes);
  return 0;
}
