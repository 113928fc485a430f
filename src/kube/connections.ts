import { checkServerIdentity, createSecureContext, type PeerCertificate, type SecureContext } from "node:tls";
import { Agent, type Dispatcher, ProxyAgent } from "undici";
import { textAt } from "../base/json.ts";
import type { Identity } from "./credentials.ts";
import { type Login, pemData } from "./kubeconfig.ts";
import { hostOf, proxyFor } from "./proxy.ts";
import { trusting } from "./trust.ts";

interface Pools {
  readonly cert: string | undefined;
  readonly requests: Dispatcher;
  /** A watch holds its connection, so watches have a pool of their own, with no limit. */
  readonly watches: Dispatcher;
}

const requestsInFlight = 32;

/** Kept-alive connections to one hub, made anew when the client certificate is rotated. */
export class Connections {
  readonly proxy: URL | undefined;
  private readonly ca: Buffer | undefined;
  private readonly pools: Pools[] = [];

  constructor(
    private readonly login: Login,
    private readonly connectTimeout: number,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    this.proxy = proxyFor(login.server, textAt(login.cluster.fields, "proxy-url"), env);
    const ca = pemData(login.cluster, "certificate-authority");
    this.ca = ca ? Buffer.from(ca, "base64") : undefined;
  }

  for(identity: Identity): Pools {
    const latest = this.pools.at(-1);
    if (latest && latest.cert === identity.cert) return latest;
    const { cert, key } = identity;
    // All connections share one context, which is slow to make.
    const trust = this.login.server.protocol === "https:" ? trusting(this.ca, this.env) : {};
    const context = createSecureContext({ ...trust, cert, key });
    const pools = { cert, requests: this.open(context, requestsInFlight), watches: this.open(context) };
    // The pools before the last have had a whole certificate's lifetime to finish their work.
    for (const retired of this.pools.splice(0, this.pools.length - 1)) void destroy(retired);
    this.pools.push(pools);
    return pools;
  }

  async close(): Promise<void> {
    await Promise.all(this.pools.splice(0).map(destroy));
  }

  private open(secureContext: SecureContext, connections?: number): Dispatcher {
    const { cluster, server } = this.login;
    const servername = textAt(cluster.fields, "tls-server-name") || undefined;
    const timeout = this.connectTimeout;
    const tls = {
      secureContext,
      servername,
      timeout,
      rejectUnauthorized: cluster.fields["insecure-skip-tls-verify"] !== true,
      // Through a tunnel, Node would check an IP-addressed server's certificate against another name.
      checkServerIdentity: (_host: string, peer: PeerCertificate) =>
        checkServerIdentity(servername ?? hostOf(server), peer),
    };
    const options = { connections, keepAliveTimeout: 25_000 };
    if (!this.proxy) return new Agent({ ...options, connect: tls });
    return new ProxyAgent({ ...options, uri: this.proxy.href, requestTls: tls, proxyTls: { timeout } });
  }
}

async function destroy({ requests, watches }: Pools): Promise<void> {
  await Promise.all([requests.destroy(), watches.destroy()]);
}
