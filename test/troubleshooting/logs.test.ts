import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { describe, expect, onTestFinished, test } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { KubeError } from "../../src/kube/api.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { eventsUrl, ingressAuthority } from "../../src/logs/assisted-service.ts";
import { bundleOf } from "../../src/logs/bundle.ts";
import { followLog } from "../../src/logs/follow.ts";
import { ClusterProvision } from "../../src/logs/related.ts";
import { clusterLog, readCluster } from "../../src/logs/timeline.ts";
import { loopbackCertificate } from "../../src/sandbox/operators/admission/certificate.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { secretOf } from "../../src/sandbox/operators/secrets.ts";
import { slipway } from "../support/cli.ts";
import { cloud, hosted } from "../support/clusters.ts";
import { type Files, folderWith } from "../support/files.ts";
import type { MemoryHub } from "../support/memory-hub.ts";
import { type FaultOrder, setFaults } from "../support/stand-ins.ts";
import { applied, copied, hubFor, put, rack, repository } from "./bench.ts";

async function built(
  files: Files,
  name: string,
  faults: Record<string, FaultOrder> = {},
  prepare = (_hub: MemoryHub) => {},
) {
  const directory = repository(files);
  const hub = hubFor(directory);
  prepare(hub);
  for (const [target, fault] of Object.entries(faults)) await setFaults(hub, target, fault);
  await applied(hub, directory);
  const fleet = readFleet({ directory });
  const log = () => clusterLog(hub, fleet, name);
  const lines = async (source?: string) =>
    (await log()).entries
      .filter((entry) => source === undefined || entry.source === source)
      .map(({ level, object, message }) => `${level} ${object} ${message}`);
  const bundle = async () => JSON.stringify(bundleOf(await readCluster(hub, fleet, name)));
  return { hub, fleet, log, lines, bundle };
}

function event(hub: MemoryHub, namespace: string, kind: string, name: string, fields: object) {
  put(hub, objectOf(kinds.Namespace, namespace, undefined));
  const involvedObject = { kind, name, namespace };
  const body = { involvedObject, type: "Warning", lastTimestamp: "2030-01-01T00:00:00Z", ...fields };
  put(hub, objectOf(kinds.Event, `${name}.${hub.store.revision}`, namespace, body));
}

function forbid(hub: MemoryHub, kind: string) {
  const refuse = (asked) => {
    if (asked.kind === kind) throw new KubeError("forbidden", `you may not read ${kind}`);
  };
  const [list, get] = [hub.list.bind(hub), hub.get.bind(hub)];
  hub.list = (asked, options) => (refuse(asked), list(asked, options));
  hub.get = async (asked) => (refuse(asked), get(asked));
}

describe("a hosted cluster", () => {
  const two = { "fleet/east.yaml": hosted(), "fleet/west.yaml": hosted() };

  test("has its conditions, its Events and its control plane's warnings in order, and none of its neighbour's", async () => {
    const { hub, log, lines } = await built(two, "east");
    event(hub, "clusters", "NodePool", "east-workers", { reason: "ReconcileError", message: "no image", count: 3 });
    event(hub, "clusters", "NodePool", "west-workers", { reason: "ReconcileError", message: "no image" });
    const recent = { lastTimestamp: null, eventTime: "2029-01-01T00:00:00.123456Z", reason: "FailedScheduling" };
    event(hub, "clusters-east", "Pod", "etcd-0", { ...recent, message: "0/3 nodes" });
    event(hub, "clusters-east", "Pod", "etcd-0", { type: "Normal", reason: "Pulled" });
    expect(await lines("event")).toEqual([
      "warning Pod/etcd-0 FailedScheduling: 0/3 nodes",
      "warning NodePool/east-workers ReconcileError: no image (3 times)",
    ]);
    const all = await lines();
    expect(all).toContainEqual(expect.stringMatching(/^info HostedCluster\/east Available=True/));
    expect(all).toContain("info HostedCluster/east version 4.20.8 is complete");
    expect(all.join()).not.toContain("west");
    const times = (await log()).entries.map(({ time }) => time);
    expect(times).toEqual(times.toSorted());
  });

  test("the hub's text cannot drive a terminal, and what may not be read is named", async () => {
    const { hub, log, lines } = await built(two, "east");
    event(hub, "clusters-east", "Pod", "a", {
      message: "\u001b[31mred\u001b]0;title\u0007\r\nforged\u009b\u202e\u0008",
    });
    expect((await lines("event")).join()).toMatch(/^[^\p{Cc}\u202e]*red[^\p{Cc}\u202e]*$/u);
    forbid(hub, "Event");
    expect((await log()).gaps).toEqual(["you may not read Event"]);
    expect(await lines("condition")).not.toEqual([]);
  });

  test("following gives each new entry once, also a condition that keeps its time, and outlasts an outage", async () => {
    const { hub, fleet, log } = await built(two, "east");
    const stop = new AbortController();
    const news = followLog(hub, fleet, await log(), { signal: stop.signal, pause: 1 })[Symbol.asyncIterator]();
    const pool = hub.read(kinds.NodePool, "east-workers", "clusters");
    const [first, ...rest] = pool.status.conditions;
    for (const message of ["one", "two", "one"]) {
      hub.store.patch(
        refOf(pool),
        { status: { conditions: [{ ...first, message }, ...rest] } },
        { subresource: "status" },
      );
      expect((await news.next()).value.entries).toMatchObject([{ message: expect.stringContaining(`: ${message}`) }]);
    }
    const get = hub.get.bind(hub);
    hub.get = () => Promise.reject(new KubeError("unreachable", "no hub"));
    expect((await news.next()).value).toMatchObject({ entries: [], gaps: ["no hub"] });
    hub.get = get;
    event(hub, "clusters-east", "Pod", "a", { message: "back" });
    expect((await news.next()).value.entries).toMatchObject([{ message: "back" }]);
    stop.abort();
    expect((await news.next()).done).toBe(true);
  });

  test("a secret that its file refers to is masked under any key, or else no spec is saved", async () => {
    const annotations = { "example.com/word": "$(secret:credentials:extra:word)" };
    const files = { "fleet/east.yaml": hosted({ install: { hostedCluster: { metadata: { annotations } } } }) };
    const supply = (hub) => put(hub, secretOf("extra", "credentials", { word: "plain-looking" }));
    const { hub, bundle } = await built(files, "east", {}, supply);
    expect(JSON.stringify(hub.all(kinds.HostedCluster))).toContain("plain-looking");
    event(hub, "clusters", "HostedCluster", "east", { message: "cannot use plain-looking" });
    expect(await bundle()).toContain('"example.com/word":"(secret)"');
    expect(await bundle()).not.toContain("plain-looking");
    hub.store.delete(refOf(hub.all(kinds.Event)[0]));
    forbid(hub, "Secret");
    expect(await bundle()).toContain("specs are left out");
    expect(await bundle()).not.toContain("plain-looking");
  });
});

