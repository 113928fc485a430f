// A loopback proxy in front of a sandbox, to see what a command sends and to make the hub misbehave.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { Agent, request as forward } from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { writeKubeconfig } from "./kubeconfig.ts";
import type { TestSandbox } from "./sandbox.ts";

export interface SeenRequest {
  method: string;
  /** Without the query. */
  path: string;
  query: URLSearchParams;
  body: string;
  watch: boolean;
  /** Anything but a GET, a dry run or an access review. */
  write: boolean;
  /** Set once the request is answered. */
  status?: number;
}

export type Fault =
  /** Answers with a Status, without asking the server. */
  | { status: number; message?: string; retryAfter?: number }
  /** Cuts the connection before the server sees the request. */
  | "cut"
  /** Lets the server act, then cuts the connection in place of the answer. */
  | "cut-after"
  /** Never answers. */
  | "hang";

/** Gives a fault, or nothing to let the request through. It may be async, to do something first. */
export type Interceptor = (request: SeenRequest) => Fault | undefined | Promise<Fault | undefined>;

export type TestProxy = Awaited<ReturnType<typeof startProxy>>;

export async function startProxy(sandbox: Pick<TestSandbox, "server" | "certificate" | "token" | "dir">) {
  const requests: SeenRequest[] = [];
  const interceptors = new Set<Interceptor>();
  const watches = new Map<ServerResponse, () => void>();
  const agent = new Agent({ ca: sandbox.certificate, keepAlive: true });

  async function handle(incoming: IncomingMessage, response: ServerResponse) {
    const seen = await record(incoming);
    requests.push(seen);
    let fault: Fault | undefined;
    for (const interceptor of interceptors) fault ??= await interceptor(seen);
    if (fault === "hang") return;
    if (fault === "cut") return void response.destroy();
    if (typeof fault === "object") return refuse(response, seen, fault);
    const options = { method: seen.method, headers: { ...incoming.headers, host: "127.0.0.1" }, agent };
    const upstream = forward(sandbox.server + incoming.url, options, (answer) => {
      seen.status = answer.statusCode;
      if (fault === "cut-after") return void response.destroy();
      response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      answer.on("error", () => response.destroy()).pipe(response);
      if (seen.watch) watches.set(response, () => answer.unpipe(response));
    });
    upstream.on("error", () => response.destroy()).end(seen.body);
    response.on("close", () => {
      watches.delete(response);
      if (!response.writableFinished) upstream.destroy();
    });
  }

  const server = createServer((incoming, response) => void handle(incoming, response).catch(() => response.destroy()));
  server.keepAliveTimeout = 60_000;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Gives the function that removes it again. */
  function intercept(interceptor: Interceptor) {
    interceptors.add(interceptor);
    return () => void interceptors.delete(interceptor);
  }

  return {
    server: address,
    kubeconfig: writeKubeconfig(sandbox.dir, { server: address }, { token: sandbox.token }),
    requests,
    writes: () => requests.filter((request) => request.write),
    openWatches: () => watches.size,
    intercept,
    /** Gives this fault to the next `times` requests that match. */
    inject(fault: Fault, matches: (request: SeenRequest) => boolean = () => true, times = 1) {
      let left = times;
      return intercept((request) => (matches(request) && left-- > 0 ? fault : undefined));
    },
    /** Forgets the requests so far, and every fault. */
    reset() {
      requests.length = 0;
      interceptors.clear();
    },
    dropWatches() {
      for (const response of watches.keys()) response.destroy();
    },
    /** The open watches stay open but pass nothing more, as when a firewall forgets them. */
    silenceWatches() {
      for (const silence of watches.values()) silence();
    },
    cutConnections: () => server.closeAllConnections(),
    async stop() {
      server.close().closeAllConnections();
      agent.destroy();
      await once(server, "close");
    },
  };
}

async function record(incoming: IncomingMessage): Promise<SeenRequest> {
  const { pathname: path, searchParams: query } = new URL(incoming.url ?? "/", "http://127.0.0.1");
  const { method = "GET" } = incoming;
  const write = method !== "GET" && !query.has("dryRun") && !path.endsWith("reviews");
  return { method, path, query, body: (await buffer(incoming)).toString(), watch: query.has("watch"), write };
}

function refuse(response: ServerResponse, seen: SeenRequest, fault: Exclude<Fault, string>) {
  const { status, message = "injected by the test", retryAfter } = fault;
  seen.status = status;
  if (retryAfter !== undefined) response.setHeader("retry-after", retryAfter);
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ apiVersion: "v1", kind: "Status", status: "Failure", code: status, message }));
}
