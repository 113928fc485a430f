// A registry of made-up OpenShift releases, with just what the operator reads of one.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Rig } from "../rig/rig.ts";

const port = 5443;
export const releaseRepository = `127.0.0.1:${port}/played/release`;

/** By digest, the version of each release that has been made. */
export const playedVersions = new Map<string, string>();

const mediaTypes = {
  manifest: "application/vnd.docker.distribution.manifest.v2+json",
  list: "application/vnd.docker.distribution.manifest.list.v2+json",
  config: "application/vnd.docker.container.image.v1+json",
  layer: "application/vnd.docker.image.rootfs.diff.tar.gzip",
};

/** They tell the operator which work a release's own control-plane operator does. */
const abilities = [
  "control-plane-operator-subcommands",
  "control-plane-operator-skips-haproxy",
  "control-plane-operator-manages-ignition-server",
  "control-plane-operator-manages.cluster-machine-approver",
  "control-plane-operator-manages.cluster-autoscaler",
  "control-plane-operator-manages.decompress-decode-config",
  "control-plane-operator.v2-isdefault",
];

const components = `hypershift cluster-capi-controllers haproxy-router machine-config-operator cli pod token-minter
  availability-prober cluster-autoscaler apiserver-network-proxy`.split(/\s+/);

const digestOf = (bytes: Buffer) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
const jsonOf = (value: unknown) => Buffer.from(JSON.stringify(value));

class Images {
  /** By digest, and manifests by tag too. */
  private readonly stored = new Map<string, { mediaType: string; bytes: Buffer }>();
  /** One image stands for every component of every release. */
  readonly component: string;

  constructor(private readonly dir: string) {
    const labels = Object.fromEntries(abilities.map((name) => [`io.openshift.hypershift.${name}`, "true"]));
    this.component = `${releaseRepository}@${this.image({ empty: "" }, "amd64", labels).digest}`;
  }

  /** A release is made when its tag is first asked for. */
  find(id: string) {
    const [, version, flavour] = /^(\d+\.\d+\.\d+)-(multi|x86_64|aarch64)$/.exec(id) ?? [];
    if (version && !this.stored.has(id)) {
      const { digest } =
        flavour === "multi" ? this.list(version) : this.release(version, flavour === "x86_64" ? "amd64" : "arm64");
      this.stored.set(id, this.stored.get(digest)!);
      playedVersions.set(digest, version);
    }
    return this.stored.get(id);
  }

  private list(version: string) {
    const manifests = ["amd64", "arm64"].map((architecture) => ({
      ...this.release(version, architecture),
      platform: { os: "linux", architecture },
    }));
    return this.store(mediaTypes.list, jsonOf({ schemaVersion: 2, mediaType: mediaTypes.list, manifests }));
  }

  private release(version: string, architecture: string) {
    const tags = components.map((name) => ({
      name,
      annotations: { "io.openshift.build.versions": "kubernetes=1.33.0" },
      from: { kind: "DockerImage", name: this.component },
    }));
    const stream = { architectures: { x86_64: { images: { kubevirt: { "digest-ref": this.component } } } } };
    const files = {
      "release-manifests/image-references": JSON.stringify({
        apiVersion: "image.openshift.io/v1",
        kind: "ImageStream",
        metadata: { name: version },
        spec: { tags },
      }),
      "release-manifests/0000_50_installer_coreos-bootimages.yaml": JSON.stringify({
        apiVersion: "v1",
        kind: "ConfigMap",
        data: { stream: JSON.stringify(stream) },
      }),
    };
    return this.image(files, architecture, { "io.openshift.release": version });
  }

  private image(files: Record<string, string>, architecture: string, Labels: object) {
    const folder = mkdtempSync(join(this.dir, "image-"));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const tar = execFileSync("tar", ["-c", "--mtime=@0", "-C", folder, ...Object.keys(files)]);
    const rootfs = { type: "layers", diff_ids: [digestOf(tar)] };
    const manifest = {
      schemaVersion: 2,
      mediaType: mediaTypes.manifest,
      config: this.store(mediaTypes.config, jsonOf({ architecture, os: "linux", config: { Labels }, rootfs })),
      layers: [this.store(mediaTypes.layer, gzipSync(tar))],
    };
    return this.store(mediaTypes.manifest, jsonOf(manifest));
  }

  private store(mediaType: string, bytes: Buffer) {
    this.stored.set(digestOf(bytes), { mediaType, bytes });
    return { mediaType, size: bytes.length, digest: digestOf(bytes) };
  }
}

/** The hub's fault `no-image=<version>` takes a release away. Gives the image of every component. */
export async function playRegistry(rig: Rig) {
  const images = new Images(rig.dir);
  const lookUp = async (id: string) =>
    (await rig.faultsOf("local-cluster")).includes(`no-image=${id.split("-")[0]}`) ? undefined : images.find(id);
  const server = createServer(rig.tls, ({ url = "" }, response) => {
    if (url === "/v2/") return void response.end("{}");
    const answer = (found: Awaited<ReturnType<typeof lookUp>>) => {
      if (!found) {
        const errors = [{ code: "MANIFEST_UNKNOWN", message: "manifest unknown" }];
        return response.writeHead(404, { "content-type": "application/json" }).end(jsonOf({ errors }));
      }
      const { mediaType, bytes } = found;
      const headers = { "content-type": mediaType, "content-length": bytes.length };
      return response.writeHead(200, { ...headers, "docker-content-digest": digestOf(bytes) }).end(bytes);
    };
    lookUp(url.split("/").at(-1) ?? "").then(answer, () => response.destroy());
  });
  rig.signal.addEventListener("abort", () => server.close().closeAllConnections());
  await once(server.listen(port, "127.0.0.1"), "listening");
  return images.component;
}
