import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { repositoryIdFile } from "../authoring/starter/identity.ts";
import { digest } from "../base/digest.ts";
import { UserError } from "../base/errors.ts";
import { once, oncePerText } from "../base/remember.ts";
import { openLoneFile } from "../formats/lone-file.ts";
import { type FleetLocation, readAlone, readFleet } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { runGit } from "../repo/git.ts";
import { workingTree } from "../repo/tree.ts";
import type { Checkout, Commit, History } from "./history.ts";

const mostFleetsKept = 10;

/** Of the repository around the files. With `revision`, of that commit, whatever is checked out by then. */
export function gitHistory({ directory: given, file, revision }: FleetLocation): History {
  const lone = file === undefined ? undefined : openLoneFile(given, file);
  const lonePath = lone?.source && resolve(lone.locate(lone.source.path));
  const isOutside = lonePath !== undefined && !lonePath.startsWith(join(lone?.directory ?? given, "/"));
  const directory = isOutside ? dirname(lonePath) : (lone?.directory ?? given);
  const git = (...args: string[]): string | undefined => runGit(directory, args)?.toString();

  const commits = (...args: string[]): Commit[] | undefined => {
    const text = git("log", "-z", "--no-show-signature", `--format=${commitFormat}`, ...args, "--");
    return text?.split(commitMark).slice(1).map(parseCommit);
  };
  // A folder that lies untracked in someone else's repository has no history.
  const head = once(() => (git("ls-tree", revision ?? "HEAD") ? commits("-1", revision ?? "HEAD")?.[0] : undefined));
  const uncommitted = once(() => {
    if (revision !== undefined || !head()) return [];
    const edited = git("diff", "-z", "--name-only", "--no-renames", "--relative", "HEAD", "--");
    const untracked = git("ls-files", "-z", "--others", "--exclude-standard");
    return `${edited ?? ""}${untracked ?? ""}`.split("\0").filter(Boolean);
  });

  const source = once((): Checkout => {
    const commit = head();
    const place = { repository: repositoryId(directory), folder: folderId(directory) };
    if (!commit) return { ...place, time: lastEdit(directory, lonePath) };
    const isShallow = git("rev-parse", "--is-shallow-repository")?.trim() === "true";
    return {
      ...place,
      firstCommit: isShallow ? undefined : git("rev-list", "--first-parent", "--max-parents=0", commit.id)?.trim(),
      commit: commit.id,
      time: commit.time,
      authorship: commit.authorship,
      sideBranch: sideBranch(git),
      uncommitted: uncommitted().length > 0,
    };
  });

  const lacking = oncePerText((id) => {
    const commit = head();
    if (!commit || !/^[0-9a-f]{40,64}$/.test(id)) return undefined;
    // A shallow clone hides its commit's parents from `log`, but the commit itself still names them.
    if (git("cat-file", "commit", commit.id)?.split("\n\n")[0]?.includes(`\nparent ${id}`)) return [];
    return commits(`${commit.id}..${id}`);
  });

  // One commit often changes many clusters, and a fleet is too large to keep many of.
  const fleets = new Map<string, Fleet | undefined>();
  const fleetAt = (commit: string): Fleet | undefined => {
    if (!fleets.has(commit)) {
      if (fleets.size >= mostFleetsKept) fleets.clear();
      fleets.set(
        commit,
        ifReadable(() => readFleet({ directory, revision: commit })),
      );
    }
    return fleets.get(commit);
  };

  return {
    source,
    uncommitted,
    lacking,
    log: once(() => {
      const commit = head();
      return (commit && commits("--topo-order", "--name-only", "--no-renames", "--relative", commit.id)) ?? [];
    }),
    fleetAt: (commit, path) => loneFleetAt(directory, commit, path) ?? fleetAt(commit),
  };
}

/** The clusters of one file at a commit. Undefined unless that file can be read by itself. */
export function loneFleetAt(directory: string, commit: string, path: string | undefined): Fleet | undefined {
  const isLoneFile = path !== undefined && dirname(path) === "fleet" && existsSync(join(directory, path));
  return isLoneFile ? ifReadable(() => readAlone(openLoneFile(directory, path, commit))) : undefined;
}

const commitMark = "\x01\0";
const commitFormat = "%x01%x00%H%x00%ct%x00%ae %at%x00%B";

function parseCommit(text: string): Commit {
  const [id = "", time, author = "", message = "", ...paths] = text.split("\0");
  return {
    id,
    time: Number(time),
    authorship: digest(author, 12),
    isRevert: /^(Revert|Reapply)\b|^This reverts (commit|merge request)|^Reverts \S+#\d/im.test(message),
    paths: paths.map((path) => path.replace(/^\n/, "")).filter(Boolean),
  };
}

function sideBranch(git: (...args: string[]) => string | undefined): string | undefined {
  const target = (link: string): string | undefined => git("symbolic-ref", "--quiet", "--short", link)?.trim();
  const branch = target("HEAD");
  const isDefault =
    branch === "main" || branch === "master" || `origin/${branch}` === target("refs/remotes/origin/HEAD");
  return isDefault ? undefined : branch;
}

function repositoryId(directory: string): string | undefined {
  const path = join(directory, repositoryIdFile);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  return /^[0-9a-f-]{36}\b/m.exec(readFileSync(path, "utf8"))?.[0];
}

function folderId(directory: string): string {
  const { ino, birthtimeMs } = statSync(directory);
  return digest(`${ino} ${birthtimeMs}`, 12);
}

function lastEdit(directory: string, lonePath: string | undefined): number {
  const tree = workingTree(directory);
  const paths = ["values.yaml", "values.yml", ...["fleet", "values", "inventory"].flatMap((part) => tree.list(part))];
  const times = [...paths, ...(lonePath ? [lonePath] : [])].map(
    (path) => statSync(resolve(directory, path), { throwIfNoEntry: false })?.mtimeMs ?? 0,
  );
  return Math.floor(times.reduce((latest, time) => Math.max(latest, time), 0) / 1000);
}

function ifReadable(read: () => Fleet): Fleet | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
