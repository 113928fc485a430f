import { basename, join } from "node:path";
import { UsageError } from "../base/errors.ts";
import { Clone } from "../controller/clone.ts";
import { withoutLogin } from "../hub/setup/origin.ts";
import type { FollowedSource } from "../web/repository.ts";
import { followingOf } from "./following.ts";
import type { Invocation } from "./invocation.ts";
import { locationOf } from "./workspace.ts";

/** What the page shows: a folder, or with --repo a private clone, which `close` removes. */
export async function openSource(invocation: Invocation): Promise<FollowedSource & { close(): void }> {
  const url = invocation.text("repo");
  const crds = invocation.text("crds");
  if (url === undefined) {
    const stray = ["branch", "path", "interval"].find((flag) => invocation.text(flag) !== undefined);
    if (stray) throw new UsageError(`--${stray} describes a repository to follow; add --repo`);
    return { ...locationOf(invocation), crds, close() {} };
  }
  if (invocation.text("file") !== undefined) throw new UsageError("--repo follows a whole fleet; drop --file");
  const { path, interval } = followingOf(invocation);
  const clone = new Clone(url, invocation.text("branch"));
  let checkedOut: string | undefined;
  const pull = async (): Promise<void> => {
    const { commit } = await clone.fetch();
    if (commit !== checkedOut) await clone.checkOut(commit);
    checkedOut = commit;
  };
  await pull().catch((error: unknown) => {
    clone.remove();
    throw error;
  });
  const remote = { name: basename(withoutLogin(url), ".git"), interval, pull };
  return { directory: join(clone.directory, path), crds, offBranch: "error", remote, close: () => clone.remove() };
}