test("Hive's install log is read from the pod, or from the ClusterProvision, without the kubeadmin password", async () => {
  const { hub, lines, bundle } = await built({ "fleet/east.yaml": cloud() }, "east", { east: "quota" });
  const password = "Ab3de-FGh4j-kLm5n-pQr6s";
  const labels = { "hive.openshift.io/cluster-deployment-name": "east" };
  const login = Buffer.from(JSON.stringify({ vsphere: { word: "vcenter-login" } })).toString("base64");
  const attempt = (name, installLog) =>
    put(
      hub,
      objectOf(ClusterProvision, name, "east", { metadata: { labels }, spec: { installLog, metadataJSON: login } }),
    );
  attempt(
    "east-0",
    `level=info msg=Creating infrastructure\nlevel=error msg=VcpuLimitExceeded\nkubeadmin: ${password}`,
  );
  attempt("east-1", "level=info msg=a copy of the pod's log");
  const metadata = { labels: { ...labels, "hive.openshift.io/cluster-provision": "east-1" } };
  const pod = { metadata, spec: { containers: [{ name: "installer" }] }, status: { phase: "Running" } };
  put(hub, objectOf(kinds.Pod, "east-1-provision", "east", pod));
  const written = [
    'level=debug msg="Fetching Metadata..."',
    `level=info msg="Login to the console with user: \\"kubeadmin\\", and password: \\"${password}\\""`,
    'level=warning msg="slow" installID=x',
  ];
  const timed = written.map((line) => `2030-01-01T00:00:00.123456789Z time="2030-01-01T00:00:00Z" ${line}\n`);
  hub.podLogs.set("east-1-provision", timed.join(""));

  expect(await lines("installer")).toEqual([
    "info ClusterProvision/east-0 Creating infrastructure",
    "error ClusterProvision/east-0 VcpuLimitExceeded",
    "info ClusterProvision/east-0 kubeadmin: (secret)",
    'info Pod/east-1-provision Login to the console with user: "kubeadmin", and password: "(secret)"',
    "warning Pod/east-1-provision slow installID=x",
  ]);
  expect(await lines("condition")).toContainEqual(
    expect.stringMatching(/^warning ClusterDeployment\/east ProvisionFailed=True \(VcpuLimitExceeded\)/),
  );
  const saved = await bundle();
  expect(saved).toContain("Fetching Metadata");
  for (const secret of [password, login]) expect(saved).not.toContain(secret);
});

