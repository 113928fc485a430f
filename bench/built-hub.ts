// A real API server that holds a built fleet. The stand-ins build it in memory and only the end is copied over,
// which takes a fifth of the writes.
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { mapConcurrently } from "../src/base/collections.ts";
import { assemble } from "../src/chain/stamp.ts";
import { failedWith, type KubeApi } from "../src/kube/api.ts";
import { knownKinds, ManagedCluster, Namespace } from "../src/kube/kinds.ts";
import { groupOf, refOf } from "../src/kube/object.ts";
import type { Fleet } from "../src/model/fleet.ts";
import { SandboxFolder } from "../src/sandbox/folder.ts";
import type { Sandbox } from "../src/sandbox/sandbox.ts";
import { supplyHub } from "../src/sandbox/supplies.ts";
import { jobsOf } from "../src/session/jobs.ts";
import { Session } from "../src/session/session.ts";
import { MemoryHub } from "../test/support/memory-hub.ts";

export async function buildInMemory(fleet: Fleet) {
  const hub = new MemoryHub();
  await supplyHub(hub, fleet);
  let jobs = jobsOf(fleet, fleet.hubs[0]?.name.value);
  for (let round = 0; round < 12 && jobs.length > 0; round += 1) {
    const decisions = await new Session(hub, { watch: false }).run(jobs, { mayWrite: () => true });
    jobs = jobs.filter((_, index) => !decisions[index]?.settled);
    hub.settle();
  }
  return hub;
}

/** Gives the number of objects. */
export async function copyTo(api: KubeApi, hub: MemoryHub) {
  let copied = 0;
  for (const kind of new Set([Namespace, ...knownKinds().filter(({ kind }) => kind !== "CustomResourceDefinition")])) {
    await mapConcurrently(hub.all(kind), 16, async (object) => {
      const { apiVersion: _apiVersion, kind: _kind, status, metadata, ...body } = object;
      const { labels, annotations, finalizers } = metadata;
      const copy = assemble(refOf(object), { ...body, metadata: { finalizers } }, { labels, annotations });
      try {
        await api.create(copy);
      } catch (error) {
        if (failedWith(error, "no-kind")) return;
        if (!failedWith(error, "conflict")) throw error;
        // What the sandbox supplies is there already, but an imported cluster has yet to join.
        if (kind !== ManagedCluster) return;
        await api.apply(copy);
      }
      if (status && kind.operator) await api.apply(assemble(refOf(object), { status }), { subresource: "status" });
      copied += 1;
    });
  }
  return copied;
}

/**
 * The same in seconds where `copyTo` takes minutes: the objects go straight into the sandbox's etcd, as in a restore.
 * They then have no managedFields, which Slipway drops as it reads anyway.
 */
export async function restoreTo({ dir, controlPlane }: Sandbox, hub: MemoryHub) {
  const base64 = (value: string) => Buffer.from(value).toString("base64");
  const puts = knownKinds()
    .filter(({ kind }) => kind !== "CustomResourceDefinition")
    .flatMap((kind) => {
      const folder = kind.operator ? `${groupOf(kind)}/${kind.plural}` : kind.plural.replace(/^services$/, "$&/specs");
      return hub.all(kind).map(({ metadata: { resourceVersion: _version, ...metadata }, ...object }) => {
        const key = ["/registry", folder, metadata.namespace, metadata.name].filter(Boolean).join("/");
        return { requestPut: { key: base64(key), value: base64(JSON.stringify({ ...object, metadata })) } };
      });
    });
  await controlPlane.stopApiServer();
  const socketPath = `${new SandboxFolder(dir).state}/localhost:2379`;
  for (let start = 0; start < puts.length; start += 100) {
    const sent = request({ socketPath, method: "POST", path: "/v3/kv/txn" });
    const [response] = await once(sent.end(JSON.stringify({ success: puts.slice(start, start + 100) })), "response");
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`etcd refused the objects: ${answer}`);
  }
  await controlPlane.startApiServer();
  return puts.length;
}
