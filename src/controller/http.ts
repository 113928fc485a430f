import { createHmac, hash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { Server } from "node:http";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";

export interface Endpoints {
  readonly webhookSecret?: string;
  /** Why it is not ready, if it is not. */
  notReady(): string | undefined;
  metrics(): Promise<{ text: string; contentType: string }>;
  onPush(): void;
  /** Where the leader listens, when that is another replica. */
  leaderAddress(): string | undefined;
}

const largestWebhook = 1024 * 1024;
const forwarded = "x-slipway-forwarded";

function signature(secret: string, body: Uint8Array): string {
  return `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
}

function isSame(given: string | undefined, expected: string): boolean {
  return given !== undefined && timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", expected, "buffer"));
}

export async function listen(endpoints: Endpoints, hostname: string, port: number): Promise<Server> {
  const app = new Hono();
  app.get("/healthz", (request) => request.text("ok\n"));
  app.get("/readyz", (request) => {
    const reason = endpoints.notReady();
    return reason === undefined ? request.text("ok\n") : request.text(`${reason}\n`, 503);
  });
  app.get("/metrics", async (request) => {
    const { text, contentType } = await endpoints.metrics();
    return request.body(text, 200, { "content-type": contentType });
  });
  // The payload is never read: a webhook only says that it is time to fetch.
  app.post(
    "/webhook",
    bodyLimit({ maxSize: largestWebhook, onError: (request) => request.text("the payload is over 1 MiB\n", 413) }),
    async (request) => {
      const secret = endpoints.webhookSecret;
      if (!secret) return request.text("webhooks are off, because SLIPWAY_WEBHOOK_SECRET is not set\n", 403);
      const body = new Uint8Array(await request.req.arrayBuffer());
      const signed =
        isSame(request.req.header("x-hub-signature-256"), signature(secret, body)) ||
        isSame(request.req.header("x-gitlab-token"), secret);
      if (!signed) return request.text("the signature is missing or wrong\n", 401);
      endpoints.onPush();
      const leader = request.req.header(forwarded) ? undefined : endpoints.leaderAddress();
      if (leader) tellLeader(leader, secret);
      return request.text("fetching\n", 202);
    },
  );
  const server = serve({ fetch: app.fetch, hostname, port, overrideGlobalObjects: false }) as Server;
  await once(server, "listening");
  return server;
}

/** A Service hands a webhook to either replica. If this one is lost, the leader's timer still finds the push. */
function tellLeader(address: string, secret: string): void {
  const headers = { "x-hub-signature-256": signature(secret, new Uint8Array()), [forwarded]: "1" };
  fetch(`http://${address}/webhook`, { method: "POST", headers, signal: AbortSignal.timeout(3000) }).catch(() => {});
}
