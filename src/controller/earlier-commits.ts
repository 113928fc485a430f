// To judge a write may take the fleet of an earlier commit, and its errors. Either is seconds of work for a large fleet,
// which must not hold up the Lease. So the job that asks is put off until the work has been done in slices.
import { UserError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import { inSlices, NotYet, type Work } from "../base/work.ts";
import { searchForErrors } from "../checks/gate.ts";
import type { Fleet } from "../model/fleet.ts";
import { loneFleetAt } from "../provenance/git-history.ts";
import type { KeptFiles } from "./kept-files.ts";

type Errors = ReadonlyMap<string, readonly Finding[]>;

interface Earlier {
  /** Unset if the commit cannot be read. */
  readonly fleet?: Fleet;
}

/** Many clusters were last changed by the same commit, but a fleet is too large to keep many of, or for long. */
const mostKept = 3;
const keptFor = 60_000;

/** For the jobs of one commit. Its methods throw `NotYet`. */
export class EarlierCommits {
  /** A job that needs several holds on to them itself. */
  private readonly fleets = new Map<string, WeakRef<Earlier>>();
  private readonly errors = new WeakMap<Fleet, Errors>();
  private kept: readonly Earlier[] = [];
  private forgetting?: NodeJS.Timeout;
  private lastWork: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: KeptFiles,
    private readonly current: { readonly commit: string; readonly fleet: Fleet },
    private readonly signal: AbortSignal,
  ) {}

  fleetAt(commit: string, path?: string): Fleet | undefined {
    if (commit === this.current.commit) return this.current.fleet;
    const key = `${commit} ${path}`;
    const known = (): Earlier | undefined => this.fleets.get(key)?.deref();
    const earlier = known();
    if (earlier) return this.keep(earlier).fleet;
    throw this.notYet(async () => {
      const read = known() ?? { fleet: await inSlices(this.reading(commit, path), this.signal) };
      this.fleets.set(key, new WeakRef(read));
      return read;
    });
  }

  errorsIn(fleet: Fleet): Errors {
    const errors = this.errors.get(fleet);
    if (errors) return errors;
    throw this.notYet(async () => {
      if (!this.errors.has(fleet)) this.errors.set(fleet, await inSlices(searchForErrors(fleet, {}), this.signal));
      return [...this.fleets.values()].map((held) => held.deref()).find((earlier) => earlier?.fleet === fleet);
    });
  }

  private *reading(commit: string, path: string | undefined): Work<Fleet | undefined> {
    try {
      return loneFleetAt(this.files.directory, commit, path) ?? (yield* this.files.readingAt(commit));
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }

  /** One at a time, so that jobs that ask for the same thing share the work. */
  private notYet(work: () => Promise<unknown>): NotYet {
    return new NotYet(() => {
      const done = this.lastWork.then(work);
      this.lastWork = done.then(
        () => {},
        () => {},
      );
      return done;
    });
  }

  private keep(earlier: Earlier): Earlier {
    this.kept = [earlier, ...this.kept.filter((other) => other !== earlier)].slice(0, mostKept);
    clearTimeout(this.forgetting);
    this.forgetting = setTimeout(() => (this.kept = []), keptFor).unref();
    return earlier;
  }
}
