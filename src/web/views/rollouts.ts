import { concurrencyOf } from "../../model/rollout.ts";
import type { RolloutsView } from "../api.ts";
import { rowsInGit } from "./fleet.ts";
import type { Scene } from "./scene.ts";

export function rolloutsView(scene: Scene): RolloutsView {
  const here = new Set(rowsInGit(scene).map(({ name }) => name));
  const rollouts = scene.checkout.fleet.rollouts.map((rollout) => {
    const { name, file, broken, canaries, soak, window } = rollout;
    const clusters = rollout.clusters.filter((cluster) => here.has(cluster));
    return {
      name: name.value,
      file: file.path,
      broken,
      clusters,
      canaries,
      maxConcurrency: concurrencyOf(rollout, clusters.length),
      soak,
      after: rollout.after.map(({ value }) => value),
      window,
      progress: scene.observation?.rollouts.find((progress) => progress.name === name.value),
    };
  });
  return { rollouts };
}
