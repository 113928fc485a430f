import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { guard } from "./guard.ts";
import type { ListenerOptions } from "./messages.ts";
import type { Relay } from "./relay.ts";
import { Reply } from "./reply.ts";

const pages = ["/", "/clusters/:name", "/rollouts", "/hosts", "/hub", "/findings"];
const files = { "page.js": "text/javascript", "page.css": "text/css", "icon.svg": "image/svg+xml" };

/** Every route reads. */
export function routes(relay: Relay, { assets, allowedHosts }: ListenerOptions): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>({ strict: false }).use(guard(allowedHosts));
  const index = readFileSync(join(assets, "index.html"), "utf8");
  const page = new Reply(index, "text/html");
  for (const path of pages) app.get(path, (request) => page.to(request));
  for (const [name, type] of Object.entries(files)) {
    const reply = new Reply(readFileSync(join(assets, name), "utf8"), type);
    app.get(`/${name}`, (request) => reply.to(request));
  }
  app.get("/api/:view{.+}", async (request) => (await relay.replyFor(request.req.param("view"))).to(request));
  // The page says that there is no such view, and offers those that there are.
  return app.notFound((request) => request.html(index, 404));
}
