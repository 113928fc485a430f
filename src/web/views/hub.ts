import type { Checkup, HubPageData } from "../api.ts";
import { fleetView } from "./fleet.ts";
import type { Scene } from "./scene.ts";

export function hubView(scene: Scene, checkup: Checkup): HubPageData {
  const { others, backups } = fleetView(scene);
  return { ...checkup, others, backups };
}
