// A cluster of every engine lives its whole life through the command line, on a real API server with upstream's CRDs.
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { formatPath, type Path, textAt } from "../../src/base/json.ts";
import * as k from "../../src/kube/kinds.ts";
import { describeRef, type KubeObject, refOf } from "../../src/kube/object.ts";
import type { PlannedChange } from "../../src/reports/plan.ts";
import { lacksShared } from "../support/needs.ts";
import type { Fault, SeenRequest } from "../support/proxy.ts";
import { incidents } from "../support/stand-ins.ts";
import { type Bench, startBench, targetOf } from "./command-line.ts";
import { endState, isEtcdKey } from "./end-state.ts";
import { clusterFile, flavours, largest, life, type Stage } from "./wishes.ts";

const patience = { timeout: 60_000, interval: 200 };
const names = flavours.map((flavour) => `my-${flavour}`);
const nameOf = (object: KubeObject) => describeRef(refOf(object));

const filesFor = (wish: Stage["wish"]) =>
  flavours.map(
    (flavour, seat) =>
      [`my-${flavour}`, wish ? clusterFile(`my-${flavour}`, { flavour, ...wish }, seat + 1) : null] as const,
  );

const plannedTarget = (change: PlannedChange) =>
  `${k.knownKind(change)?.plural} ${change.namespace ?? ""}/${change.name}`;

function valuesIn(value: unknown, path: Path = []): [string, unknown][] {
  const parts = typeof value === "object" && value ? Object.entries(value) : [];
  const below = parts.flatMap(([key, part]) => valuesIn(part, [...path, Array.isArray(value) ? Number(key) : key]));
  return [[formatPath(path), value], ...below];
}

/** Clusters go side by side, so only the order within one is promised. A shared object is made by whichever is first. */
function expectFirstWrites(name: string, planned: PlannedChange[], accepted: SeenRequest[]) {
  const concerns = (request: SeenRequest) => `${request.path} ${request.query} ${request.body}`.includes(name);
  const isShared = (change: PlannedChange) => ["Namespace", "Role"].includes(change.kind) && change.name !== name;
  const own = planned.filter((change) => !isShared(change));
  const sent = accepted.filter(concerns);
  const first = own.length > 0 ? sent.slice(0, own.length) : sent;
  expect(
    first.map((request) => [request.method === "DELETE", targetOf(request)]),
    name,
  ).toEqual(own.map((change) => [change.action === "delete", plannedTarget(change)]));
  expect(accepted.map(targetOf)).toEqual(expect.arrayContaining(planned.map(plannedTarget)));
  for (const [index, { fields }] of own.entries()) {
    const values = new Map(valuesIn(JSON.parse(first[index]?.body ?? "{}")));
    for (const { path, to } of fields) {
      if (to !== undefined && !path.includes("upgrade-started"))
        expect([path, values.get(path)], name).toEqual([path, to]);
    }
  }
}

