import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { messageOf, UserError } from "../base/errors.ts";
import { minorOf } from "../base/version.ts";
import { downloadEnvtest, type EnvtestRelease, envtestRelease } from "./envtest.ts";
import { startTethered } from "./tethered.ts";

export interface Binaries {
  readonly apiServer: string;
  readonly etcd: string;
}

export interface BinaryOptions {
  readonly env?: NodeJS.ProcessEnv;
  readonly log?: (line: string) => void;
  readonly signal?: AbortSignal;
  readonly release?: EnvtestRelease;
}

/** Puts both programs in `<scratch>/bin`. */
type Fetch = (scratch: string) => Promise<void>;

export function cacheFolder(env: NodeJS.ProcessEnv = process.env): string {
  return resolve(env.XDG_CACHE_HOME || join(env.HOME || homedir(), ".cache"), "slipway");
}

/** From KUBEBUILDER_ASSETS, PATH or the cache. Failing those, it fills the cache from conda-forge or the envtest release. */
export async function findBinaries(options: BinaryOptions = {}): Promise<Binaries> {
  const { env = process.env, log, signal, release = envtestRelease } = options;
  if (process.platform === "win32") throw new UserError("the sandbox needs Linux or macOS; on Windows, run it in WSL");
  const cached = join(cacheFolder(env), `kubernetes-${release.version}-${process.platform}-${process.arch}`);
  const path = (env.PATH ?? "").split(delimiter);
  const find = (): Binaries | undefined => binariesIn([env.KUBEBUILDER_ASSETS ?? "", ...path, cached]);
  const sources = new Map<string, Fetch>();
  const micromamba = programIn(path, "micromamba");
  if (micromamba) sources.set("conda-forge", (scratch) => installFromConda(micromamba, scratch, release, options));
  sources.set("the envtest release", (scratch) => downloadEnvtest(release, scratch, env, signal));
  const failures: string[] = [];
  for (const [source, fetch] of sources) {
    if (find()) break;
    log?.(`Fetching kube-apiserver and etcd from ${source}, once, into ${cached}`);
    await fillCache(cached, fetch).catch((error: unknown) => failures.push(`${source}: ${messageOf(error)}`));
    signal?.throwIfAborted();
  }
  const found = find();
  if (found) return found;
  throw new UserError(
    `cannot fetch kube-apiserver and etcd (${failures.join("; ")}); put both on PATH, or name their folder in KUBEBUILDER_ASSETS`,
  );
}

function binariesIn(folders: readonly string[]): Binaries | undefined {
  const apiServer = programIn(folders, "kube-apiserver");
  const etcd = programIn(folders, "etcd");
  return apiServer && etcd ? { apiServer, etcd } : undefined;
}

function programIn(folders: readonly string[], name: string): string | undefined {
  return folders
    .filter(Boolean)
    .map((folder) => resolve(folder, name))
    .find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The folder appears whole, by one rename. Of two processes that fetch at once, the slower discards its copy. */
async function fillCache(cached: string, fetch: Fetch): Promise<void> {
  mkdirSync(join(cached, ".."), { recursive: true, mode: 0o700 });
  const scratch = mkdtempSync(`${cached}.partial-`);
  try {
    mkdirSync(join(scratch, "bin"));
    await fetch(scratch);
    if (!binariesIn([join(scratch, "bin")])) throw new Error("it lacks one of the two programs");
    if (existsSync(cached) && !binariesIn([cached])) rmSync(cached, { recursive: true, force: true });
    renameSync(join(scratch, "bin"), cached);
  } catch (error) {
    if (!binariesIn([cached])) throw error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function installFromConda(
  micromamba: string,
  scratch: string,
  { version }: EnvtestRelease,
  { env = process.env, signal }: BinaryOptions,
): Promise<void> {
  const prefix = join(scratch, "environment");
  const packages = [`kubernetes-server=${minorOf(version)}`, "etcd"];
  // A package cache of its own, so that two fetches share no lock. Both programs need only the C library.
  const args = ["create", "--yes", "--quiet", "--no-deps", "--root-prefix", join(scratch, "root"), "--prefix", prefix];
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const install = startTethered(micromamba, [...args, ...channel, ...packages], join(scratch, "log"), env);
  const stop = (): void => void install.stop();
  signal?.addEventListener("abort", stop);
  const succeeded = await install.ended;
  signal?.removeEventListener("abort", stop);
  if (!succeeded) throw new Error(install.lastWords());
  for (const name of ["kube-apiserver", "etcd"]) renameSync(join(prefix, "bin", name), join(scratch, "bin", name));
}