describe("the assisted service", () => {
  const path = "/api/assisted-install/v2/events";
  const token = "not-shaped-like-one";

  async function serve(answer: RequestListener) {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push({ url: request.url, headers: Object.keys(request.headers).sort() });
      answer(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    return { requests, origin: `http://127.0.0.1:${server.address().port}` };
  }

  async function lab(published: string, written = published) {
    const bench = await built({ ...copied("fleet/lab.yaml"), ...rack }, "lab", { "r1-u01": "fail" });
    const { hub } = bench;
    put(hub, objectOf(kinds.MultiClusterEngine, "engine", undefined, { spec: { targetNamespace: "mce" } }));
    put(hub, objectOf(kinds.Namespace, "mce", undefined));
    put(hub, objectOf(kinds.ConfigMap, "assisted-service", "mce", { data: { SERVICE_BASE_URL: published } }));
    const debugInfo = { eventsURL: `${written}${path}?api_key=${token}&cluster_id=1&other=2` };
    hub.store.patch(refOf(hub.all(kinds.AgentClusterInstall)[0]), { status: { debugInfo } }, { subresource: "status" });
    return bench;
  }

  test("its events and each host's stage are shown by host, and its token is not", async () => {
    let events = [];
    const { origin, requests } = await serve((_, response) => response.end(JSON.stringify(events)));
    const { hub, lines, bundle } = await lab(origin);
    const agent = hub.all(kinds.Agent).find(({ spec }) => spec.clusterDeploymentName);
    const host = `Agent/${agent.spec.hostname}`;
    const event_time = "2030-01-01T00:00:00.000Z";
    events = [
      { event_time, severity: "critical", message: "Failed installing cluster" },
      { event_time, severity: "warning", message: "validation failed", host_id: agent.metadata.name },
    ];
    expect(await lines("assisted")).toEqual([
      `warning ${host} validation failed`,
      "error AgentClusterInstall/lab Failed installing cluster",
    ]);
    expect(requests).toEqual([
      { url: `${path}?api_key=${token}&cluster_id=1&order=descending`, headers: ["connection", "host"] },
    ]);
    expect(await lines("host")).toContainEqual(expect.stringContaining(`error ${host} Failed: `));
    expect((await lines()).join()).not.toContain("r1-u02");
    expect(await bundle()).toContain("api_key=(secret)");
    expect(await bundle()).not.toContain(token);
  });

  test("a cluster that was built without trouble has no warning", async () => {
    const { lines } = await built({ ...copied("fleet/lab.yaml"), ...rack }, "lab");
    expect(await lines()).toContain("info Agent/r1-u01 Done (100% of the install)");
    expect((await lines()).filter((line) => !line.startsWith("info "))).toEqual([]);
  });

  test("its certificate must be one that the system or the hub's ingress vouches for", async () => {
    const tls = loopbackCertificate();
    const server = createTlsServer(tls, (_, response) => response.end("[]"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const { hub, log } = await lab(`https://127.0.0.1:${server.address().port}`);
    expect((await log()).gaps).toEqual([expect.stringContaining("certificate")]);
    const { name, namespace } = ingressAuthority;
    put(hub, objectOf(kinds.Namespace, namespace, undefined));
    put(hub, objectOf(kinds.ConfigMap, name, namespace, { data: { "ca-bundle.crt": tls.cert } }));
    expect((await log()).gaps).toEqual([]);
  });

  test("a URL of another server is not called, and a redirect is not followed", async () => {
    const other = await serve((_, response) => response.end("[]"));
    const own = await serve((_, response) => response.writeHead(302, { location: other.origin + path }).end());
    expect((await (await lab(own.origin, other.origin)).log()).gaps).toEqual([
      expect.stringContaining("was not called"),
    ]);
    expect((await (await lab(own.origin)).log()).gaps).toEqual([
      `the assisted service at ${own.origin} gave no events: it answered HTTP 302`,
    ]);
    expect(other.requests).toEqual([]);
  });

  test.each([
    [`https://assisted-service-multicluster-engine.apps.hub.example.com${path}`, true],
    [`http://assisted-service-multicluster-engine.apps.hub.example.com${path}`, false],
    [`https://assisted-service-mce.apps.hub.example.com:8443${path}`, false],
    ["https://assisted-service-mce.apps.hub.example.com/api/assisted-install/v2/clusters", false],
    [`https://assisted-service-mce.apps.hub.example.com.example.org${path}`, false],
    [`https://console.apps.hub.example.com${path}`, false],
    ["no URL", false],
  ])("where the hub's settings cannot be read, %s is taken: %s", (url, isTaken) => {
    expect(eventsUrl(url, { hub: new URL("https://api.hub.example.com:6443") }) !== undefined).toBe(isTaken);
  });
});

test("a bundle takes the place of no other file, and needs its folder", async () => {
  const cwd = folderWith({ "fleet/east.yaml": hosted() });
  const refusal = async (file) => (await slipway(["logs", "east", "--bundle", file], { cwd })).stderr;
  expect(await refusal("fleet/east.yaml")).toContain("exists and is no bundle");
  expect(await refusal("missing/east.json")).toContain("missing does not exist");
});
