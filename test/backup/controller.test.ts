import { expect, onTestFinished, test } from "vitest";
import { LeaderSession } from "../../src/controller/leader-session.ts";
import { Metrics } from "../../src/controller/metrics.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ConfigMap, HubRestore } from "../../src/kube/kinds.ts";
import { gitHistory } from "../../src/provenance/git-history.ts";
import { commit, east, repositoryWith } from "../provenance/bench.ts";
import { built, changesOn, replacementOf } from "./hubs.ts";
import { everythingOn, report, restore, restoreSpec } from "./velero.ts";

const cloud = { flavour: "hive" } as const;

test("a controller writes nothing during a restore, and goes on by itself afterwards", {
  timeout: 120_000,
}, async () => {
  const directory = repositoryWith({ ...east(cloud), ...east(cloud, "doomed") });
  const old = await built(directory);
  commit(directory, { ...east(cloud, "late"), ...east({ ...cloud, state: "absent" }, "doomed") });
  const hub = replacementOf(old);
  await report(hub, HubRestore, "restore", restoreSpec(), { phase: "Running" });
  await restore(await everythingOn(old), hub);
  hub.writes.length = 0;

  const options = { maxDestroys: 2, destroyWindow: 3_600_000, hasLease: () => true, log: () => {} };
  const term = new LeaderSession(hub, { ...options, metrics: new Metrics() });
  onTestFinished(hub.runStandIns());
  onTestFinished(() => term.end());
  term.follow({ fleet: readFleet({ directory }), history: gitHistory({ directory }) });
  const poll = (look: () => unknown) => expect.poll(look, { timeout: 60_000, interval: 20 });
  const states = () =>
    term.decisions.map(({ owner, phase, refusals }) => `${owner.name} ${refusals[0]?.rule ?? phase}`).sort();
  await poll(states).toEqual(["doomed hub-restoring", "east hub-restoring", "late hub-restoring"]);
  // Long enough for the destroys to have been counted, were the hub active.
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(hub.writes).toEqual([]);

  await report(hub, HubRestore, "restore", restoreSpec(), { phase: "Finished" });
  await poll(states).toEqual(["doomed gone", "east ready", "late not-restored"]);
  await poll(() => hub.read(ConfigMap, "restored", "slipway-system")?.data.held).toBe("not-restored:cluster/late");
  expect(changesOn(hub).filter((change) => / (east|late)/.test(change))).toEqual([]);
});
