import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { projectRoot, slipway, start } from "../support/cli.ts";
import { commit, type Files, folderWith, git } from "../support/files.ts";
import { lacksProgram } from "../support/needs.ts";
import { type Request, runOnGitHub, runOnGitLab } from "./ci-platforms.ts";

const starter = folderWith();
const workflowPath = ".github/workflows/slipway.yml";
const inStarter = (path: string) => readFileSync(join(starter, path), "utf8");
const workflow = () => inStarter(workflowPath);
const pipeline = () => inStarter(".gitlab-ci.yml");

beforeAll(async () => {
  expect(await slipway(["init", starter])).toMatchObject({ code: 0 });
  commit(starter);
});

const cluster = (revision: string) => `revision: ${revision}\n${inStarter("fleet/demo.yaml")}`;
const layerOf = (name: string, content = "labels: {rack: b}\n") => ({ [`values/clusters/${name}.yaml`]: content });

/** The target branch gains the cluster `later` after the change has branched from it. `frozen` is pinned to a tag. */
function propose(change: Files, target = "main"): Request {
  const origin = folderWith();
  git(origin, "clone", "--quiet", starter, ".");
  git(origin, "tag", "v1");
  git(origin, "checkout", "-B", target);
  git(origin, "branch", "before");
  commit(origin, { "fleet/demo.yaml": cluster(target), "fleet/frozen.yaml": cluster("v1") });
  git(origin, "checkout", "-b", "change");
  const head = commit(origin, change);
  git(origin, "checkout", target);
  commit(origin, { "fleet/later.yaml": cluster(target) });
  git(origin, "checkout", "--detach");
  git(origin, "merge", "--no-edit", "change");
  return { origin, target, head, merge: git(origin, "rev-parse", "HEAD") };
}

/** A fork whose copy of the target branch is out of date. */
function forkOf({ origin, target }: Request) {
  const fork = folderWith();
  git(fork, "clone", "--quiet", "--mirror", origin, ".");
  git(fork, "branch", "--force", target, "before");
  return fork;
}

it.skipIf(lacksProgram("actionlint") || lacksProgram("shellcheck"))("actionlint passes the GitHub jobs", async () => {
  const files = [workflowPath, join(projectRoot, "examples/workflows/discover-hosts.yml")];
  expect(await start("actionlint", files, { cwd: starter }).finished).toEqual({ code: 0, stdout: "", stderr: "" });
});

describe.each([
  ["GitHub", (request) => runOnGitHub(workflow(), request)],
  ["GitLab", (request) => runOnGitLab(pipeline(), request)],
  ["GitLab with merged results", (request) => runOnGitLab(pipeline(), request, { mergedResults: true })],
  ["GitLab in a fork", (request) => runOnGitLab(pipeline(), request, { fork: forkOf(request) })],
])("the job on %s", (_, run) => {
  it.each(["main", "prod"])("plans a layer's change to the branch %s, and nothing else", async (target) => {
    const { failed, log, plan } = await run(propose({ ...layerOf("demo"), ...layerOf("frozen") }, target));
    expect(failed, log).toBe(false);
    expect(plan).toContain("rack");
    expect(plan).not.toMatch(/later|frozen/);
  });

  it("fails for a mistake in a layer, names its file, and still gives the plan", async () => {
    const { failed, log, plan } = await run(propose(layerOf("demo", "install: {namespace: elsewhere}\n"), "prod"));
    expect(failed).toBe(true);
    expect(log).toMatch(/create-only[^]*values\/clusters\/demo\.yaml|values\/clusters\/demo\.yaml.*create-only/);
    expect(plan).toContain("elsewhere");
  });
});

describe("in a shallow clone", () => {
  it("the GitHub job fails, and says why", async () => {
    const { failed, log, gh } = await runOnGitHub(workflow().replace(/fetch-depth.*/, ""), propose(layerOf("demo")));
    expect({ failed, gh }).toEqual({ failed: true, gh: "" });
    expect(log).toContain("this clone is shallow");
  });

  it.each([
    ["1", "GIT_DEPTH must be 0"],
    ["2", "this clone is shallow"],
  ])("the GitLab job fails at depth %s, and says why", async (GIT_DEPTH, reason) => {
    const { failed, log } = await runOnGitLab(pipeline(), propose(layerOf("demo")), { variables: { GIT_DEPTH } });
    expect(failed).toBe(true);
    expect(log).toContain(reason);
  });
});

describe("the plan is posted", () => {
  it.each([
    ["as a new comment on GitHub", {}, /\npr comment 7 --repo team\/fleet --body-file \S+comment\.md\n$/],
    [
      "over the job's earlier comment",
      { earlierComment: "41" },
      /PATCH repos\/team\/fleet\/issues\/comments\/41 .*\n$/,
    ],
    ["only in the summary for a fork", { isFork: true }, /^$/],
  ])("%s", async (_, options, calls) => {
    const { failed, plan, comment, gh } = await runOnGitHub(workflow(), propose(layerOf("demo")), options);
    expect(failed).toBe(false);
    expect(plan).toContain("rack");
    expect(gh).toMatch(calls);
    expect(comment).toBe(options.isFork ? "" : `<!-- slipway plan -->\n${plan}`);
  });

  it.skipIf(lacksProgram("curl"))("as a note on GitLab", async () => {
    const notes = [];
    const note = async (request, response) => {
      const body = new URLSearchParams(await text(request)).get("body");
      notes.push({ url: request.url, token: request.headers["private-token"], body });
      response.writeHead(201).end();
    };
    const server = createServer((request, response) => void note(request, response));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const token = "token-for-tests";
    const variables = { CI_API_V4_URL: `http://127.0.0.1:${server.address().port}`, SLIPWAY_GITLAB_TOKEN: token };
    const { plan } = await runOnGitLab(pipeline(), propose(layerOf("demo")), { variables });
    expect(notes).toEqual([{ url: "/projects/3/merge_requests/7/notes", token, body: plan }]);
  });
});
