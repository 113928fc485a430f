// 500 clusters, and a seeded run of changes, failures, restarts and edits in mid-rollout. It is judged only by what
// the stand-ins were asked and what they report.
import { expect, test } from "vitest";
import { HostedCluster, Secret } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { hosted } from "../support/clusters.ts";
import { pacedHub } from "./paced-hub.ts";

const names = Array.from({ length: 500 }, (_, index) => `s${String(index).padStart(3, "0")}`);
const canaries = ["s250", "s100"];
const limit = 50;
const minute = 60_000;
const rollout = `selector: {}
canaries: [${canaries.join(", ")}]
maxConcurrency: 10%
maxFailures: 5
soak: 10m
timeout: 2h
window: {schedule: "0 */6 * * *", duration: 4h, timeZone: UTC}
`;
const isInWindow = (time: number) => new Date(time).getUTCHours() % 6 < 4;

function seeded(seed: number) {
  let state = seed;
  return (below: number) => (state = (state * 48_271) % 2_147_483_647) % below;
}

test("no run exceeds the concurrency, starts outside the window or passes a failed canary", {
  timeout: 900_000,
}, async () => {
  const random = seeded(20_260_311);
  let version = "4.20.8";
  const file = (name: string, more = {}) => ({ [`fleet/${name}.yaml`]: hosted({ version, ...more }) });
  const allFiles = () => Object.assign({}, ...names.map((name) => file(name)));
  const site = await pacedHub({ ...allFiles(), "rollouts/all.yaml": rollout });
  const mirror = (host) => ({
    "values.yaml": emitYaml({
      install: { hostedCluster: { spec: { imageContentSources: [{ source: "quay.io", mirrors: [host] }] } } },
    }),
  });
  const changes = new Map([
    [1, () => site.edit(mirror("one.example.com"))],
    [
      45,
      () =>
        site.hub.store.patch(ref(Secret, "hosted", "credentials"), {
          data: { "ssh-publickey": btoa("ssh-ed25519 AAAA new") },
        }),
    ],
    [
      130,
      () => {
        version = "4.20.9";
        site.edit(allFiles());
      },
    ],
  ]);
  const faults = ["pool-upgrade-fail", "upgrade-fail"];
  const failing = new Map<string, number>();
  const seen = { most: 0, restarts: 0, ticksWithFailedCanary: 0, ticksClosed: 0 };

  for (let tick = 0; tick < 200 || site.progress().state !== "complete"; tick++) {
    expect(tick, JSON.stringify(site.progress().message)).toBeLessThan(1500);
    if (changes.has(tick)) {
      changes.get(tick)();
      failing.set(canaries[random(2)], tick + 30);
    }
    if (tick < 200 && random(12) === 0) failing.set(names[random(500)], tick + 40);
    for (const [name, until] of failing) site.fault(name, ...(tick < until ? faults : []));
    if (tick < 200 && random(50) === 0) site.edit(file(names[random(500)], { labels: { edited: String(tick) } }));
    if (tick < 200 && random(50) === 0) {
      seen.restarts++;
      await site.restart();
    }

    const before = site.midChange();
    const failedCanary = canaries.find((name) => before.has(name) && tick < (failing.get(name) ?? 0));
    const known = site.starts.length;
    await site.tick(5 * minute);
    const starts = site.starts.slice(known);
    const moving = new Set([...before, ...starts.map(({ name }) => name)]);
    expect(moving.size, `tick ${tick}`).toBeLessThanOrEqual(limit);
    expect(starts.filter(({ at }) => !isInWindow(at))).toEqual([]);
    if (failedCanary)
      expect(
        starts.filter(({ name }) => !canaries.includes(name)),
        `tick ${tick}`,
      ).toEqual([]);
    seen.most = Math.max(seen.most, moving.size);
    seen.ticksWithFailedCanary += Number(failedCanary !== undefined);
    seen.ticksClosed += Number(!isInWindow(Date.now()));
  }

  expect(
    names.filter((name) => site.decision(name).phase !== "ready" || site.decision(name).version !== "4.20.9"),
  ).toEqual([]);
  const taken = names.map((name) => [
    site.hub.read(HostedCluster, name, "clusters").spec.imageContentSources[0].mirrors[0],
    atob(site.hub.read(Secret, `${name}-ssh-key`, "clusters").data["id_rsa.pub"]).trim(),
  ]);
  expect(new Set(taken.flat())).toEqual(new Set(["one.example.com", "ssh-ed25519 AAAA new"]));
  // Two changes that share a turn can share a write.
  expect(site.starts.length).toBeGreaterThanOrEqual(2 * names.length);
  expect(seen.most).toBeGreaterThan(limit / 2);
  for (const [what, amount] of Object.entries(seen)) expect(amount, what).toBeGreaterThan(0);
});
