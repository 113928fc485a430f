// Git's log, with who wrote each commit and the files that it touched.
import { runGit } from "../repo/git.ts";

export interface LoggedCommit {
  readonly id: string;
  readonly parents: readonly string[];
  /** When it was committed, in seconds. */
  readonly time: number;
  readonly author: string;
  readonly subject: string;
  /** Of a merge, those that differ from its first parent's. */
  readonly paths: readonly string[];
}

const mark = "\x01\0";

/** The newest first, and no parent before its child. None without Git. */
export function commitsOf(directory: string, ...revisions: string[]): LoggedCommit[] {
  const text = runGit(directory, [
    ...["-c", "log.showRoot=true", "log", "-z", "--no-show-signature", "--date-order"],
    ...["--name-only", "--no-renames", "--relative", "--diff-merges=first-parent"],
    "--format=%x01%x00%H%x00%P%x00%ct%x00%aN%x00%s",
    ...revisions,
    "--",
  ]);
  return (text?.toString().split(mark).slice(1) ?? []).map((entry) => {
    const [id = "", parents = "", time, author = "", subject = "", ...paths] = entry.split("\0");
    return {
      id,
      parents: parents.split(" ").filter(Boolean),
      time: Number(time),
      author,
      subject,
      paths: paths.map((path) => path.replace(/^\n/, "")).filter(Boolean),
    };
  });
}

/** Where Git finds that the file at `path` was in `parent`. */
export function pathBefore(directory: string, parent: string, commit: string, path: string): string | undefined {
  const args = ["diff", "-z", "--name-status", "--find-renames", "--diff-filter=R", "--relative", parent, commit, "--"];
  const renames =
    runGit(directory, args)
      ?.toString()
      .matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g) ?? [];
  return [...renames].find(([, , to]) => to === path)?.[1];
}

/** The commit and its ancestors. Undefined when it is not in this clone. */
export function ancestryOf(directory: string, commit: string): Set<string> | undefined {
  const text = /^[0-9a-f]{40,64}$/.test(commit) ? runGit(directory, ["rev-list", commit, "--"]) : undefined;
  return text && new Set(text.toString().split("\n"));
}
