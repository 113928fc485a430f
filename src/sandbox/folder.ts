import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../base/errors.ts";

/** A sandbox's files. The folder may be the user's own, so we keep to a kubeconfig and one private subfolder. */
export class SandboxFolder {
  readonly dir: string;
  readonly kubeconfig: string;
  readonly state: string;

  constructor(dir: string) {
    this.dir = resolve(dir);
    this.kubeconfig = join(this.dir, "kubeconfig");
    this.state = join(this.dir, "slipway-sandbox");
  }

  create(): void {
    if (existsSync(this.kubeconfig) && !existsSync(this.state)) {
      throw new UserError(`${this.kubeconfig} is not a sandbox's, and would be overwritten; choose another --dir`);
    }
    mkdirSync(this.state, { recursive: true, mode: 0o700 });
  }

  writeKubeconfig(server: string, certificate: string, token: string): void {
    const name = "slipway-sandbox";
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
    if (!existsSync(this.state)) return;
    rmSync(this.kubeconfig, { force: true });
    rmSync(this.state, { recursive: true, force: true, maxRetries: 3 });
  }
}
