import { type SpawnOptions, spawn } from "node:child_process";
import type { RequestOptions } from "node:https";
import { resolve } from "node:path";
import { ExecAuth } from "@kubernetes/client-node/dist/exec_auth.js";
import { messageOf, UserError } from "../base/errors.ts";
import { type JsonObject, listAt, mapAt, textAt } from "../base/json.ts";
import { KubeError } from "./api.ts";
import { type Entry, fileNamedBy, type Login, pemData } from "./kubeconfig.ts";

export interface Identity {
  readonly headers: Readonly<Record<string, string | string[]>>;
  readonly cert?: string;
  readonly key?: string;
}

/** As often as client-go reads a rotated token file. */
const lifetime = 60_000;

/** Who we are to the hub. However many requests ask at once, a credential plugin runs once. */
export class Credentials {
  private identity?: Promise<Identity>;
  private expires = 0;
  private plugin = execPlugin();

  constructor(private readonly login: Login) {}

  current(): Promise<Identity> {
    if (!this.identity || Date.now() > this.expires) {
      this.expires = Number.POSITIVE_INFINITY;
      this.identity = this.resolve().finally(() => {
        this.expires = Date.now() + lifetime;
      });
    }
    return this.identity;
  }

  /** Forgets what the hub refused, unless another request already has. */
  reject(refused: Promise<Identity>): void {
    if (this.identity !== refused) return;
    this.identity = undefined;
    this.plugin = execPlugin();
  }

  private async resolve(): Promise<Identity> {
    const { user } = this.login;
    const written = writtenAuthorization(user);
    const provided = written ? {} : await this.askProvider();
    const authorization = written ?? textAt(provided.headers, "Authorization");
    if (/[^\x20-\x7e]/.test(authorization ?? "")) {
      throw new UserError("the kubeconfig's token holds a line break or another character that no token has");
    }
    const pem = (field: string): string | undefined =>
      Buffer.from(pemData(user, field) ?? "", "base64").toString() || undefined;
    return {
      headers: { ...(authorization ? { authorization } : {}), ...impersonation(user.fields) },
      cert: textAt(provided, "cert") ?? pem("client-certificate"),
      key: textAt(provided, "key") ?? pem("client-key"),
    };
  }

  /** Runs the credential plugin or the auth-provider, if there is one, through the official client. */
  private async askProvider(): Promise<RequestOptions> {
    const { user } = this.login;
    const exec = execOf(this.login);
    const authProvider = user.fields["auth-provider"];
    const options: RequestOptions = {};
    try {
      if (exec) await this.plugin.applyAuthentication({ name: "user", exec }, options);
      else if (authProvider) {
        // Few kubeconfigs need its libraries.
        const { applyAuthProvider } = await import("./auth-providers.ts");
        await applyAuthProvider(authProvider, options);
      }
      return options;
    } catch (error) {
      throw loginFailure(error, textAt(exec, "command"), textAt(exec, "installHint"));
    }
  }
}

function writtenAuthorization(user: Entry): string | undefined {
  const token = (fileNamedBy(user, "tokenFile")?.toString() ?? textAt(user.fields, "token"))?.trim();
  if (token) return `Bearer ${token}`;
  const name = textAt(user.fields, "username");
  const password = textAt(user.fields, "password") ?? "";
  return name ? `Basic ${Buffer.from(`${name}:${password}`).toString("base64")}` : undefined;
}

/** The official runner hides a plugin's prompts and leaves its input open for ever. `execFn` is private to it, so the package is pinned. */
function execPlugin(): ExecAuth {
  const execFn = (command: string, args: string[] | null | undefined, options: SpawnOptions): unknown => {
    const stdin = process.stdin.isTTY ? "inherit" : "ignore";
    const child = spawn(command, args ?? [], { ...options, stdio: [stdin, "pipe", "pipe"] });
    child.stderr?.on("data", (text: string) => process.stderr.write(text));
    return child;
  };
  return Object.assign(new ExecAuth(), { execFn } as object);
}

/** The `exec` entry, with what the plugin protocol promises and the official runner leaves out. */
function execOf({ user, cluster, server }: Login): JsonObject | undefined {
  const exec = mapAt(user.fields, "exec");
  const command = textAt(exec, "command");
  if (!command) return undefined;
  const extension = listAt(cluster.fields, "extensions").find(
    (entry) => textAt(entry, "name") === "client.authentication.k8s.io/exec",
  );
  const details = {
    server: server.href.replace(/\/$/, ""),
    "tls-server-name": cluster.fields["tls-server-name"],
    "insecure-skip-tls-verify": cluster.fields["insecure-skip-tls-verify"],
    "certificate-authority-data": pemData(cluster, "certificate-authority"),
    "proxy-url": cluster.fields["proxy-url"],
    config: extension && mapAt(extension, "extension"),
  };
  const spec = {
    interactive: process.stdin.isTTY === true && exec.interactiveMode !== "Never",
    cluster: exec.provideClusterInfo ? details : undefined,
  };
  const value = JSON.stringify({ apiVersion: exec.apiVersion, kind: "ExecCredential", spec });
  return {
    ...exec,
    command: command.includes("/") ? resolve(user.folder, command) : command,
    env: [...listAt(exec, "env"), { name: "KUBERNETES_EXEC_INFO", value }],
  };
}

function impersonation(user: JsonObject): Record<string, string | string[]> {
  const name = textAt(user, "as");
  if (!name) return {};
  const uid = textAt(user, "as-uid");
  const extras = Object.keys(mapAt(user, "as-user-extra")).map((key) => [
    `Impersonate-Extra-${encodeURIComponent(key)}`,
    listAt(user, "as-user-extra", key),
  ]);
  return {
    "Impersonate-User": name,
    "Impersonate-Group": listAt(user, "as-groups"),
    ...(uid ? { "Impersonate-Uid": uid } : {}),
    ...Object.fromEntries(extras),
  };
}

/** What a plugin printed on its standard output may be a token, so it is never quoted. */
function loginFailure(error: unknown, plugin: string | undefined, installHint: string | undefined): KubeError {
  const failure = (message: string): KubeError => new KubeError("unauthorized", message);
  if (!plugin) return failure(`the kubeconfig's auth-provider gave no token (${messageOf(error)}); log in again`);
  const subject = `the kubeconfig's credential plugin ${plugin}`;
  if ((error as NodeJS.ErrnoException).code === "ENOENT") {
    return failure(`${subject} is not installed${installHint ? `: ${installHint.replace(/\s+/g, " ").trim()}` : ""}`);
  }
  const unreadable = error instanceof SyntaxError || error instanceof TypeError;
  return failure(`${subject} ${unreadable ? "printed no ExecCredential" : "failed"}; run it by hand to log in again`);
}
