import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { messageOf, UserError } from "../base/errors.ts";
import { textAt } from "../base/json.ts";
import { maskText } from "../chain/mask.ts";

const longestGitCommand = 120_000;

/** The login stays in the environment: it is in no command line, no file and no URL. */
const loginFromEnvironment =
  '!f() { printf "username=%s\\npassword=%s\\n" "${SLIPWAY_GIT_USERNAME:-git}" "$SLIPWAY_GIT_PASSWORD"; }; f';

/** A private clone of the fleet's repository, with one branch checked out. */
export class Clone {
  readonly directory = mkdtempSync(join(tmpdir(), "slipway-clone-"));
  private readonly stopping = new AbortController();
  private readonly url: string;
  private prepared = false;

  /** Without a branch it follows the repository's default one. */
  constructor(
    url: string,
    private branch?: string,
  ) {
    this.url = /^[^/]*:/.test(url) ? url : resolve(url);
  }

  /** Gives the branch's commit, and a fingerprint of every ref, since a cluster's layers may be pinned to any. */
  async fetch(): Promise<{ commit: string; refs: string }> {
    if (!this.prepared) await this.prepare();
    await this.git(
      "fetch",
      "--quiet",
      "--force",
      "--prune",
      "--",
      this.url,
      "+refs/heads/*:refs/remotes/origin/*",
      "+refs/tags/*:refs/tags/*",
    );
    const refs = await this.git("for-each-ref", "--format=%(objectname) %(refname)", "refs/remotes", "refs/tags");
    const commit = refs
      .split("\n")
      .find((line) => line.endsWith(` refs/remotes/origin/${this.branch}`))
      ?.split(" ")[0];
    if (!commit) throw new UserError(`the repository has no branch ${this.branch}`);
    return { commit, refs };
  }

  async checkOut(commit: string): Promise<void> {
    await this.git("checkout", "--quiet", "--force", "-B", this.branch ?? "main", commit);
  }

  contains(commit: string, ancestor: string): Promise<boolean> {
    return this.git("merge-base", "--is-ancestor", "--end-of-options", ancestor, commit).then(
      () => true,
      () => false,
    );
  }

  remove(): void {
    this.stopping.abort();
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }

  private async prepare(): Promise<void> {
    await this.git("init", "--quiet");
    const head = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(
      await this.git("ls-remote", "--symref", "--", this.url, "HEAD"),
    )?.[1];
    this.branch ??= head;
    if (this.branch === undefined)
      throw new UserError("the repository has no default branch yet; push one, or name it with --branch");
    this.prepared = true;
  }

  private async git(...args: string[]): Promise<string> {
    const password = process.env.SLIPWAY_GIT_PASSWORD;
    // A link in the repository must not be able to read the controller's own files, such as its token.
    const settings = [
      "core.symlinks=false",
      "gc.autoDetach=false",
      ...(password ? ["credential.helper=", `credential.helper=${loginFromEnvironment}`] : []),
    ];
    const options = {
      cwd: this.directory,
      env: { ...process.env, GIT_TERMINAL_PROMPT: "0" },
      timeout: longestGitCommand,
      maxBuffer: 2 ** 28,
      signal: this.stopping.signal,
    };
    try {
      return (await promisify(execFile)("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], options))
        .stdout;
    } catch (error) {
      const said = textAt({ ...(error as object) }, "stderr")?.trim() || messageOf(error).split("\n")[0];
      throw new UserError(maskText(`git ${args[0]} failed: ${said}`, password ? [password] : []));
    }
  }
}
