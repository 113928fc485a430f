import { createSecureContext } from "node:tls";
import { Agent, ProxyAgent } from "undici";
import { messageOf, UserError } from "../base/errors.ts";
import { isList, type Json } from "../base/json.ts";
import { proxyFor } from "../kube/proxy.ts";
import { trusting } from "../kube/trust.ts";
import type { AssistedService } from "./assisted-service.ts";

const patience = 10_000;
const maxResponseSize = 16 * 1024 * 1024;

/** The oldest first. Throws a UserError, which holds no token. No redirect is followed. */
export async function fetchEvents(url: URL, { authority }: AssistedService): Promise<Json[]> {
  const trust = url.protocol === "https:" ? trusting(undefined, process.env) : {};
  const ca = [trust.ca ?? [], authority ?? []].flat();
  const tls = { secureContext: createSecureContext({ ...trust, ca }) };
  const proxy = proxyFor(url, undefined, process.env);
  const dispatcher = proxy
    ? new ProxyAgent({ uri: proxy.href, requestTls: tls, maxResponseSize })
    : new Agent({ connect: tls, maxResponseSize });
  try {
    const { statusCode, body } = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: "GET",
      signal: AbortSignal.timeout(patience),
    });
    const events: unknown = await body.json().catch(() => undefined);
    if (statusCode !== 200) throw new Error(`it answered HTTP ${statusCode}`);
    if (!isList(events)) throw new Error("its answer is no list of events");
    return events.toReversed();
  } catch (error) {
    throw new UserError(`the assisted service at ${url.origin} gave no events: ${messageOf(error)}`);
  } finally {
    await dispatcher.destroy();
  }
}
