import { setTimeout as sleep } from "node:timers/promises";
import { uniqueBy } from "../../base/collections.ts";
import { isMap, type Json, type JsonObject, listAt, textAt, valueAt } from "../../base/json.ts";
import { BmcFailure, throwIfInterrupted } from "./failure.ts";
import { type Answer, connectionsPerBmc, type RedfishRequest, type Transport } from "./transport.ts";
import { turns } from "./turns.ts";

export interface BmcLogin {
  readonly username: string;
  readonly password: string;
}

const blamesLogin = /Unauthori[sz]ed|Login|Credential|Authenticat|AccessDenied|NoValidSession|Locked/i;
const maxRequests = 2000;
const maxAttempts = 3;
const maxBackOffSeconds = 5;

/** One BMC's Redfish service. It sends GETs, and opens and closes one session. */
export class RedfishService {
  /** Parts that could not be read. */
  readonly warnings = new Set<string>();
  private readonly resources = new Map<string, Promise<JsonObject | undefined>>();
  private readonly inTurn = turns(connectionsPerBmc);
  private authorization: Readonly<Record<string, string>> = {};
  private session?: string;
  private expands: boolean;
  private requests = 0;
  /** The login is known to be right, so sending it again cannot lock the account. */
  private accepted = false;
  /** Once set, nothing more is asked: above all, a refused login is never sent again. */
  private failure?: unknown;

  private constructor(
    private readonly transport: Transport,
    readonly root: JsonObject,
    private readonly signal?: AbortSignal,
  ) {
    this.expands = valueAt(root, ["ProtocolFeaturesSupported", "ExpandQuery", "NoLinks"]) === true;
  }

  /** Asks for the service root without a login. Only what answers as Redfish can be sent one. */
  static async probe(transport: Transport, signal?: AbortSignal): Promise<RedfishService> {
    // The login that follows is sent only once, so it must not go down a connection that may have been closed.
    const ask = (path: string): Promise<Answer> =>
      transport.send({ method: "GET", path, repeatable: true, reset: true });
    const answer = await get(transport, ask, "/redfish/v1/");
    const root = bodyOf(answer);
    const claimsRedfish = textAt(root, "RedfishVersion") ?? textAt(root, "@odata.type")?.includes("ServiceRoot");
    if (root && claimsRedfish) return new RedfishService(transport, root, signal);
    throw new BmcFailure("not-redfish", `/redfish/v1/ is not a Redfish service root (HTTP ${answer.status})`);
  }

  /** Opens a session, or uses Basic where the service has none to give. */
  async logIn({ username, password }: BmcLogin): Promise<void> {
    const path = this.pathOf(valueAt(this.root, ["Links", "Sessions"]));
    const body = JSON.stringify({ UserName: username, Password: password });
    const headers = { "content-type": "application/json" };
    const answer = path === undefined ? undefined : await this.send({ method: "POST", path, headers, body });
    // iLO refuses a wrong password with a 400. Others answer so when they have no session to give.
    const isDenied = answer?.status === 400 || answer?.status === 403;
    if (isDenied && blamesLogin.test(answer.text)) throw refusal();
    const token = answer?.header("x-auth-token");
    const basic = Buffer.from(`${username}:${password}`).toString("base64");
    this.authorization = token ? { "x-auth-token": token } : { authorization: `Basic ${basic}` };
    if (answer && token) {
      this.session = localPath(this.transport.origin, answer.header("location")) ?? this.pathOf(bodyOf(answer));
    }
  }

  /** A BMC has few sessions, and they outlive the client. */
  async logOut(): Promise<void> {
    if (this.session === undefined) return;
    const request: RedfishRequest = {
      method: "DELETE",
      path: this.session,
      headers: this.authorization,
      repeatable: true,
    };
    await this.transport.send(request).catch(() => this.warnings.add("its session could not be closed"));
  }

  /** Where a link leads, unless that is another host. */
  pathOf(link: Json | undefined): string | undefined {
    return this.onThisHost(textAt(link, "@odata.id"));
  }

  /** The resource behind a link. One that cannot be read is a warning. */
  async follow(link: Json | undefined): Promise<JsonObject | undefined> {
    const path = this.pathOf(link);
    return path === undefined ? undefined : this.read(path);
  }

