import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type HttpBindings, serve } from "@hono/node-server";
import { Hono } from "hono";
import { UserError } from "../base/errors.ts";
import { chooseHub } from "../session/choose-hub.ts";
import type { GitSource } from "./checkout.ts";
import { guard, inUrl } from "./guard.ts";
import { type HubChoice, HubLink } from "./hub-link.ts";
import { Repository } from "./repository.ts";
import { routes } from "./routes.ts";

export interface PageOptions extends HubChoice {
  readonly source: GitSource;
  /** The folder that the build puts the page in. */
  readonly assets: string;
  readonly address: string;
  readonly port: number;
  /** In lower case, and without ports. */
  readonly allowedHosts?: readonly string[];
}

export interface ServedPage {
  readonly url: string;
  stop(): Promise<void>;
}

/** Resolves once it listens. The hub is reached in the background. */
export async function servePage(options: PageOptions): Promise<ServedPage> {
  const repository = await Repository.open(options.source);
  if (options.hub !== undefined) chooseHub(repository.checkout.fleet, options.hub);
  const link = new HubLink(repository, options);
  const app = new Hono<{ Bindings: HttpBindings }>()
    .use(guard(options.allowedHosts ?? []))
    .route("/", routes(repository, link, options.assets));
  const { address: hostname, port } = options;
  const server = serve({ fetch: app.fetch, hostname, port, overrideGlobalObjects: false }) as Server;
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const why = code === "EADDRINUSE" ? "it is in use; choose another --port" : `${code}; check --address and --port`;
    throw new UserError(`cannot listen on ${inUrl(hostname)}:${port}: ${why}`);
  });

  const stopping = new AbortController();
  const following = Promise.all([repository.follow(stopping.signal), link.follow(stopping.signal)]);
  const bound = server.address() as AddressInfo;
  const host = ["0.0.0.0", "::"].includes(bound.address) ? "localhost" : inUrl(bound.address);
  return {
    url: `http://${host}:${bound.port}/`,
    async stop() {
      stopping.abort();
      server.close();
      server.closeAllConnections();
      await following;
    },
  };
}
