import { expect, test } from "vitest";
import { runController } from "../../src/controller/controller.ts";
import { hubLease } from "../../src/session/lease.ts";
import { folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

test("a controller that cannot connect for its term stops listening, and frees the Lease", async () => {
  const hub = new MemoryHub();
  const connections = [hub];
  let port;
  const running = runController({
    repository: folderWith(),
    path: ".",
    interval: 60_000,
    leaseDuration: 15_000,
    maxDestroys: 3,
    address: "127.0.0.1",
    ownAddress: "127.0.0.1",
    port: 0,
    connect: async () => connections.pop() ?? Promise.reject(new Error("the kubeconfig is gone")),
    log: (_level, _message, fields) => void (port ??= fields?.port),
    signal: new AbortController().signal,
  });
  await expect(running).rejects.toThrow("the kubeconfig is gone");
  await expect(fetch(`http://127.0.0.1:${port}/healthz`)).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } });
  expect(await hub.get(hubLease)).toEqual(
    expect.objectContaining({ spec: expect.not.objectContaining({ holderIdentity: expect.stringMatching(/./) }) }),
  );
});
