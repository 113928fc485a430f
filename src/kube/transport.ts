import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { Dispatcher } from "undici";
import { KubeError } from "./api.ts";
import { Connections } from "./connections.ts";
import { Credentials, type Identity } from "./credentials.ts";
import { isLasting, isTransient, type Reply, unreachable, wasCut } from "./failures.ts";
import type { Login } from "./kubeconfig.ts";
import { isLoopback } from "./proxy.ts";

/** In milliseconds. */
export interface Patience {
  /** To open a connection, and twice this for the hub's first answer. */
  readonly connect: number;
  /** For a hub that has never answered to accept a connection. */
  readonly firstContact: number;
  /** For a hub that has answered before to come back. */
  readonly outage: number;
  /** The first pause before a retry. Each later one is twice as long. */
  readonly backOff: number;
  /** How long a watch is asked to last. One that is silent for half as long again is dead. */
  readonly watch: number;
}

export const defaultPatience: Patience = {
  connect: 5000,
  firstContact: 1000,
  outage: 6000,
  backOff: 100,
  watch: 30_000,
};

export interface Request {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly path: string;
  readonly body?: string;
  readonly contentType?: string;
  /** Makes it a watch: a successful reply is streamed, until this aborts. */
  readonly signal?: AbortSignal;
}

export interface Response extends Reply {
  readonly stream?: AsyncIterable<Buffer>;
  readonly retryAfter?: number;
}

/** The server gives up on a request after a minute. */
const answerTimeout = 65_000;
const longestRetryAfter = 60_000;
const retries = { throttled: 10, unanswered: 10, failed: 5 };

/** Gets a request answered: logs in, and retries whatever may pass. */
export class Transport {
  readonly server: string;
  private readonly credentials: Credentials;
  private readonly connections: Connections;
  private readonly closing = new AbortController();
  private answered = false;
  /** Shared by all requests, so that a thousand of them wait out one outage and not a thousand. */
  private silentSince?: number;

  constructor(
    private readonly login: Login,
    private readonly userAgent: string,
    readonly patience: Patience,
    env: NodeJS.ProcessEnv,
  ) {
    this.server = login.server.origin + login.server.pathname.replace(/\/+$/, "");
    this.credentials = new Credentials(login);
    this.connections = new Connections(login, patience.connect, env);
  }

  /** The last reply, whatever its status. Throws when there was none. */
  async send(request: Request): Promise<Response> {
    let renewed = false;
    for (let attempt = 0; ; attempt++) {
      const identity = this.credentials.current();
      const response = await this.attempt(request, await identity, attempt);
      if (response?.status === 401 && !renewed) {
        renewed = true;
        this.credentials.reject(identity);
        continue;
      }
      if (response && !deservesRetry(response, attempt)) return response;
      const backOff = this.patience.backOff * 2 ** Math.min(attempt, 4) * (0.75 + Math.random() / 2);
      await this.pause(Math.max(backOff, response?.retryAfter ?? 0), request.signal);
    }
  }

  unreachable(cause: unknown): KubeError {
    return unreachable(this.server, this.connections.proxy, cause);
  }

  private get closed(): boolean {
    return this.closing.signal.aborted;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.connections.close();
  }

  /** Undefined when there was no answer, but another try is worthwhile. */
  private async attempt(request: Request, identity: Identity, attempt: number): Promise<Response | undefined> {
    if (this.closed) throw new KubeError("unreachable", `the connection to ${this.server} has been closed`);
    const started = Date.now();
    try {
      const response = await this.exchange(request, identity);
      this.answered = true;
      this.silentSince = undefined;
      return response;
    } catch (error) {
      if (request.signal?.aborted || isLasting(error)) throw this.unreachable(error);
      this.silentSince ??= wasCut(error) ? Date.now() : started;
      const patience = this.answered ? this.patience.outage : this.patience.firstContact;
      if (Date.now() - this.silentSince >= patience || attempt >= retries.unanswered) throw this.unreachable(error);
      return undefined;
    }
  }

  private async exchange({ method, path, body, contentType, signal }: Request, identity: Identity): Promise<Response> {
    const { server } = this.login;
    const pools = this.connections.for(identity);
    const headersTimeout = this.answered && !signal ? answerTimeout : 2 * this.patience.connect;
    const response = await (signal ? pools.watches : pools.requests).request({
      origin: server.origin,
      path: this.server.slice(server.origin.length) + path,
      method,
      body,
      signal,
      headers: {
        ...identity.headers,
        accept: "application/json",
        "accept-encoding": signal || isLoopback(server) ? undefined : "gzip",
        "content-type": contentType,
        "user-agent": this.userAgent,
      },
      headersTimeout,
      bodyTimeout: signal ? this.patience.watch * 1.5 : answerTimeout,
    });
    const status = response.statusCode;
    if (signal && status === 200) return { status, text: "", stream: response.body };
    return { status, text: await textOf(response), retryAfter: retryAfterOf(response) };
  }

  private async pause(milliseconds: number, watch: AbortSignal | undefined): Promise<void> {
    // Short naps, because a listener for each waiting request would pile up on the two signals.
    const end = Date.now() + milliseconds;
    while (Date.now() < end && !this.closed && !watch?.aborted) await sleep(Math.min(100, end - Date.now()));
  }
}

function deservesRetry(response: Response, attempt: number): boolean {
  if (!isTransient(response) || (response.retryAfter ?? 0) > longestRetryAfter) return false;
  return attempt < (response.status === 429 ? retries.throttled : retries.failed);
}

async function textOf({ headers, body }: Dispatcher.ResponseData): Promise<string> {
  if (headers["content-encoding"] !== "gzip") return body.text();
  return (await promisify(gunzip)(await body.arrayBuffer())).toString();
}

function retryAfterOf({ headers }: Dispatcher.ResponseData): number | undefined {
  const value = headers["retry-after"];
  if (typeof value !== "string") return undefined;
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || undefined;
}
