import { expect, test } from "vitest";
import { cloud, hubFile } from "../support/clusters.ts";
import { findingsIn } from "./cases.ts";

const gcp = { platform: { aws: null, gcp: { region: "r", projectID: "p" } } };
const azure = { platform: { aws: null, azure: { region: "r", baseDomainResourceGroupName: "dns" } } };
const config = (installConfig: object) => ({ installConfig });
const pods = (...clusterNetwork: object[]) => config({ networking: { clusterNetwork } });
const pool = (more: object) => ({ machinePools: { more } });
const ownVpc = { platform: { aws: { vpc: { subnets: [{ id: "a" }, { id: "b" }] } } } };
const armWorkers = config({ compute: [{ name: "worker", architecture: "arm64" }] });

const check = (hive: object, name = "east") =>
  findingsIn({ ...hubFile, [`fleet/${name}.yaml`]: cloud({ install: { hive } }) });

test.each([
  ["a third compute pool", config({ compute: [{ name: "worker" }, { name: "gpu" }] }), /name: gpu/],
  ["an edge pool outside AWS", { ...gcp, ...config({ compute: [{ name: "edge" }] }) }, /name: edge/],
  ["a compute entry without a name", config({ compute: [{ replicas: 5 }] }), /replicas: 5/],
  ["workers listed twice", config({ compute: [{ name: "worker" }, { name: "worker" }] }), /name: worker/],
  ["two architectures on Azure", { ...azure, ...armWorkers }, /arm64/],
  ["two control-plane nodes", config({ controlPlane: { replicas: 2 } }), /replicas: 2/],
  ["an arbiter", config({ arbiter: { replicas: 1 } }), /arbiter/],
  ["a cluster network without hostPrefix", pods({ cidr: "10.132.0.0/14" }), /10.132.0.0/],
  [
    "unequal host prefixes",
    pods({ cidr: "10.132.0.0/14", hostPrefix: 23 }, { cidr: "10.136.0.0/14", hostPrefix: 24 }),
    /24/,
  ],
  ["Mixed outside Azure", config({ publish: "Mixed" }), /Mixed/],
])("the installer refuses %s", (_title, hive, line) => {
  expect(check(hive)).toEqual([expect.stringMatching(new RegExp(`^error\\[installer-refusal\\].*${line.source}`))]);
});

test.each([
  ["1st", gcp],
  ["my-g00gle", gcp],
  ["office", azure],
  ["no-windows", azure],
])("the installer refuses the name %s on one cloud and takes it on another", (name, hive) => {
  expect([check(hive, name), check({}, name)]).toEqual([[expect.stringContaining("[installer-refusal]")], []]);
});

test.each([
  ["a range upside down", pool({ autoscaling: { minReplicas: 6, maxReplicas: 3 } }), /minReplicas: 6/],
  ["half a range", pool({ autoscaling: { minReplicas: 1 } }), /autoscaling/],
  ["two sizes", pool({ replicas: 1, autoscaling: { minReplicas: 1, maxReplicas: 3 } }), /autoscaling/],
  ["a reserved name", { machinePools: { master: { replicas: 1 } } }, /master/],
  ["another cloud's machines", pool({ replicas: 1, platform: { gcp: { type: "x" } } }), /gcp/],
  ["a pool without zones in a VPC of one's own", { ...ownVpc, ...pool({ replicas: 1 }) }, /more/],
  ["subnets without zones", pool({ replicas: 1, platform: { aws: { subnets: ["a"] } } }), /subnets/],
])("Hive refuses %s", (_title, hive, line) => {
  expect(check(hive)).toEqual([expect.stringMatching(new RegExp(`^error\\[invalid-machine-pool\\].*${line.source}`))]);
});

test.each([
  ["an edge pool on AWS", config({ compute: [{ name: "worker" }, { name: "edge" }] })],
  ["two architectures on AWS", armWorkers],
  ["a single node", config({ controlPlane: { replicas: 1 }, compute: [{ name: "worker", replicas: 0 }] })],
  [
    "a pool with a zone for each subnet",
    { ...ownVpc, ...pool({ replicas: 1, platform: { aws: { zones: ["a", "b"] } } }) },
  ],
])("%s is no mistake", (_title, hive) => {
  expect(check(hive)).toEqual([]);
});
