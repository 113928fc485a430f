import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Context, Hono } from "hono";
import { messageOf } from "../base/errors.ts";
import { oncePer } from "../base/remember.ts";
import { maskText } from "../chain/mask.ts";
import { statusReport } from "../reports/status.ts";
import type { HubPageData, Overview } from "./api.ts";
import { Checkups } from "./checkups.ts";
import type { HubLink } from "./hub-link.ts";
import type { Repository } from "./repository.ts";
import { clusterView } from "./views/cluster.ts";
import { findingsView } from "./views/findings.ts";
import { fleetView } from "./views/fleet.ts";
import { hostsView } from "./views/hosts.ts";
import { rolloutsView } from "./views/rollouts.ts";
import type { Scene } from "./views/scene.ts";

const pages = ["/", "/clusters/:name", "/rollouts", "/hosts", "/hub", "/findings"];
const files = { "page.js": "text/javascript", "page.css": "text/css", "icon.svg": "image/svg+xml" };
/** However many people look, a view is made no more often than this. */
const reusedFor = 400;
const worthCompressing = 1024;

/** Every route reads. `assets` is the folder that the build puts the page in. */
export function routes(repository: Repository, link: HubLink, assets: string): Hono {
  const checkups = new Checkups();
  const scene = (): Scene => {
    const { observation, connection, choice } = link;
    return { checkout: repository.checkout, hub: observation?.hub ?? choice.hub, connection, observation };
  };
  const views: Record<string, (now: Scene) => object> = {
    overview: (now) => overview(repository, now),
    fleet: fleetView,
    rollouts: rolloutsView,
    hosts: hostsView,
    hub: (now): HubPageData => ({ ...checkups.of(now), others: statusReport(now.observation?.decisions ?? []).others }),
    findings: ({ checkout }) => findingsView(checkout.findings),
  };

  const app = new Hono();
  const index = new Reply(readFileSync(join(assets, "index.html"), "utf8"), "text/html");
  for (const path of pages) app.get(path, (request) => index.to(request));
  for (const [name, type] of Object.entries(files)) {
    const reply = new Reply(readFileSync(join(assets, name), "utf8"), type);
    app.get(`/${name}`, (request) => reply.to(request));
  }
  for (const [name, view] of Object.entries(views)) {
    const reply = reused(() => jsonReply(view(scene())));
    app.get(`/api/${name}`, (request) => reply().to(request));
  }
  app.get("/api/clusters/:name", (request) => {
    const view = clusterView(scene(), request.req.param("name"));
    return view ? jsonReply(view).to(request) : request.text("Neither Git nor the hub has such a cluster.\n", 404);
  });
  app.onError((error, request) => request.text(`${maskText(messageOf(error))}\n`, 500));
  return app;
}

function overview({ source, problem }: Repository, { checkout: { findings }, hub, connection }: Scene): Overview {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const repository = basename(source.file ?? source.directory);
  return { repository, unreadable: problem, hub, connection, errors, warnings: findings.length - errors };
}

const jsonReply = oncePer((view: object): Reply => new Reply(JSON.stringify(view), "application/json"));

function reused(make: () => Reply): () => Reply {
  let last: { readonly reply: Reply; readonly at: number } | undefined;
  return () => {
    if (!last || performance.now() - last.at > reusedFor) last = { reply: make(), at: performance.now() };
    return last.reply;
  };
}

/** The page asks every second, so what has not changed is not sent again. */
class Reply {
  private readonly tag: string;
  private compressed?: Uint8Array<ArrayBuffer>;

  constructor(
    private readonly text: string,
    private readonly type: string,
  ) {
    this.tag = `W/"${hash("sha1", text, "base64url")}"`;
  }

  to(request: Context): Response {
    const headers = { etag: this.tag, vary: "accept-encoding", "content-type": `${this.type}; charset=utf-8` };
    if (request.req.header("if-none-match") === this.tag) return request.body(null, 304, headers);
    if (this.text.length < worthCompressing || !request.req.header("accept-encoding")?.includes("gzip"))
      return request.body(this.text, 200, headers);
    this.compressed ??= new Uint8Array(gzipSync(this.text, { level: 1 }));
    return request.body(this.compressed, 200, { ...headers, "content-encoding": "gzip" });
  }
}
