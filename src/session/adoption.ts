// What --adopt and --adopt-all take over.
import { UserError } from "../base/errors.ts";
import { markingOf } from "../chain/ownership.ts";
import type { HubCache } from "../runtime/hub-cache.ts";
import type { Job } from "../runtime/job.ts";
import { requireKnown } from "./jobs.ts";

export function withAdoptions(jobs: readonly Job[], names: readonly string[], hub: string | undefined): Job[] {
  requireKnown(names, jobs, hub);
  return jobs.map((job) => {
    if (!names.includes(job.owner.name)) return job;
    if (job.chain?.().state === "absent")
      throw new UserError(
        `${job.owner.name} is marked absent; adopt it with state: present first, so that all its objects are known`,
      );
    return { ...job, adopt: true };
  });
}

/**
 * Adopts each job whose root is on the hub. One that is marked absent, or was built for another hub, must be named
 * to be adopted. With `isAllThere`, the repository has nothing to build, so this cannot be the wrong hub.
 */
export async function adoptingAll(
  cache: HubCache,
  jobs: readonly Job[],
): Promise<{ jobs: Job[]; isAllThere: boolean }> {
  const sought = jobs.map((job) => {
    const chain = job.chain?.();
    return { job, roots: chain?.state === "present" ? chain.steps[0].roots : undefined };
  });
  const seen = await cache.read((live) =>
    sought.map(({ job, roots }) => ({
      job,
      needsRoot: roots !== undefined && roots.length > 0,
      isPresent: roots !== undefined,
      markings: (roots ?? []).flatMap((root) => live.find(root, true).map((object) => markingOf(object, job.owner))),
    })),
  );
  const built = seen.filter(({ needsRoot }) => needsRoot);
  return {
    jobs: seen.map(({ job, needsRoot, isPresent, markings }) => {
      const isThere = needsRoot ? markings.length > 0 : isPresent;
      return isThere && !markings.includes("other-hub") ? { ...job, adopt: true } : job;
    }),
    isAllThere:
      built.length > 0 && built.every(({ markings }) => markings.length > 0 && !markings.includes("other-hub")),
  };
}
