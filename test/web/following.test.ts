import { execFileSync } from "node:child_process";
import { readdirSync, renameSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { slipway, startSlipway } from "../support/cli.ts";
import { hosted, hubFile } from "../support/clusters.ts";
import { commit, folderWith, git, writeFiles } from "../support/files.ts";
import { viewAt } from "./served.ts";
import { servedNow } from "./stage.ts";

const patience = { timeout: 60_000 };
const siteIs = (site: string) => ({ "values.yaml": `labels: {site: ${site}}\n` });

/** Its cluster's layers are pinned to the branch `stable`, which lags. */
function pinnedRepository() {
  const repository = folderWith();
  git(repository, "branch", "stable", commit(repository, { ...hubFile, ...siteIs("old") }));
  commit(repository, { "fleet/east.yaml": hosted({ revision: "stable" }), ...siteIs("new") });
  return repository;
}

const siteAt = (url: string) => expect.poll(async () => (await viewAt(url, "clusters/east")).labels.site, patience);

describe("the page's server", () => {
  it("follows a pinned branch that moves, loose or packed", async () => {
    const repository = pinnedRepository();
    const url = await servedNow(repository);
    await siteAt(url).toBe("old");
    git(repository, "branch", "--force", "stable", "main");
    await siteAt(url).toBe("new");
    git(repository, "branch", "--force", "stable", "main~");
    git(repository, "pack-refs", "--all");
    await siteAt(url).toBe("old");
  });

  it("answers every view in the middle of a reading", async () => {
    const directory = folderWith({ ...hubFile, "fleet/east.yaml": hosted() });
    const views = ["overview", "fleet", "clusters/east", "rollouts", "hosts", "hub", "findings"];
    const askAll = `Promise.all(${JSON.stringify(views)}.map((view) => fetch(process.argv[1] + view).then((reply) => reply.json())))
      .then((all) => console.log(JSON.stringify(all)))`;
    let url: string | undefined;
    let during;
    const source = {
      directory,
      // Each reading asks for this. The thread is held here until another process has its answers.
      get offBranch() {
        if (url)
          during ??= JSON.parse(execFileSync(process.execPath, ["-e", askAll, `${url}api/`], patience).toString());
        return undefined;
      },
    };
    url = await servedNow(directory, { source });
    writeFiles(directory, { "fleet/west.yaml": hosted() });
    await expect.poll(() => during, patience).toBeDefined();
    expect(during).toMatchObject([
      { isReading: true },
      { clusters: [{ name: "east" }] },
      { name: "east", isBrief: true },
      { rollouts: [] },
      { hosts: [] },
      { others: [] },
      { total: 0 },
    ]);
    await expect.poll(async () => (await viewAt(url, "fleet")).clusters, patience).toHaveLength(2);
    await expect.poll(async () => (await viewAt(url, "overview")).isReading, patience).toBe(false);
  });

  it("with --repo fetches every branch, says when it cannot, and leaves no clone behind", async () => {
    const repository = pinnedRepository();
    const env = { TMPDIR: folderWith() };
    const flags = ["--offline", "--port=0", `--repo=${repository}`, "--interval=200ms"];
    const { child, output, finished } = startSlipway(["serve", ...flags], { env });
    onTestFinished(() => void child.kill());
    await expect.poll(() => output.stdout, patience).toMatch(/\/\n$/);
    const url = output.stdout.trim();
    await siteAt(url).toBe("old");
    git(repository, "branch", "--force", "stable", "main");
    await siteAt(url).toBe("new");
    const id = commit(repository, { "fleet/west.yaml": hosted() });
    await expect.poll(() => viewAt(url, "overview"), patience).toMatchObject({ commit: id, isEdited: false });

    renameSync(`${repository}/.git`, `${repository}/away`);
    await expect.poll(async () => (await viewAt(url, "overview")).unfetched, patience).toContain("git fetch failed");
    expect((await viewAt(url, "fleet")).clusters).toHaveLength(2);
    child.kill("SIGTERM");
    expect((await finished).code).toBe(0);
    expect(readdirSync(env.TMPDIR).filter((name) => name.includes("clone"))).toEqual([]);
  });

  it.each([
    [["--branch=main"], 2, "add --repo"],
    [["--repo=/nonexistent/fleet", "--path=../up"], 2, "--path must be a folder inside the repository"],
    [["--repo=/nonexistent/fleet"], 1, "git ls-remote failed"],
  ])("refuses %j", async (flags, code, message) => {
    const result = await slipway(["serve", "--offline", "--port=0", ...flags]);
    expect(result).toEqual({ code, stdout: "", stderr: expect.stringContaining(message) });
  });
});
