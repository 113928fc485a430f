import { posix } from "node:path";
import type { Finding } from "../../base/finding.ts";
import type { Tree } from "../../repo/tree.ts";
import { isLeftover, looksLikeYaml, meaningOf, misspeltFolders, noFolder, unreadFile } from "../lookalikes.ts";
import { attempt } from "../reading.ts";

/** The files that look like a rollout and are not among those `read`. Each counts as a faulty one. */
export function unreadRollouts(tree: Tree, read: readonly string[]): Finding[] {
  if (tree.has("rollouts")) return [noFolder("rollouts")];
  const meanings = new Set(read.map(meaningOf));
  return ["rollouts", ...misspeltFolders(tree, "rollouts")]
    .flatMap((folder) => tree.list(folder))
    .filter((path) => !read.includes(path) && !(isLeftover(path) && meanings.has(meaningOf(path))))
    .flatMap((path) => {
      const hasEnding = posix.extname(path) !== "";
      if (hasEnding && !looksLikeYaml(path)) return [];
      const text = attempt(() => tree.read(path)).value?.text;
      if (text === undefined && !hasEnding) return [noFolder(path)];
      // Kubernetes objects, such as those of `rollout export`, are someone else's.
      const isRollout = text === undefined || (!/^kind:/m.test(text) && /\b(selector|clusters)"?:/.test(text));
      const hint = `move it to rollouts/${posix.basename(meaningOf(path))}.yaml, or delete it`;
      return isRollout ? [unreadFile(path, "though it looks like a rollout", hint)] : [];
    });
}
