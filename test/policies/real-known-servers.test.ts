// The search for a known server, as upstream's controllers run it.
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { Traced } from "../../src/base/traced.ts";
import * as b from "../../src/chain/build.ts";
import type { Chain } from "../../src/chain/chain.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import type { Fleet } from "../../src/model/fleet.ts";
import { chooseCrds, installCrds } from "../../src/sandbox/crds.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { put } from "../operators/rig/scenario.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { type Acm, lacksAcm, startAcm } from "./acm.ts";

const { Agent, BareMetalHost, ClusterInstance, ConfigurationPolicy, Placement, PlacementBinding, Policy } = kinds;
const mac = (number: number) => `02:00:00:aa:00:0${number}`;
const agent = (number: number, spec: object) =>
  objectOf(Agent, `agent-${number}`, "default", {
    spec: { approved: true, ...spec },
    status: { inventory: { interfaces: [{ macAddress: mac(number) }] } },
  });

const known = [
  objectOf(BareMetalHost, "h", "default", {
    spec: { bootMACAddress: mac(1).toUpperCase(), bmc: { address: "redfish://[FD00:0::1]:443/redfish/v1/Systems/1/" } },
  }),
  objectOf(ClusterInstance, "c", "default", { spec: { nodes: [{ hostName: "n", bmcAddress: "192.0.2.1" }] } }),
  agent(2, { clusterDeploymentName: { name: "d", namespace: "d" } }),
  agent(3, {}),
];

const searches = {
  mac: [b.knownAs({ mac: mac(1) }, b.all(), []), "BareMetalHost default/h"],
  bmc: [b.knownAs({ bmc: "idrac-redfish://[fd00::1]/redfish/v1/Systems/1" }, b.all(), []), "BareMetalHost default/h"],
  neighbour: [b.knownAs({ bmc: "redfish://[fd00::1]/redfish/v1/Systems/2" }, b.all(), []), "none"],
  node: [
    b.knownAs({ bmc: "redfish://192.0.2.1/redfish/v1/Systems/1" }, b.all(), []),
    "node n of ClusterInstance default/c",
  ],
  bound: [b.knownAs({ mac: mac(2) }, b.all(), []), "a node of cluster d"],
  free: [b.knownAs({ mac: mac(3) }, b.all(), []), "none"],
  itself: [b.knownAs({ mac: mac(1) }, b.all(), ["BareMetalHost default/h"]), "none"],
  unasked: [b.knownAs({ mac: mac(1) }, b.any(), []), "none"],
} as const;

describe.skipIf(lacksAcm())("a Policy", { timeout: 600_000 }, () => {
  let hub: TestSandbox;
  let acm: Acm;
  beforeAll(async () => {
    hub = await startSandbox({
      crds: "real",
      operators: false,
      kinds: [Policy, ConfigurationPolicy, Placement, PlacementBinding],
    });
    await installCrds(hub.api, chooseCrds(undefined, [Agent, BareMetalHost, ClusterInstance]));
    await put(hub.api, ...known);
    acm = await startAcm(hub);
  }, 180_000);
  afterAll(async () => {
    await acm?.stop();
    await hub?.stop();
  });

  it("finds a server under any spelling, in each kind that tells of one", async () => {
    const origin = Traced.from({}, { file: { path: "fleet/test.yaml", text: "" }, path: [] });
    const answers = ref(kinds.ConfigMap, "answers", "default");
    const each = (pick) => Object.fromEntries(Object.entries(searches).map(([key, pair]) => [key, pick(pair)]));
    const policy = { namespace: "pstack", dryRun: false };
    const chain: Chain = {
      owner: { kind: "cluster", name: "search", hub: "dc1" },
      state: "present",
      origin: origin.place,
      paused: false,
      policy,
      steps: [
        b.guard([]),
        b.ensure("all", [b.own(answers, origin, { data: each(([found]) => b.firstOf(found, "none")) })]),
      ],
      outputs: {},
      notes: [],
    };
    const fleet = { hubs: [], clusters: [], broken: [], policy } as unknown as Fleet;
    const rendered = [...renderPolicies([{ owner: chain.owner, chain: () => chain, findings: [] }], fleet)];
    await acm.sync(rendered.flatMap(({ objects }) => objects));
    const patience = { timeout: 240_000, interval: 1000 };
    await expect.poll(() => acm.verdict("present-lifecycle-search"), patience).toBe("Compliant");
    expect((await hub.api.get(answers))?.data).toEqual(each(([, name]) => name));
  });
});
