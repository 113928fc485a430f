import { messageOf } from "../base/errors.ts";
import { oncePer } from "../base/remember.ts";
import { maskText } from "../chain/mask.ts";
import { Checkups } from "./checkups.ts";
import type { HubLink } from "./hub-link.ts";
import type { Answer } from "./listener/messages.ts";
import type { Repository } from "./repository.ts";
import { clusterView } from "./views/cluster.ts";
import { findingsView } from "./views/findings.ts";
import { fleetView } from "./views/fleet.ts";
import { hostsView } from "./views/hosts.ts";
import { hubView } from "./views/hub.ts";
import { overview } from "./views/overview.ts";
import { historyView, logView } from "./views/past.ts";
import { rolloutsView } from "./views/rollouts.ts";
import type { Scene } from "./views/scene.ts";

/** Those that are of no one cluster. */
export const fleetWideViews = ["overview", "fleet", "rollouts", "hosts", "hub", "findings"] as const;

const jsonOf = oncePer((view: object): string => JSON.stringify(view));

/** Gives a function from a view's path, such as `fleet` or `clusters/east`, to that view as it is now. */
export function answers(repository: Repository, link: HubLink): (view: string) => Promise<Answer> {
  const checkups = new Checkups();
  const make = async (view: string): Promise<object | undefined> => {
    const { observation, connection, choice } = link;
    const scene: Scene = {
      checkout: repository.checkout,
      hub: observation?.hub ?? choice.hub,
      connection,
      observation,
    };
    const name = view.slice(view.indexOf("/") + 1);
    switch (view.replace(/\/.*/s, "/NAME")) {
      case "clusters/NAME":
        return clusterView(scene, name);
      case "logs/NAME":
        return logView(scene, name);
      case "history/NAME":
        return historyView(scene, repository.source, name);
      case "overview":
        return overview(scene, repository);
      case "fleet":
        return fleetView(scene);
      case "rollouts":
        return rolloutsView(scene);
      case "hosts":
        return hostsView(scene);
      case "hub":
        return hubView(scene, repository.isReading ? checkups.known(scene) : checkups.of(scene));
      case "findings":
        return findingsView(scene.checkout.findings);
      default:
        return undefined;
    }
  };
  return async (view) => {
    try {
      const made = await make(view);
      if (made) return { view, status: 200, text: jsonOf(made) };
      return { view, status: 404, text: "Neither Git nor the hub has such a cluster.\n" };
    } catch (error) {
      return { view, status: 500, text: `${maskText(messageOf(error))}\n` };
    }
  };
}