  /** As `follow`, for links that `$expand` may have filled in already. */
  async followAll(links: readonly Json[]): Promise<JsonObject[]> {
    const distinct = uniqueBy(links, (link) => (textAt(link, "@odata.id") ?? "").replace(/\/$/, ""));
    const found = await Promise.all(distinct.map(async (link) => (isExpanded(link) ? link : this.follow(link))));
    return found.filter((resource) => resource !== undefined);
  }

  /** Every member of a collection, from all its pages. */
  async members(link: Json | undefined): Promise<JsonObject[]> {
    const links: Json[] = [];
    const seen = new Set<string>();
    let path = this.pathOf(link);
    while (path !== undefined && !seen.has(path)) {
      const page: JsonObject | undefined = await (seen.size === 0 ? this.firstPage(path) : this.read(path));
      seen.add(path);
      for (const member of listAt(page, "Members")) links.push(member);
      path = this.onThisHost(textAt(page, "Members@odata.nextLink"));
    }
    return this.followAll(links);
  }

  private async firstPage(path: string): Promise<JsonObject | undefined> {
    if (!this.expands || path.includes("?")) return this.read(path);
    const expanded = bodyOf(await this.get(`${path}?$expand=.`));
    if (expanded) return expanded;
    const plain = await this.read(path);
    if (plain) this.expands = false;
    return plain;
  }

  private read(path: string): Promise<JsonObject | undefined> {
    const resource =
      this.resources.get(path) ??
      this.get(path).then((answer) => {
        const body = bodyOf(answer);
        if (!body) this.warnings.add(`${path} could not be read (HTTP ${answer.status})`);
        return body;
      });
    this.resources.set(path, resource);
    return resource;
  }

  private onThisHost(link: string | undefined): string | undefined {
    const path = localPath(this.transport.origin, link);
    if (link && path === undefined) this.warnings.add("a link to another host was not followed");
    return path;
  }

  private get(path: string): Promise<Answer> {
    return get(this.transport, (to) => this.send({ method: "GET", path: to, headers: this.authorization }), path);
  }

  private send(request: RedfishRequest): Promise<Answer> {
    return this.inTurn(async () => {
      throwIfInterrupted(this.signal);
      if (this.failure) throw this.failure;
      try {
        if (++this.requests > maxRequests) throw new BmcFailure("bad-answer", `it has over ${maxRequests} resources`);
        const answer = await this.transport.send({ ...request, repeatable: this.accepted });
        const isUnproven = !this.accepted && request.method === "GET";
        if (answer.status === 401 || (answer.status === 403 && isUnproven)) throw refusal();
        this.accepted ||= answer.status < 300;
        return answer;
      } catch (error) {
        this.failure ??= error;
        throw error;
      }
    });
  }
}

function refusal(): BmcFailure {
  return new BmcFailure("login-refused", "it refused the login, which was not tried again, so as not to lock it out");
}

/** A GET that follows redirects on this host, and backs off while the BMC is busy. */
async function get({ origin }: Transport, ask: (path: string) => Promise<Answer>, start: string): Promise<Answer> {
  let path = start;
  for (let attempt = 1; ; attempt++) {
    const answer = await ask(path);
    const moved = answer.status >= 300 && answer.status < 400 && localPath(origin, answer.header("location"));
    const busy = answer.status === 429 || answer.status === 503;
    if (attempt === maxAttempts || !(moved || busy)) return answer;
    if (moved) path = moved;
    else
      await sleep(1000 * Math.min(Number.parseInt(answer.header("retry-after") ?? "") || attempt, maxBackOffSeconds));
  }
}

function localPath(origin: string, link: string | undefined): string | undefined {
  if (!link || !URL.canParse(link, origin)) return undefined;
  const url = new URL(link, origin);
  return url.origin === origin ? url.pathname + url.search : undefined;
}

function bodyOf({ status, text }: Answer): JsonObject | undefined {
  if (status < 200 || status > 299) return undefined;
  try {
    const body: unknown = JSON.parse(text);
    return isMap(body) && body.error === undefined ? body : undefined;
  } catch {
    return undefined;
  }
}

function isExpanded(link: Json): link is JsonObject {
  return isMap(link) && link.Id !== undefined;
}
