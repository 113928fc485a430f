import { createSecureContext, type TLSSocket } from "node:tls";
import { buildConnector, Pool } from "undici";
import { formatDuration } from "../../base/duration.ts";
import { messageOf } from "../../base/errors.ts";
import { trusting } from "../../kube/trust.ts";
import { BmcFailure } from "./failure.ts";

/** Which certificates to accept. With none of these, the ones that the system trusts. */
export interface Trust {
  readonly ca?: string;
  /** SHA-256 fingerprints, as lower-case hexadecimal. */
  readonly pins?: readonly string[];
  readonly insecure?: boolean;
}

export interface RedfishRequest {
  readonly method: "GET" | "POST" | "DELETE";
  readonly path: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  /** It may be sent again if the connection breaks, as it does when a BMC closes an idle one. */
  readonly repeatable?: boolean;
  /** Its connection is closed afterwards, so that the next request gets a new one. */
  readonly reset?: boolean;
}

export interface Answer {
  readonly status: number;
  readonly text: string;
  header(name: string): string | undefined;
}

export interface Transport {
  readonly origin: string;
  send(request: RedfishRequest): Promise<Answer>;
  close(): Promise<void>;
}

export const connectionsPerBmc = 2;
const maxAttempts = 3;
const maxAnswerBytes = 8 * 2 ** 20;

/** Gives a way to open each BMC. They share one TLS context, which is slow to make. */
export function transports(trust: Trust, timeout: number): (origin: string) => Transport {
  // Connecting runs out first, so that an unused address is not taken for a BMC that hangs.
  const connect = verifyingConnector(trust, Math.ceil((timeout * 2) / 3));
  return (origin) => {
    const pool = new Pool(origin, { connect, connections: connectionsPerBmc, maxResponseSize: maxAnswerBytes });
    return { origin, send: (request) => send(pool, request, timeout), close: () => pool.destroy() };
  };
}

/** Node skips its own checks when it is told to accept a self-signed certificate, so the verdict is made here. */
function verifyingConnector(trust: Trust, timeout: number): buildConnector.connector {
  const secureContext = createSecureContext(trusting(trust.ca, process.env));
  // A resumed session shows no certificate to compare.
  const connect = buildConnector({ secureContext, rejectUnauthorized: false, maxCachedSessions: 0, timeout });
  return (options, done) =>
    connect(options, (error, socket) => {
      if (error) return done(error, null);
      const refusal = options.protocol === "https:" ? refusalOf(socket as TLSSocket, trust) : undefined;
      if (!refusal) return done(null, socket);
      socket.destroy();
      done(new BmcFailure("certificate", refusal), null);
    });
}

function refusalOf(socket: TLSSocket, { ca, pins = [], insecure }: Trust): string | undefined {
  const pinsAlone = pins.length > 0 && ca === undefined;
  if (insecure || (socket.authorized && !pinsAlone)) return undefined;
  const fingerprint = (socket.getPeerCertificate().fingerprint256 ?? "").replaceAll(":", "").toLowerCase();
  if (pins.includes(fingerprint)) return undefined;
  const reason = pinsAlone ? "matches no --pin" : `is not trusted (${String(socket.authorizationError)})`;
  return `its certificate ${reason}; give --ca FILE, or check its fingerprint and give --pin ${fingerprint}`;
}

async function send(pool: Pool, request: RedfishRequest, timeout: number, attempt = 1): Promise<Answer> {
  const signal = AbortSignal.timeout(timeout);
  try {
    const headers = { accept: "application/json", "odata-version": "4.0", ...request.headers };
    const response = await pool.request({ ...request, headers, signal });
    const header = (name: string): string | undefined => [response.headers[name]].flat()[0];
    return { status: response.statusCode, text: await response.body.text(), header };
  } catch (error) {
    const broke = ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"].includes((error as NodeJS.ErrnoException).code ?? "");
    if (broke && request.repeatable && attempt < maxAttempts) return send(pool, request, timeout, attempt + 1);
    throw failureOf(error, signal.aborted ? timeout : undefined);
  }
}

const unreachable: Readonly<Record<string, string>> = {
  ECONNREFUSED: "the connection was refused",
  EHOSTUNREACH: "there is no route to it",
  ENETUNREACH: "there is no route to its network",
  ENOTFOUND: "its name does not resolve",
  EAI_AGAIN: "its name does not resolve",
  ETIMEDOUT: "the connection timed out",
  UND_ERR_CONNECT_TIMEOUT: "the connection timed out; --timeout allows longer",
};

function failureOf(error: unknown, ranOutAfter?: number): BmcFailure {
  if (error instanceof BmcFailure) return error;
  const code = String((error as NodeJS.ErrnoException).code);
  const reason = unreachable[code];
  if (reason) return new BmcFailure("unreachable", reason);
  if (ranOutAfter !== undefined) {
    return new BmcFailure("timeout", `it gave no answer in ${formatDuration(ranOutAfter)}; --timeout allows longer`);
  }
  if (code.startsWith("ERR_SSL")) return new BmcFailure("not-redfish", `it does not speak TLS 1.2 or later (${code})`);
  if (code === "UND_ERR_RES_EXCEEDED_MAX_SIZE") return new BmcFailure("bad-answer", "it sent more than 8 MiB at once");
  return new BmcFailure("bad-answer", `the connection broke: ${messageOf(error)}`);
}
