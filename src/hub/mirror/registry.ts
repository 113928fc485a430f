// Asks a mirror whether it has an image, as the OCI distribution specification has it.
import { createSecureContext } from "node:tls";
import { Agent, type Dispatcher, ProxyAgent, request } from "undici";
import { mapAt, textAt } from "../../base/json.ts";
import { proxyFor } from "../../kube/proxy.ts";
import { trusting } from "../../kube/trust.ts";
import { type Mirror, registryHost, releaseRepository } from "../../model/mirror.ts";

const timeout = 15_000;
const accept = [
  "application/vnd.docker.distribution.manifest.list.v2+json",
  "application/vnd.docker.distribution.manifest.v2+json",
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.oci.image.manifest.v1+json",
].join(", ");

/** The login of a pull secret for a repository, in base64: that of the longest entry that covers it. */
export function loginFor(repository: string, pullSecret: unknown): string | undefined {
  const covering = Object.entries(mapAt(pullSecret, "auths"))
    .map(([scope, entry]) => ({ scope: scope.replace(/^https?:\/\/|\/$/g, ""), login: textAt(entry, "auth") }))
    .filter(({ scope }) => `${repository}/`.startsWith(`${scope}/`));
  return covering.sort((a, b) => b.scope.length - a.scope.length)[0]?.login?.replace(/\s/g, "");
}

export class ReleaseRegistry {
  private readonly origin: URL;
  private readonly path: string;
  private readonly dispatcher: Dispatcher;
  private authorization?: string;

  constructor(
    mirror: Mirror,
    private readonly login: string | undefined,
    env: NodeJS.ProcessEnv,
  ) {
    const host = registryHost(mirror);
    this.origin = new URL(`https://${host}`);
    this.path = releaseRepository(mirror).slice(host.length + 1);
    const tls = { secureContext: createSecureContext(trusting(mirror.ca?.value, env)), timeout };
    const proxy = proxyFor(this.origin, undefined, env);
    this.dispatcher = proxy ? new ProxyAgent({ uri: proxy.href, requestTls: tls }) : new Agent({ connect: tls });
  }

  /** By tag or digest. Throws when the registry does not say. */
  async has(reference: string): Promise<boolean> {
    const url = new URL(`/v2/${this.path}/manifests/${reference}`, this.origin);
    let reply = await this.send("HEAD", url, this.authorization);
    if (reply.status === 401) {
      this.authorization = await this.answer(reply.challenge);
      reply = await this.send("HEAD", url, this.authorization);
    }
    if (reply.status === 200 || reply.status === 404) return reply.status === 200;
    throw this.refusal(reply.status);
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private async answer(challenge: string): Promise<string | undefined> {
    const basic = this.login && `Basic ${this.login}`;
    if (!/^bearer /i.test(challenge)) return basic;
    const parameter = (name: string): string => new RegExp(`\\b${name}="([^"]*)"`, "i").exec(challenge)?.[1] ?? "";
    const realm = URL.parse(parameter("realm"));
    // The login is for this host, and goes to no other.
    if (realm?.protocol !== "https:" || realm.hostname !== this.origin.hostname)
      throw new Error("it asks for the login to be sent to another host, or in the clear");
    realm.searchParams.set("service", parameter("service"));
    realm.searchParams.set("scope", `repository:${this.path}:pull`);
    const { status, body } = await this.send("GET", realm, basic);
    const token = /"(?:access_)?token"\s*:\s*"([^"\\]+)"/.exec(body)?.[1];
    if (status !== 200 || !token) throw this.refusal(status);
    return `Bearer ${token}`;
  }

  private refusal(status: number): Error {
    if (status !== 401 && status !== 403) return new Error(`it answers with HTTP ${status}`);
    return new Error(
      this.login ? "it refuses the login in the hub's pull secret" : "the hub's pull secret has no login for it",
    );
  }

  private async send(
    method: "GET" | "HEAD",
    url: URL,
    authorization: string | undefined,
  ): Promise<{ status: number; challenge: string; body: string }> {
    const { statusCode, headers, body } = await request(url, {
      method,
      headers: { ...(method === "HEAD" && { accept }), ...(authorization && { authorization }) },
      dispatcher: this.dispatcher,
      signal: AbortSignal.timeout(timeout),
    });
    return { status: statusCode, challenge: String(headers["www-authenticate"] ?? ""), body: await body.text() };
  }
}
