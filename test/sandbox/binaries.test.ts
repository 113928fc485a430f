import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findBinaries } from "../../src/sandbox/binaries.ts";
import { serve } from "../kube/scripted.ts";
import { folderWith } from "../support/files.ts";

function programs(files: Record<string, string>) {
  const folder = folderWith(files);
  for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o755);
  return folder;
}

const both = (content, prefix = "") => programs({ [`${prefix}kube-apiserver`]: content, [`${prefix}etcd`]: content });

/** A stand-in for the envtest release, and an empty machine that has only the programs on `PATH`. */
async function machine({ PATH = "", corrupt = false } = {}) {
  const archive = execFileSync("tar", ["-czf", "-", "controller-tools"], {
    cwd: both("envtest", "controller-tools/envtest/"),
  });
  const name = `envtest-v1.34.1-${process.platform}-${process.arch.replace("x64", "amd64")}.tar.gz`;
  const hash = createHash("sha512").update(archive).digest("hex");
  const site = await serve((response, { url, headers }) => {
    if (url === "/index")
      return response.end(
        `releases:\n  v1.34.1:\n    ${name}:\n      hash: ${hash}\n      selfLink: http://${headers.host}/link\n`,
      );
    if (url === "/link") return response.writeHead(302, { location: "/archive" }).end();
    return response.end(corrupt ? archive.subarray(1) : archive);
  });
  const env = { PATH, XDG_CACHE_HOME: folderWith() };
  const find = async (more = {}) => {
    const { apiServer, etcd } = await findBinaries({
      env: { ...env, ...more },
      release: { version: "1.34.1", index: `${site.url}/index` },
    });
    expect(readFileSync(etcd, "utf8")).toBe(readFileSync(apiServer, "utf8"));
    return readFileSync(etcd, "utf8").trim();
  };
  return { find, site, cached: () => readdirSync(join(env.XDG_CACHE_HOME, "slipway")) };
}

describe("the sandbox's programs", () => {
  it("come from KUBEBUILDER_ASSETS, then PATH, with no download", async () => {
    const { find, site } = await machine({ PATH: both("path") });
    expect(await find({ KUBEBUILDER_ASSETS: both("assets") })).toBe("assets");
    expect(await find({ KUBEBUILDER_ASSETS: folderWith() })).toBe("path");
    expect(site.requests).toEqual([]);
  });

  it("are downloaded once, even by several at a time", async () => {
    const { find, site, cached } = await machine();
    expect(await Promise.all([find(), find(), find()])).toEqual(["envtest", "envtest", "envtest"]);
    expect(cached()).toHaveLength(1);
    site.stop();
    expect(await find()).toBe("envtest");
  });

  it("are refused, and nothing is kept, when the checksum fails", async () => {
    const { find, cached } = await machine({ corrupt: true });
    await expect(find()).rejects.toThrow(/fails its checksum.*KUBEBUILDER_ASSETS/);
    expect(cached()).toEqual([]);
  });

  it("come from conda-forge where there is a micromamba, and from the release when that fails", async () => {
    const install = 'while [ "$1" != --prefix ]; do shift; done; /bin/mkdir -p "$2"; /bin/cp -R';
    const working = await machine({
      PATH: programs({ micromamba: `#!/bin/sh\n${install} ${both("conda")} "$2/bin"\n` }),
    });
    expect(await working.find()).toBe("conda");
    expect(working.site.requests).toEqual([]);
    const failing = await machine({ PATH: programs({ micromamba: "#!/bin/sh\nexit 1\n" }) });
    expect(await failing.find()).toBe("envtest");
  });
});
