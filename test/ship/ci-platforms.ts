// GitHub Actions and GitLab CI, as far as a job can tell: the clone, the variables and the shell.
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { load } from "js-yaml";
import { slipwayScript, start } from "../support/cli.ts";
import { folderWith, git } from "../support/files.ts";

/** A change as the Git host holds it. */
export interface Request {
  origin: string;
  target: string;
  head: string;
  /** The host's own merge of `head` into `target`. */
  merge: string;
}

const allHistory = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];

/** Both platforms fetch into an empty repository and detach. Only at depth 0 do they fetch branches and tags. */
function clone(origin: string, commit: string, as: string, depth: number) {
  const folder = folderWith();
  git(folder, "init", "--quiet");
  git(folder, "remote", "add", "origin", `file://${origin}`);
  git(folder, "fetch", "--no-tags", "origin", `+${commit}:${as}`, ...(depth > 0 ? [`--depth=${depth}`] : allHistory));
  git(folder, "checkout", "--force", commit);
  return folder;
}

/** `npm install --prefix DIR` links the built command, and `gh` notes its arguments and knows of one comment or none. */
function machine(more: Record<string, string>) {
  const programs = {
    npm: `mkdir -p "$3/node_modules/.bin" && ln -s "${slipwayScript}" "$3/node_modules/.bin/slipway"`,
    gh: 'echo "$*" >> "$HOME/gh.log"; [ "$2" != --paginate ] || printf %s "$EARLIER_COMMENT"',
  };
  const home = folderWith(
    Object.fromEntries(Object.entries(programs).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`])),
  );
  for (const name of Object.keys(programs)) chmodSync(join(home, name), 0o755);
  const PATH = [home, dirname(process.execPath), process.env.PATH].join(delimiter);
  return { home, env: { PATH, HOME: home, CI: "true", no_proxy: "*", NODE_EXTRA_CA_CERTS: undefined, ...more } };
}

const textIn = (...path: string[]) => (existsSync(join(...path)) ? readFileSync(join(...path), "utf8") : "");

const slipwayPackage = "https://example.com/slipway-0.1.0.tgz";

export async function runOnGitHub(workflow: string, request: Request, { isFork = false, earlierComment = "" } = {}) {
  const [{ steps }] = Object.values(load(workflow).jobs);
  const depth = steps.find(({ uses }) => uses?.startsWith("actions/checkout")).with["fetch-depth"] ?? 1;
  const cwd = clone(request.origin, request.merge, "refs/remotes/pull/7/merge", depth);
  const { home, env } = machine({
    GITHUB_BASE_REF: request.target,
    GITHUB_REPOSITORY: "team/fleet",
    EARLIER_COMMENT: earlierComment,
  });
  const files = { RUNNER_TEMP: home, GITHUB_PATH: join(home, "path"), GITHUB_STEP_SUMMARY: join(home, "summary") };
  const expressions = {
    "${{ vars.SLIPWAY_PACKAGE }}": slipwayPackage,
    "${{ github.token }}": "token-for-tests",
    "${{ github.event.number }}": "7",
    "${{ github.event.pull_request.head.repo.full_name != github.repository }}": String(isFork),
  };
  let failed = false;
  let log = "";
  for (const step of steps.filter(({ run }) => run)) {
    if (failed && step.if !== "${{ !cancelled() }}") continue;
    const own = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, expressions[value]]));
    const PATH = [...textIn(files.GITHUB_PATH).split("\n").filter(Boolean), env.PATH].join(delimiter);
    const { code, stdout, stderr } = await start("bash", ["-ec", step.run], {
      cwd,
      env: { ...env, ...files, ...own, PATH },
    }).finished;
    failed ||= code !== 0;
    log += stdout + stderr;
  }
  return {
    failed,
    log,
    plan: textIn(files.GITHUB_STEP_SUMMARY),
    comment: textIn(home, "comment.md"),
    gh: textIn(home, "gh.log"),
  };
}

interface GitLabOptions {
  /** A merged results pipeline runs on the host's merge, and any other on the source branch. */
  mergedResults?: boolean;
  /** Where the pipeline runs, if that is not where the target branch is. */
  fork?: string;
  /** The project's variables, which override the file's. */
  variables?: Record<string, string>;
}

export async function runOnGitLab(pipeline: string, request: Request, options: GitLabOptions = {}) {
  const { origin, target, head, merge } = request;
  const job = load(pipeline).slipway;
  const variables = { GIT_DEPTH: "20", ...job.variables, ...options.variables };
  const cwd = clone(
    options.fork ?? origin,
    options.mergedResults ? merge : head,
    "refs/pipelines/1",
    Number(variables.GIT_DEPTH),
  );
  const { home, env } = machine({
    SLIPWAY_PACKAGE: slipwayPackage,
    CI_MERGE_REQUEST_PROJECT_ID: "3",
    CI_MERGE_REQUEST_IID: "7",
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: target,
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: options.mergedResults ? git(origin, "rev-parse", target) : "",
    CI_MERGE_REQUEST_DIFF_BASE_SHA: git(origin, "merge-base", target, head),
    ...variables,
  });
  // The job has a container, and so a /tmp, of its own.
  const script = job.script.join("\n").replaceAll("/tmp/", `${home}/`);
  const { code, stdout, stderr } = await start("bash", ["-eo", "pipefail", "-c", script], { cwd, env }).finished;
  return { failed: code !== 0, log: stdout + stderr, plan: textIn(cwd, job.artifacts.paths[0]) };
}
