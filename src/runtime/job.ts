import { UserError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import { sameItems } from "../base/remember.ts";
import { refusalOf } from "../chain/blocking.ts";
import type { Chain, Owner } from "../chain/chain.ts";
import { type DecideOptions, decide, noWrites, refuse } from "../chain/decide.ts";
import { type Decision, wantsToWrite } from "../chain/decision.ts";
import { isTrue, select, textOf } from "../chain/evaluate.ts";
import { gate, type Objection } from "../chain/gate.ts";
import type { Consent } from "../chain/harm.ts";
import type { Condition, Template } from "../chain/language.ts";
import type { Live } from "../chain/live.ts";

/** One owner's work on a hub. */
export interface Job {
  readonly owner: Owner;
  /** A chain is large and quick to compile, so it is not kept. Unset when the owner's file is broken. */
  readonly chain?: () => Chain;
  /** What the chain is compiled from, so that a new commit need not look again at what it left alone. */
  readonly inputs?: () => readonly unknown[];
  /** Its errors: why the file is broken, or what `check` found. */
  readonly findings: readonly Finding[];
  /** For a broken file: the hub shows an upgrade under way, which a rollout must still count. */
  readonly midUpgrade?: Condition;
  /** For a broken file: what its chain would still remind of. */
  readonly reminder?: Template;
  /** For a broken file: the version that the hub shows. */
  readonly version?: Template;
  /** It is decided on, but nothing is written for it. */
  readonly lookOnly?: boolean;
  readonly adopt?: boolean;
  /** Why no change whose harm is `destroys` may begin. Unset lets it. */
  readonly unconfirmed?: string;
  /** What may begin all the same. */
  readonly confirmed?: readonly Consent[];
  /** Ties its writes to the commit that they come from. */
  readonly provenance?: Provenance;
}

export interface Provenance {
  /** Why it gets no write, whether or not it has any to make. */
  holds?(decision: Decision, chain: Chain, live: Live): readonly Objection[];
  /** Asked only when there is something to write. */
  objections(decision: Decision, chain: Chain, live: Live): readonly Objection[];
  /** What today's rules find in the files that last changed this owner. None where those cannot be read. */
  earlierFindings?(owner: Owner, live: Live): readonly Finding[];
  /** The same decision, whose writes also record where they came from. */
  recorded(decision: Decision, chain: Chain, live: Live): Decision;
}

/** The same job, compiled at most once: for the several looks of one turn. */
export function keepingChain(job: Job): Job {
  const { chain: compile } = job;
  let chain: Chain | undefined;
  return compile ? { ...job, chain: () => (chain ??= compile()) } : job;
}

/** It has a root that is not being deleted. */
export function isIntact({ steps: [guard] }: Chain, live: Live, optional = false): boolean {
  return guard.roots.some((root) =>
    select(root, { live, now: "", optional }).some(({ metadata }) => !metadata.deletionTimestamp),
  );
}

export function isSameWork(one: Job, other: Job): boolean {
  const traits = ({ inputs, owner, findings, lookOnly, adopt, unconfirmed, confirmed }: Job): unknown[] => [
    inputs?.(),
    owner.hub,
    findings,
    lookOnly,
    adopt,
    unconfirmed,
    confirmed,
  ];
  return one === other || (one.inputs !== undefined && sameItems(traits(one), traits(other)));
}

/** `decide`, and then the refusals that do not come from the chain. Pure. */
export function assess(job: Job, live: Live, options: DecideOptions): Decision {
  const { owner, findings } = job;
  if (!job.chain) {
    const context = { live, now: options.now, optional: true };
    const midUpgrade = job.midUpgrade && isTrue(job.midUpgrade, context);
    const reminder = textOf(job.reminder, context);
    const version = textOf(job.version, context);
    return { ...refuse(noWrites(owner, "blocked", ""), findings.map(refusalOf)), midUpgrade, reminder, version };
  }
  try {
    const chain = job.chain();
    const decided = decide(chain, live, { ...options, adopt: job.adopt });
    const objections = wantsToWrite(decided) ? job.provenance?.objections(decided, chain, live) : [];
    const earlierFindings = (): readonly Finding[] => job.provenance?.earlierFindings?.(owner, live) ?? [];
    const holds = job.provenance?.holds?.(decided, chain, live);
    const decision = gate(decided, chain, {
      holds,
      findings,
      earlierFindings,
      objections,
      unconfirmed: job.unconfirmed,
      confirmed: job.confirmed,
    });
    const isStopped = decision.phase === "blocked" || decision.phase === "paused";
    return job.provenance && !isStopped ? job.provenance.recorded(decision, chain, live) : decision;
  } catch (error) {
    if (error instanceof UserError) return noWrites(owner, "blocked", error.message);
    throw error;
  }
}
