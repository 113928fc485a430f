import { onceInARow, oncePer } from "../../../base/remember.ts";
import type { Check } from "../../rule.ts";
import type { ServerView } from "../../views/server.ts";
import { refusalsOf } from "./document.ts";
import { linksOf } from "./links.ts";
import type { Refusal } from "./refusal.ts";

export const refusalsFor = oncePer(({ network, imageBased }: ServerView): readonly Refusal[] => {
  const config = network?.at("config").given();
  return config ? refusalsOf(config, { isAppliedOnHost: imageBased }) : [];
});

export const linksFor = onceInARow(({ name, network }: ServerView) => linksOf(network?.at("config") ?? name));

/** What a config would do on its host matters only once NMState takes it. */
export function ifTaken(check: Check<ServerView>): Check<ServerView> {
  return (server) => (server.network && refusalsFor(server).length === 0 ? check(server) : []);
}
