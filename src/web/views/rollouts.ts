import { concurrencyOf, defaultRollout, type Rollout } from "../../model/rollout.ts";
import type { RolloutsView, ShownRollout } from "../api.ts";
import { fleetView } from "./fleet.ts";
import type { Scene } from "./scene.ts";

export function rolloutsView(scene: Scene): RolloutsView {
  const rows = new Map(fleetView(scene).clusters.map((row) => [row.name, row]));
  const progresses = new Map(scene.observation?.rollouts.map((progress) => [progress.name, progress]));
  const filed = scene.checkout.fleet.rollouts.map((rollout) => {
    const clusters = rollout.clusters.filter((cluster) => rows.get(cluster)?.file !== undefined);
    return { ...termsOf(rollout, clusters), progress: progresses.get(rollout.name.value) };
  });
  const progress = progresses.get(defaultRollout);
  const unlisted: ShownRollout[] = progress
    ? [
        {
          name: defaultRollout,
          clusters: [],
          canaries: [],
          after: [],
          maxConcurrency: progress.maxConcurrency,
          progress,
        },
      ]
    : [];
  const changes = [...rows.values()].flatMap(({ name, harm }) => (harm ? [[name, harm] as const] : []));
  return { rollouts: [...filed, ...unlisted], changes: Object.fromEntries(changes) };
}

function termsOf(rollout: Rollout, clusters: readonly string[]): ShownRollout {
  const { name, file, broken, canaries, soak, window, approval } = rollout;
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
    approval,
  };
}
