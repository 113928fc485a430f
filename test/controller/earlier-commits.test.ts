// The controller reads earlier commits in slices, while the job that needs them waits.
import { expect, onTestFinished, test } from "vitest";
import { atOnce, NotYet } from "../../src/base/work.ts";
import { Clone } from "../../src/controller/clone.ts";
import { EarlierCommits } from "../../src/controller/earlier-commits.ts";
import { Follower } from "../../src/controller/follower.ts";
import { KeptFiles } from "../../src/controller/kept-files.ts";
import { LeaderSession } from "../../src/controller/leader-session.ts";
import { Metrics } from "../../src/controller/metrics.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ClusterInstance } from "../../src/kube/kinds.ts";
import { clusterIn, digestIn } from "../../src/provenance/digests.ts";
import { HubCache } from "../../src/runtime/hub-cache.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { apply, commit, east, repositoryWith } from "../provenance/bench.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { asYaml, formats, host, site } from "../support/sites.ts";

test("a look that needs many earlier commits gets each as it was, sharing what has not changed", async () => {
  const directory = repositoryWith(east({}, "still"));
  const commits = [2, 3, 4, 5, 6, 7].map((replicas) => commit(directory, east({ replicas })));
  const files = new KeptFiles(directory, ".");
  const fleet = atOnce(files.reading());
  const earlier = new EarlierCommits(files, { commit: commits[5], fleet }, new AbortController().signal);
  expect(() => earlier.fleetAt(commits[0])).toThrow(NotYet);

  const cache = new HubCache(new MemoryHub());
  const fleets = await cache.read(() => commits.map((id) => earlier.fleetAt(id)));
  const digestOf = (one) => digestIn(one, { kind: "cluster", name: "east" });
  expect(fleets.map(digestOf)).toEqual(commits.map((revision) => digestOf(readFleet({ directory, revision }))));
  expect(new Set(fleets.map(digestOf)).size).toBe(6);
  expect(new Set(fleets.map((one) => clusterIn(one, "still"))).size).toBe(1);
  expect(clusterIn(atOnce(files.reading()), "east")).toBe(clusterIn(fleet, "east"));
  expect(await cache.read(() => earlier.fleetAt("0".repeat(40)))).toBeUndefined();
});

test("an error that stood lets a sound host through, and a new error is refused and logged with its remedy", async () => {
  const one = { ...site(1), hub: "main", baseDomain: "Example.com" };
  const filesOfSite = () => asYaml(formats["nested fleet file"](one));
  const directory = repositoryWith(filesOfSite());
  const hub = new MemoryHub();
  await supplyHub(hub, readFleet({ directory }));
  await apply(hub.settle(), directory, { allow: ["invalid-domain:site-1"] });

  const logged: string[] = [];
  const options = { log: (_level, message) => logged.push(message), metrics: new Metrics() };
  const term = new LeaderSession(hub, { ...options, maxDestroys: 0, destroyWindow: 1000, hasLease: () => true });
  const onRevision = (revision) => term.follow(revision);
  const follower = new Follower(new Clone(directory), { ...options, path: ".", interval: 60_000, onRevision });
  onTestFinished(hub.runStandIns());
  onTestFinished(() => follower.stop());
  onTestFinished(() => term.end());
  const push = (added) => {
    one.hosts.push(added);
    commit(directory, filesOfSite());
    follower.request();
  };
  const poll = (look: () => unknown) => expect.poll(look, { timeout: 60_000, interval: 20 });
  const hosts = () => hub.all(ClusterInstance)[0].spec.nodes.length;

  push(host(1, 3, "worker"));
  await poll(hosts).toBe(4);
  const stray = host(1, 4, "worker");
  stray.config.routes.config[0]["next-hop-address"] = "10.9.9.1";
  push(stray);
  await poll(() => logged.join("\n")).toMatch(/site-1 is blocked: .*10\.9\.9\.1.*\. In fleet\/site-1\.yaml:\d+: \w/);
  expect(hosts()).toBe(4);
}, 120_000);
