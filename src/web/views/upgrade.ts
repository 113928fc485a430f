import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import { graphOf, hopsFrom } from "../../model/route.ts";
import type { ShownHop } from "../api.ts";

/** What is left of its path from the version that it runs. */
export function hopsAhead({ graphs }: Fleet, cluster: Cluster, running: string): ShownHop[] {
  const graph = graphOf(graphs, cluster);
  return hopsFrom(running, cluster).map(({ from, to: { value: to } }) => {
    const risks = graph?.edges.get(from)?.get(to);
    return {
      from,
      to,
      isInGraph: graph && risks !== undefined,
      risks: (risks ?? []).map((risk) => ({
        ...risk,
        isAccepted: cluster.route?.acceptRisks.includes(risk.name) ?? false,
      })),
    };
  });
}
