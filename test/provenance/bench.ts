// Real folders and Git repositories, applied to a hub in memory as the command line would apply them.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ConfigMap, NodePool } from "../../src/kube/kinds.ts";
import { gitHistory } from "../../src/provenance/git-history.ts";
import { namesBesideLoneFile } from "../../src/provenance/lone-file.ts";
import { sandboxMark } from "../../src/provenance/new-hub.ts";
import { HubCache } from "../../src/runtime/hub-cache.ts";
import { hubJobs } from "../../src/session/jobs.ts";
import { type ApplyOptions, applyInMemory } from "../safety/memory-apply.ts";
import { suppliedHub } from "../safety/repository.ts";
import { clusterFile, type Flavour, hubFiles, type Wish } from "../safety/wishes.ts";
import { type Files, folderWith, writeFiles } from "../support/files.ts";
import type { MemoryHub } from "../support/memory-hub.ts";

let clock = 1_700_000_000;

/** Each command runs a minute after the last. */
export function git(folder: string, ...args: string[]) {
  clock += 60;
  const env = { ...process.env, GIT_AUTHOR_DATE: `${clock} +0000`, GIT_COMMITTER_DATE: `${clock} +0000` };
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  return execFileSync("git", [...identity, ...args], { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trim();
}

export function commit(folder: string, files: Files = {}) {
  writeFiles(folder, files);
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "--message=change");
  return git(folder, "rev-parse", "HEAD");
}

export function repositoryWith(files: Files) {
  const folder = folderWith(hubFiles);
  git(folder, "init", "--quiet", "--initial-branch=main");
  commit(folder, files);
  return folder;
}

export function cloneOf(folder: string, ...flags: string[]) {
  const clone = join(folderWith(), "clone");
  git(folder, "clone", "--quiet", ...flags, `file://${folder}`, clone);
  return clone;
}

export function east(wish: Partial<Wish> = {}, name = "east"): Files {
  return { [`fleet/${name}.yaml`]: clusterFile(name, { flavour: "kubevirt", ...wish }) };
}

export function hubFor(flavour: Flavour = "kubevirt") {
  return suppliedHub(flavour, "east");
}

/** Without the mark that spares a sandbox its confirmation. */
export function asRealHub(hub: MemoryHub) {
  hub.store.patch(sandboxMark.on, { metadata: { annotations: { [sandboxMark.annotation]: null } } });
  return hub;
}

interface Flags extends ApplyOptions {
  allow?: string[];
  file?: string;
  hub?: string;
  newHub?: boolean;
}

export function workOn(hub: MemoryHub, directory: string, { allow, file, newHub, hub: name = "main" }: Flags = {}) {
  const files = { fleet: readFleet({ directory, file }), history: gitHistory({ directory, file }), allow };
  const besideLone = namesBesideLoneFile({ directory, file });
  return hubJobs(new HubCache(hub), { ...files, lone: file !== undefined, besideLone }, { hub: name, newHub });
}

/** Every destroy counts as confirmed. Gives the rules that refused something, and how many writes it sent. */
export async function apply(hub: MemoryHub, directory: string, flags: Flags = {}) {
  const before = hub.writes.length;
  const { jobs, registration } = await workOn(hub, directory, flags);
  await registration.make();
  const decisions = await applyInMemory(hub, [...jobs], flags);
  const refused = decisions.flatMap(({ refusals }) => refusals.map(({ rule, message }) => rule ?? message));
  return { refused: [...new Set(refused)], writes: hub.writes.length - before, decisions };
}

export function workers(hub: MemoryHub, name = "east") {
  return hub.read(NodePool, `${name}-worker`, "clusters")?.spec.replicas;
}

export function recordOf(hub: MemoryHub, name = "east") {
  return hub.read(ConfigMap, `record-cluster-${name}`, "slipway-system")?.data;
}

/** As a release that kept no records left it. */
export function forgetRecords(hub: MemoryHub) {
  for (const { apiVersion, kind, metadata } of hub.all(ConfigMap, { labelSelector: "slipway.dev/record" }))
    hub.store.delete({ apiVersion, kind, name: metadata.name, namespace: metadata.namespace });
}
