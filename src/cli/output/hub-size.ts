import type { Paint } from "../../base/paint.ts";
import { count } from "../../base/words.ts";
import type { HubSize } from "../../hub/size/index.ts";
import type { ResourceLimit } from "../../model/capacity.ts";
import { table } from "../terminal.ts";

const titles = { pods: "pods", cpus: "CPU", memory: "memory" } as const;
const sources = {
  hub: "as the hub reports them",
  file: "as the hub's file describes them",
  flags: "as given",
} as const;
const barWidth = 24;

export function formatSize(size: HubSize, paint: Paint): string {
  const { nodes, nodesDown, capacity, limitedBy, wanted, moreNodes, resources, notes } = size;
  const rows = resources.map((limit) => {
    const { resource, total, used, each, fits } = limit;
    const quotient = Math.floor((Math.max(0, total - used) / each) * 10) / 10;
    return [
      resource === "memory" ? "memory, GiB" : titles[resource],
      `(${total} - ${used}) / ${each} = ${quotient}`,
      resource === limitedBy ? paint("bold", String(fits)) : String(fits),
      bar(limit, wanted, paint),
    ];
  });
  const uncounted = (["cpus", "memory"] as const).filter((one) => !resources.some(({ resource }) => resource === one));
  const outcome =
    moreNodes > 0
      ? paint("red", `${count(moreNodes, "more node")} needed`)
      : `room for ${capacity - wanted} more, and no more nodes needed`;
  return [
    `${count(nodes, "node")} ${sources[size.source]}, with ${nodesDown} down.\n`,
    `${table(["RESOURCE", "(TOTAL - IN USE) / EACH", "FITS", `TAKEN WITH ${count(wanted, "CLUSTER", "CLUSTERS")}`], rows)}\n`,
    `${paint("bold", count(capacity, "hosted control plane"))} will fit. The first to run out: ${titles[limitedBy]}.`,
    ...(wanted > 0 ? [`This hub has ${count(wanted, "hosted cluster")}: ${outcome}.`] : []),
    ...notes.map((note) => paint("dim", note)),
    ...uncounted.map((resource) => paint("dim", `Not counted: ${titles[resource]}; pass --${resource}.`)),
  ].join("\n");
}

/** What else runs, then the control planes, then what is free. */
function bar({ total, used, each }: ResourceLimit, wanted: number, paint: Paint): string {
  const share = (amount: number): number => (total > 0 ? amount / total : 1);
  const cells = (amount: number): number => Math.min(barWidth, Math.round(share(amount) * barWidth));
  const taken = used + wanted * each;
  const planes = paint(taken > total ? "red" : "green", "█".repeat(cells(taken) - cells(used)));
  return `${"▒".repeat(cells(used))}${planes}${paint("dim", "·".repeat(barWidth - cells(taken)))} ${Math.round(share(taken) * 100)}%`;
}
