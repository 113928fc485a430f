import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { textAt } from "../base/json.ts";
import { proxyFor } from "../kube/proxy.ts";

export interface EnvtestRelease {
  readonly version: string;
  /** The address of the index that lists each archive with its SHA-512. */
  readonly index: string;
}

export const envtestRelease: EnvtestRelease = {
  version: "1.34.1",
  index: "https://raw.githubusercontent.com/kubernetes-sigs/controller-tools/HEAD/envtest-releases.yaml",
};

/** Unpacks this machine's archive into `<scratch>/bin`, once its checksum holds. */
export async function downloadEnvtest(
  { version, index }: EnvtestRelease,
  scratch: string,
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
): Promise<void> {
  const name = `envtest-v${version}-${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}.tar.gz`;
  const { load } = await import("js-yaml");
  const releases = load((await download(index, env, signal)).toString());
  const [hash, address] = ["hash", "selfLink"].map((key) => textAt(releases, "releases", `v${version}`, name, key));
  if (!hash || !address) throw new Error(`there is no ${name}`);
  const archive = await download(address, env, signal);
  if (createHash("sha512").update(archive).digest("hex") !== hash) throw new Error(`${name} fails its checksum`);
  writeFileSync(join(scratch, name), archive);
  const members = ["kube-apiserver", "etcd"].map((program) => `controller-tools/envtest/${program}`);
  const args = ["-xzf", name, "-C", "bin", "--strip-components=2", ...members];
  await promisify(execFile)("tar", args, { cwd: scratch, signal });
}

async function download(address: string, env: NodeJS.ProcessEnv, signal?: AbortSignal): Promise<Buffer> {
  const { Agent, fetch, ProxyAgent } = await import("undici");
  const proxy = proxyFor(new URL(address), undefined, env);
  const dispatcher = proxy ? new ProxyAgent(proxy.href) : new Agent();
  try {
    const response = await fetch(address, { dispatcher, signal }).catch((error: Error) => {
      throw new Error(`${address} cannot be reached`, { cause: error });
    });
    if (!response.ok) throw new Error(`${address} answers HTTP ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } finally {
    await dispatcher.destroy();
  }
}
