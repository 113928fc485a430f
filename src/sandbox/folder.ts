import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../base/errors.ts";

const name = "slipway-sandbox";

/** A sandbox's files. The folder may be the user's own, so we keep to a kubeconfig and one private subfolder. */
export class SandboxFolder {
  readonly dir: string;
  readonly kubeconfig: string;
  readonly state: string;
  /** Nothing is removed from a folder that lacks it. */
  private readonly mark: string;

  constructor(dir: string) {
    this.dir = resolve(dir);
    this.kubeconfig = join(this.dir, "kubeconfig");
    this.state = join(this.dir, name);
    this.mark = join(this.state, "made-by-slipway");
  }

  create(): void {
    const foreign = [
      ...(existsSync(this.kubeconfig) && !this.ownsKubeconfig() ? [this.kubeconfig] : []),
      ...(existsSync(this.state) && readdirSync(this.state).length > 0 && !existsSync(this.mark) ? [this.state] : []),
    ];
    if (foreign[0])
      throw new UserError(`${foreign[0]} is not a sandbox's, and would be overwritten; choose another --dir`);
    mkdirSync(this.state, { recursive: true, mode: 0o700 });
    writeFileSync(this.mark, "", { mode: 0o600 });
  }

  writeKubeconfig(server: string, certificate: string, token: string): void {
    const cluster = { server, "certificate-authority-data": Buffer.from(certificate).toString("base64") };
    const content = {
      apiVersion: "v1",
      kind: "Config",
      "current-context": name,
      contexts: [{ name, context: { cluster: name, user: name } }],
      clusters: [{ name, cluster }],
      users: [{ name, user: { token } }],
    };
    writeFileSync(this.kubeconfig, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600 });
  }

  remove(): void {
    if (!existsSync(this.mark)) return;
    if (this.ownsKubeconfig()) rmSync(this.kubeconfig, { force: true });
    rmSync(this.state, { recursive: true, force: true, maxRetries: 3 });
  }

  private ownsKubeconfig(): boolean {
    return existsSync(this.mark) && existsSync(this.kubeconfig) && readFileSync(this.kubeconfig, "utf8").includes(name);
  }
}
