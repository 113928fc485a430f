import { Node } from "../../../src/kube/kinds.ts";
import { areInstalled, compare, credential, example, harmDone } from "../metal/common.ts";
import type { Scenario } from "../rig/scenario.ts";
import { layers, leasedAddresses, ofClusterInstance, takesWorkers } from "../siteconfig/common.ts";
import { Edits, isGone, isSchedulable, nodes } from "./common.ts";

const files = new Edits();
const node = (index: number) => `core-${index}.metal.example.com`;
const server = (index: number) => ({
  bmc: `redfish-virtualmedia://203.0.113.2${index}/redfish/v1/Systems/1`,
  bootMac: `02:00:00:43:00:1${index}`,
});

/** The example's cluster with one control-plane node. */
const single = example("fleet/core.yaml")
  .replace(/ +(api|ingress)VIPs.*\n/g, "")
  .replace(/ +core-[12].*\n(.*\n){3}/g, "");

const replacement: Scenario = {
  name: "siteconfig-replacement",
  exempt: [leasedAddresses],
  hub: [credential()],
  compare: [ofClusterInstance, ...compare, nodes],
  harmDone,
  steps: [
    {
      name: "a single node and a worker are built",
      edit: files.write({ ...layers, "fleet/core.yaml": single }),
      expect: { core: "ready" },
      until: (hub) => areInstalled(node(0), node(3))(hub) && takesWorkers(hub, "core"),
    },
    {
      name: "the worker's BMC dies, and it is left alone when its replacement fails",
      edit: files.replace(node(3), node(4), server(4)),
      faults: { [node(3)]: ["bmc-error"], [node(4)]: ["fail"] },
      expect: { core: ["failed", /failed executing coreos-installer/] },
      until: (hub) => areInstalled(node(3))(hub) && isSchedulable(hub, node(3)),
    },
    {
      name: "a third server joins, and both go",
      edit: files.replace(node(4), node(5), server(5)),
      harm: "removes-nodes",
      expect: { core: "ready" },
      until: (hub) =>
        areInstalled(node(5))(hub) && isGone(hub, node(3)) && isGone(hub, node(4)) && !hub.get(Node, node(3)),
    },
  ],
};

export const scenarios = [replacement];
