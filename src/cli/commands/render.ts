import { limitsOfManifests, renderManifests } from "../../backends/manifests/index.ts";
import { stopsExport } from "../../backends/manifests/refusals.ts";
import { inShard, parseShard, type Shard } from "../../backends/policies/shard.ts";
import { UsageError, UserError } from "../../base/errors.ts";
import { keepGarbageYoung } from "../../base/v8-flags.ts";
import { printable } from "../../base/words.ts";
import { destroyingFields } from "../../chain/destroying-fields.ts";
import { lackedConsents } from "../../chain/harm.ts";
import { describeOwner, ownerLabel } from "../../chain/marks.ts";
import { errorsByOwner } from "../../checks/gate.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Job } from "../../runtime/job.ts";
import { chooseHub } from "../../session/choose-hub.ts";
import { brokenOf, jobsOf, onlyNamed, requireKnown } from "../../session/jobs.ts";
import type { Invocation } from "../invocation.ts";
import { printFindings } from "../output/refusals.ts";
import { Rendered } from "../output/rendered.ts";
import { printError, progress } from "../terminal.ts";
import { openFleet } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const part = invocation.text("shard");
  const shard = part === undefined ? undefined : parseShard(part);
  const asPolicies = invocation.text("as") === "policies";
  if (shard !== undefined && !asPolicies) throw new UsageError("--shard goes with --as policies");
  if (asPolicies) keepGarbageYoung();
  const fleet = openFleet(invocation, "warning");
  printFindings(fleet.findings.filter(({ rule }) => rule === "unmerged-revision"));
  const hub = hubOf(fleet, invocation);
  const output = new Rendered();
  const code = asPolicies
    ? await policies(fleet, hub, invocation, shard, output)
    : await manifests(fleet, hub, invocation, output);
  const folder = invocation.text("out");
  const isPart = invocation.operands.length > 0 || invocation.text("file") !== undefined || code !== 0;
  if (folder === undefined) await output.print();
  else output.save(folder, { isPart });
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

/** With their errors. What is not rendered is checked only for conflicts with them. */
function checked(jobs: readonly Job[], fleet: Fleet, invocation: Invocation): Job[] {
  const owners = jobs.map(({ owner }) => describeOwner(owner));
  const errors = errorsByOwner(fleet, { allow: invocation.list("allow"), owners });
  return jobs.map((job) => (job.chain ? { ...job, findings: errors.get(describeOwner(job.owner)) ?? [] } : job));
}

const mostNotes = 40;

function printNotes(notes: readonly string[]): void {
  for (const note of notes.slice(0, mostNotes)) progress(`note: ${printable(note)}`);
  if (notes.length > mostNotes)
    progress(`note: and ${notes.length - mostNotes} more; render one cluster to see all of its own`);
}

async function manifests(
  fleet: Fleet,
  hub: string | undefined,
  invocation: Invocation,
  output: Rendered,
): Promise<number> {
  const names = invocation.operands;
  const jobs = jobsOf(fleet, hub);
  requireKnown([...names, ...invocation.list("destroy"), ...invocation.list("reinstall")], jobs, hub);
  const broken = brokenOf(fleet, hub).filter(({ name }) => names.length === 0 || names.includes(name));
  const notes = [limitsOfManifests];
  const refusals: string[] = [];
  const errors = broken.flatMap(({ findings }) => findings);
  for (const { owner, chain, findings } of checked(onlyNamed(jobs, names), fleet, invocation)) {
    try {
      // A broken file says nothing, so what was rendered for it before stays.
      if (!chain) continue;
      // A lone file is named on the command line.
      const given = (["destroy", "reinstall"] as const).filter(
        (flag) =>
          invocation.list(flag).includes(owner.name) || (flag === "destroy" && invocation.text("file") !== undefined),
      );
      const compiled = chain();
      const consented = lackedConsents(destroyingFields(compiled), given).length === 0;
      const rendered = renderManifests(compiled, { engineOnly: invocation.flag("mce"), consented });
      const own = rendered.objects.length > 0 ? findings : [];
      errors.push(...own);
      if (own.some(stopsExport)) {
        throw new UserError(`${describeOwner(owner)} is left out; mend its errors, or give --allow RULE:${owner.name}`);
      }
      output.add(owner, rendered.objects, (object) => object.metadata.labels?.[ownerLabel] === undefined);
      notes.push(...rendered.notes);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusals.push(error.message);
    }
  }
  printNotes([...new Set(notes)]);
  printFindings(errors);
  for (const refusal of refusals) printError(refusal);
  return broken.length + refusals.length > 0 ? 1 : 0;
}

/** A broken file gives a Policy that reports it, and no failure, so that Argo CD goes on with the rest. */
async function policies(
  fleet: Fleet,
  hub: string | undefined,
  invocation: Invocation,
  shard: Shard | undefined,
  output: Rendered,
): Promise<number> {
  const names = invocation.operands;
  const consent = { maxDestroys: invocation.integer("maxDestroys"), destroy: invocation.list("destroy") };
  const { hubsRenderedBy, renderPolicies } = await import("../../backends/policies/index.ts");
  const jobs = hubsRenderedBy(fleet, hub).flatMap((each) => jobsOf(fleet, each));
  requireKnown([...names, ...consent.destroy], jobs, hub);
  const wanted = onlyNamed(jobs, names).filter(({ owner }) => !shard || inShard(owner.name, shard));
  const notes = jobs.length === 0 ? ["this folder holds nothing for the hub, so there are no Policies"] : [];
  for (const { owner, objects, notes: own } of renderPolicies(checked(wanted, fleet, invocation), fleet, consent)) {
    output.add(owner, objects);
    notes.push(...own);
  }
  printNotes(notes);
  return 0;
}
