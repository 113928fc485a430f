import { generateKeyPairSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../base/errors.ts";
import type { Binaries } from "./binaries.ts";
import { startTethered, type Tethered } from "./tethered.ts";

// etcd asks for no password, so it listens on sockets in our private folder and not on a port that any
// local user could reach. It wants them named like host:port, relative to its working directory.
const etcdClients = "unix://localhost:2379";
const etcdPeers = "unix://localhost:2380";
const startTimeout = 180_000;

/** A real etcd and kube-apiserver, with all their files in one private folder. */
export class ControlPlane {
  readonly token = randomBytes(32).toString("hex");
  private port = 0;
  private etcd?: Tethered;
  private apiServer?: Tethered;

  constructor(
    private readonly folder: string,
    private readonly binaries: Binaries,
    /** Called when a server ends of its own accord after it was ready. */
    private readonly onCrash?: () => void,
  ) {}

  get server(): string {
    return `https://127.0.0.1:${this.port}`;
  }

  /** The certificate that the API server made for itself, followed by its authority's. */
  get certificate(): string {
    const file = join(this.folder, "certificates", "apiserver.crt");
    return existsSync(file) ? readFileSync(file, "utf8") : "";
  }

  async start(signal?: AbortSignal): Promise<void> {
    const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    const secret = { mode: 0o600 };
    writeFileSync(join(this.folder, "accounts.key"), privateKey.export({ type: "sec1", format: "pem" }), secret);
    writeFileSync(
      join(this.folder, "tokens.csv"),
      `${this.token},sandbox-admin,sandbox-admin,system:masters\n`,
      secret,
    );
    this.etcd = this.launch(this.binaries.etcd, "etcd", etcdFlags);
    for (let attempt = 1; ; attempt++) {
      this.port = await freePort();
      try {
        return await this.startApiServer(signal);
      } catch (error) {
        // Another process may take the port between our look and the server's bind.
        if (attempt === 3 || !this.apiServer?.lastWords().includes("address already in use")) throw error;
      }
    }
  }

  /** On the same port and with the same data, after `stopApiServer`. */
  async startApiServer(signal?: AbortSignal): Promise<void> {
    this.apiServer = this.launch(this.binaries.apiServer, "kube-apiserver", apiServerFlags(this.port));
    const servers = Object.entries({ etcd: this.etcd, "kube-apiserver": this.apiServer });
    const deadline = Date.now() + startTimeout;
    while (!(await this.isReady())) {
      for (const [name, server] of servers) {
        if (!server?.running)
          throw new UserError(`the sandbox's ${name} stopped as it started: ${server?.lastWords()}`);
      }
      if (Date.now() > deadline) throw new UserError(`the sandbox did not become ready: ${this.apiServer.lastWords()}`);
      await sleep(50, undefined, { signal });
    }
    for (const [, server] of servers) {
      void server?.ended.then(() => {
        if (server === this.etcd || server === this.apiServer) this.onCrash?.();
      });
    }
  }

  async stopApiServer(): Promise<void> {
    const { apiServer } = this;
    this.apiServer = undefined;
    await apiServer?.stop();
  }

  async stop(): Promise<void> {
    const { etcd } = this;
    this.etcd = undefined;
    await Promise.all([this.stopApiServer(), etcd?.stop()]);
  }

  private launch(program: string, name: string, flags: Readonly<Record<string, string>>): Tethered {
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    // A bare environment, because etcd reads ETCD_* as flags. Collecting garbage less often starts both sooner.
    const env = { PATH: process.env.PATH, GOGC: "200" };
    return startTethered(program, args, join(this.folder, `${name}.log`), env);
  }

  private isReady(): Promise<boolean> {
    const options = { ca: this.certificate, headers: { authorization: `Bearer ${this.token}` }, agent: false };
    return new Promise((resolve) => {
      get(`${this.server}/readyz`, { ...options, signal: AbortSignal.timeout(5000) }, (response) => {
        resolve(response.resume().statusCode === 200);
      }).on("error", () => resolve(false));
    });
  }
}

const etcdFlags = {
  "data-dir": "etcd",
  "listen-client-urls": etcdClients,
  "advertise-client-urls": etcdClients,
  "listen-peer-urls": etcdPeers,
  "initial-advertise-peer-urls": etcdPeers,
  "initial-cluster": `default=${etcdPeers}`,
  "unsafe-no-fsync": "true",
  // A lone member waits out an election before it serves.
  "heartbeat-interval": "20",
  "election-timeout": "100",
};

function apiServerFlags(port: number): Record<string, string> {
  return {
    "etcd-servers": etcdClients,
    "cert-dir": "certificates",
    "secure-port": String(port),
    "bind-address": "127.0.0.1",
    "advertise-address": "127.0.0.1",
    "endpoint-reconciler-type": "none",
    "token-auth-file": "tokens.csv",
    "authorization-mode": "RBAC",
    "service-account-key-file": "accounts.key",
    "service-account-signing-key-file": "accounts.key",
    "service-account-issuer": "https://kubernetes.default.svc",
    "service-cluster-ip-range": "172.30.0.0/16",
    "disable-admission-plugins": "ServiceAccount",
    profiling: "false",
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
