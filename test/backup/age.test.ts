import { expect, test } from "vitest";
import { ObjectStore } from "../../src/chain/live.ts";
import { lastGoodBackups } from "../../src/reports/backups.ts";
import { backupOf, hubBackups } from "./velero.ts";

const at = (hour: number) => `2026-01-01T0${hour}:00:00Z`;

test("a hub's backup is as old as the oldest of its four parts", () => {
  const [failed, ...others] = hubBackups(at(4));
  const partly = { ...failed!, status: { phase: "PartiallyFailed", startTimestamp: at(4) } };
  expect(lastGoodBackups(new ObjectStore([...hubBackups(at(2)), ...hubBackups(at(4))])).hub).toBe(at(4));
  expect(lastGoodBackups(new ObjectStore([...hubBackups(at(2)), partly, ...others])).hub).toBe(at(2));
  expect(lastGoodBackups(new ObjectStore(others)).hub).toBeUndefined();
});

test("each hosted cluster has its own latest completed backup", () => {
  const of = (cluster: string, hour: number, phase?: string) =>
    backupOf(cluster, at(hour), { "hypershift.openshift.io/hosted-cluster": cluster }, phase);
  const { clusters } = lastGoodBackups(
    new ObjectStore([of("a", 3), of("a", 1), of("a", 5, "InProgress"), of("b", 2, "Failed")]),
  );
  expect([...clusters]).toEqual([["a", at(3)]]);
});