describe.skipIf(lacksShared())("on a real API server", () => {
  let bench: Bench;
  beforeAll(async () => {
    bench = await startBench("real");
  });
  afterAll(() => bench?.stop());

  describe("a cluster of every engine", () => {
    let repository: Awaited<ReturnType<Bench["repository"]>>;
    let supplied: string[];
    const nodes = async () => {
      const objects = await bench.everything();
      const inPools = objects.filter(({ kind }) => kind.endsWith("Pool") && kind !== "IPAddressPool");
      const installed = objects.filter((object) => textAt(object.status, "progress", "currentStage") === "Done");
      return Object.fromEntries([
        ...inPools.map(({ metadata, status }) => [metadata.name, (status as { replicas: number }).replicas]),
        ...installed
          .flatMap(({ metadata }) => metadata.labels?.["agent-install.openshift.io/bmh"] ?? [])
          .map((host) => [host, 1]),
      ]);
    };
    const nodesFor = ({ replicas = 1, extra }: NonNullable<Stage["wish"]>) =>
      Object.fromEntries(
        names.flatMap((name) => {
          const [main, second] = /siteconfig|assisted/.test(name)
            ? [["master", 1], "worker"]
            : [["worker", replicas], "extra"];
          return [[`${name}-${main[0]}`, main[1]], ...(extra === "present" ? [[`${name}-${String(second)}`, 1]] : [])];
        }),
      );

    beforeAll(async () => {
      repository = await bench.repository(Object.fromEntries(filesFor(largest)));
      const isUp = async () => {
        const objects = await bench.everything();
        const hosts = objects.filter(({ metadata }) => metadata.labels?.["agent-install.openshift.io/bmh"]);
        return hosts.length === 2 && objects.some(({ metadata }) => metadata.name === "stand-in-guest");
      };
      await vi.waitUntil(isUp, patience);
      supplied = (await bench.everything()).map(nameOf);
    });

    test.each(life)(
      "$name ends $phase, and starts with exactly the writes that plan printed",
      async ({ wish, phase }) => {
        for (const [name, text] of filesFor(wish)) repository.edit(name, text);
        const plan = await repository.json("plan");
        const applied = await repository.applyAndWait(
          ...(phase === "gone" ? names.flatMap((name) => ["--destroy", name]) : []),
        );

        const version = phase === "ready" ? { version: wish?.version ?? "4.20.8" } : {};
        expect(applied.clusters, applied.stderr).toMatchObject(
          Object.fromEntries(names.map((name) => [name, { phase, ...version }])),
        );
        expect(applied.code).toBe(phase === "blocked" ? 1 : 0);
        expect(applied.stderr).not.toMatch(/Warning/);
        const accepted = applied.writes.filter(({ status = 0 }) => status < 300);
        for (const name of names) expectFirstWrites(name, plan.clusters[name]?.writes ?? [], accepted);
        if (phase === "ready" && wish) await expect.poll(nodes, patience).toEqual(nodesFor(wish));
        if (phase === "blocked" || phase === "abandoned") expect(applied.writes).toEqual([]);
        expect(await incidents(bench.hub.api)).toEqual([]);
        expect(bench.hub.log).toEqual([]);
      },
    );

    test("leaves only what is shared, and its hosts are free again", async () => {
      const added = async () => (await bench.everything()).map(nameOf).filter((name) => !supplied.includes(name));
      await expect
        .poll(added, patience)
        .toEqual([
          "Namespace clusters",
          "Namespace slipway-system",
          "ConfigMap slipway-system/hub",
          ...names.toSorted().map((name) => `ConfigMap slipway-system/record-cluster-${name}`),
          "Role spare-hosts/capi-provider-role",
        ]);
      const left = (await bench.everything()).filter(({ metadata }) => !metadata.labels?.["slipway.dev/record"]);
      expect(left.map(nameOf)).toEqual(expect.arrayContaining(supplied));
      expect(left.filter((object) => JSON.stringify(object.metadata).includes('"slipway.dev/')).map(nameOf)).toEqual(
        [],
      );
      const states = async () =>
        (await bench.everything()).flatMap(({ kind, status }) =>
          kind === "Agent" ? [textAt(status, "debugInfo", "state")] : [],
        );
      await expect.poll(async () => new Set(await states()), patience).toEqual(new Set(["known-unbound"]));
    });
  });

  describe("a hosted cluster's build and destroy", () => {
    const file = (state?: "absent") => clusterFile("shaken", { flavour: "agent", state }, 9);
    const wait = ["apply", "--wait", "--timeout", "120s"];
    let repository: Awaited<ReturnType<Bench["repository"]>>;
    let calm: object;
    const marked = async () =>
      (await bench.everything()).filter(({ metadata }) => metadata.annotations?.["slipway.dev/hub"]);
    const wanted = async () => endState((await marked()).map((object) => ({ ...object, status: undefined })));

    /** Builds and destroys the cluster with `apply`, which must run the given arguments to their end. */
    async function liveOnce(apply: (args: string[]) => Promise<unknown>) {
      bench.proxy.reset();
      repository.edit("shaken", file());
      await apply(wait);
      await vi.waitUntil(async () => JSON.stringify(await wanted()).includes("openshiftVersion"), patience);
      const built = await wanted();
      const keys = bench.proxy
        .writes()
        .filter((request) => targetOf(request).endsWith("-etcd-encryption-key") && request.status === 201);
      expect(keys.map(({ body }) => JSON.parse(body).data)).toEqual(
        (await marked()).filter(isEtcdKey).map(({ data }) => data),
      );
      repository.edit("shaken", file("absent"));
      await apply([...wait, "--destroy", "shaken"]);
      expect((await marked()).map(nameOf)).toEqual([]);
      expect(await incidents(bench.hub.api)).toEqual([]);
      return built;
    }

    const succeeding = async (args: string[]) => expect(await repository.run(...args)).toMatchObject({ code: 0 });

    beforeAll(async () => {
      repository = await bench.repository({ shaken: file() });
      calm = await liveOnce(succeeding);
    });

    test("end the same when the process is killed after every second write", async () => {
      let kills = 0;
      const built = await liveOnce(async (args) => {
        for (let code: number | null = null; code === null; kills++) {
          const { child, finished } = repository.start(...args);
          let sent = 0;
          const remove = bench.proxy.intercept(({ write }) => {
            if (!write || ++sent <= 2) return undefined;
            child.kill("SIGKILL");
            return "cut";
          });
          code = (await finished).code;
          remove();
          expect([null, 0]).toContain(code);
        }
      });
      expect(built).toEqual(calm);
      expect(kills).toBeGreaterThan(6);
    });

    test("end the same when two applies run at once, through 409s, 429s, 500s and dropped watches", async () => {
      const faults: Fault[] = [{ status: 409 }, { status: 429, retryAfter: 0 }, { status: 500 }];
      const built = await liveOnce(async (args) => {
        let sent = 0;
        const remove = bench.proxy.intercept(({ write }) => {
          if (!write || ++sent % 3 !== 0) return undefined;
          if (sent === 6) bench.proxy.dropWatches();
          return faults[(sent / 3) % faults.length];
        });
        await Promise.all([succeeding(args), succeeding(args)]);
        remove();
      });
      expect(built).toEqual(calm);
    });
  });
});
