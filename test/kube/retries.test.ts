import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { follow } from "../../src/kube/follow.ts";
import { ConfigMap } from "../../src/kube/kinds.ts";
import { clientOf, found, reply, serve, target } from "./scripted.ts";

const status = (code, message = "scripted") => ({ kind: "Status", code, message });

describe("a hub that falters", () => {
  it("is asked again after a 5xx or a cut connection", async () => {
    const hub = await serve((response, _, index) => {
      if (index === 1) return response.destroy();
      if (index === 2) return response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy());
      return index === 0 ? reply(response, 503, status(503)) : reply(response);
    });
    expect(await (await clientOf({ server: hub.url })).apply(found)).toEqual(found);
    expect(hub.requests).toHaveLength(4);
  });

  it("is left alone for as long as Retry-After says", async () => {
    const times = [];
    const hub = await serve((response) =>
      times.push(Date.now()) === 1 ? reply(response, 429, status(429), { "retry-after": 1 }) : reply(response),
    );
    await (await clientOf({ server: hub.url })).apply(found);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
  });

  it.each([
    [500, {}, 6],
    [429, {}, 11],
    [429, { "retry-after": 3600 }, 1],
  ])("is given up on when %i %j persists", async (code, headers, attempts) => {
    const hub = await serve((response) => reply(response, code, status(code, "etcd\u001b[2J is\ndown"), headers));
    await expect((await clientOf({ server: hub.url })).get(target)).rejects.toMatchObject({
      failure: "unavailable",
      message: expect.stringContaining("get ConfigMap default/a (etcd\ufffd[2J is down)"),
    });
    expect(hub.requests).toHaveLength(attempts);
  });

  it("is not asked again when a webhook said no", async () => {
    const denied = status(403, 'admission webhook "hive.example.com" denied the request: too late');
    const hub = await serve((response) => reply(response, 403, denied));
    await expect((await clientOf({ server: hub.url })).apply(found)).rejects.toMatchObject({ failure: "invalid" });
    expect(hub.requests).toHaveLength(1);
  });
});

describe("a hub that is not there", () => {
  it("is named when it refuses connections", async () => {
    const hub = await serve();
    hub.stop();
    await expect((await clientOf({ server: hub.url })).get(target)).rejects.toMatchObject({
      failure: "unreachable",
      message: expect.stringContaining(`cannot reach the hub at ${hub.url} (the connection was refused)`),
    });
  });

  it("is not waited for when it never answers", async () => {
    const hub = await serve(() => {});
    const api = await clientOf({ server: hub.url }, {}, { patience: { connect: 500, firstContact: 100 } });
    await expect(api.get(target)).rejects.toThrow("it did not answer in time");
  });

  it.each([200, 302, 403, 404])("is not mistaken for an empty one when a web server answers %i", async (code) => {
    const hub = await serve((response) => response.writeHead(code).end("<html>"));
    await expect((await clientOf({ server: hub.url })).get(target)).rejects.toThrow(
      "does not answer as a Kubernetes API server",
    );
  });
});

describe("the wire", () => {
  it("keeps one connection for requests in a row, under the server's path prefix", async () => {
    const hub = await serve((response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(JSON.stringify(found))),
    );
    const api = await clientOf({ server: `${hub.url}/clusters/hub/` });
    for (let turn = 0; turn < 20; turn++) expect(await api.get(target)).toEqual(found);
    expect(new Set(hub.requests.map((request) => request.socket)).size).toBeLessThanOrEqual(2);
    expect(hub.requests[0].url).toBe("/clusters/hub/api/v1/namespaces/default/configmaps/a");
  });

  it("follows through an expired page, a split character, a bookmark, a cut-off event and an expired watch", async () => {
    const page = (metadata) => ({ kind: "ConfigMapList", metadata, items: [{ metadata: { name: "a" } }] });
    const line = (type, object) => `${JSON.stringify({ type, object })}\n`;
    const event = Buffer.from(line("ADDED", { metadata: { name: "é", resourceVersion: "6" } }));
    const rest = Buffer.from(`${line("BOOKMARK", { metadata: { resourceVersion: "7" } })}{"type":"DEL`);
    const split = event.indexOf("é") + 1;
    const script = [
      (response) => reply(response, 200, page({ resourceVersion: "4", continue: "more" })),
      (response) => reply(response, 410, status(410)),
      (response) => reply(response, 200, page({ resourceVersion: "5" })),
      (response) =>
        response.write(event.subarray(0, split), () =>
          setTimeout(() => response.end(Buffer.concat([event.subarray(split), rest])), 20),
        ),
      (response) => response.end(line("ERROR", status(410))),
      (response) => reply(response, 200, page({ resourceVersion: "9" })),
    ];
    const hub = await serve((response, _, index) => script[index]?.(response));
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const seen = [];
    await follow(await clientOf({ server: hub.url }), ConfigMap, {
      list: { labelSelector: "narrow" },
      watch: { labelSelector: "broad" },
      signal: stop.signal,
      onList: (objects) => seen.push(objects.length),
      onEvent: ({ object }) => seen.push(object.metadata.name),
      onError: (error) => seen.push(error),
    });
    await vi.waitFor(() => expect(hub.requests).toHaveLength(7), 30_000);
    expect(seen).toEqual([1, "é", 1]);
    const watches = hub.requests.flatMap(({ url }) => /=broad&watch.*resourceVersion=(\d+)/.exec(url)?.[1] ?? []);
    expect(watches).toEqual(["5", "7", "9"]);
  });
});
