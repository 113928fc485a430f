import { chooseHub } from "../session/choose-hub.ts";
import { answers, fleetWideViews } from "./answers.ts";
import { type HubChoice, HubLink } from "./hub-link.ts";
import { listen } from "./listener/index.ts";
import type { ListenerOptions } from "./listener/messages.ts";
import { type FollowedSource, Repository } from "./repository.ts";

export interface PageOptions extends HubChoice, Omit<ListenerOptions, "allowedHosts"> {
  readonly source: FollowedSource;
  readonly allowedHosts?: ListenerOptions["allowedHosts"];
}

export interface ServedPage {
  readonly url: string;
  stop(): Promise<void>;
}

/** Resolves once it listens. The hub is reached in the background. */
export async function servePage(options: PageOptions): Promise<ServedPage> {
  const { assets, address, port, allowedHosts = [] } = options;
  const repository = await Repository.open(options.source);
  if (options.hub !== undefined) chooseHub(repository.checkout.fleet, options.hub);
  const link = new HubLink(repository, options);
  const listener = await listen({ assets, address, port, allowedHosts }, answers(repository, link));

  const stopping = new AbortController();
  const following = Promise.all([
    repository.follow(stopping.signal, () => listener.supply(fleetWideViews)),
    link.follow(stopping.signal),
  ]);
  return {
    url: listener.url,
    async stop() {
      stopping.abort();
      await Promise.all([listener.stop(), following]);
    },
  };
}
