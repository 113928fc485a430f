// Stands between the slipway command and a rig's API server, to note what it writes.
import { once } from "node:events";
import { createServer, request } from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { JsonObject } from "../../../src/base/json.ts";
import { knownKinds } from "../../../src/kube/kinds.ts";
import { groupOf, type ObjectRef, ref } from "../../../src/kube/object.ts";
import { writeKubeconfig } from "../../support/kubeconfig.ts";
import type { Rig } from "./rig.ts";

export interface SentWrite {
  ref: ObjectRef;
  /** Unset for a deletion. */
  body?: JsonObject;
}

const objectPath = /^\/(?:api|apis\/([^/]+))\/[^/]+\/(?:namespaces\/([^/]+)\/)?([^/?]+)(?:\/([^/?]+))?/;

export async function startRelay(rig: Rig) {
  const { server: target, certificate: ca, token } = rig.sandbox.controlPlane;
  const writes: SentWrite[] = [];
  const server = createServer(rig.tls, (incoming, outgoing) => {
    const { method, url = "", headers } = incoming;
    const forward = (body: Buffer) =>
      request(target + url, { method, headers, ca }, (reply) => {
        const { statusCode = 502 } = reply;
        if (method !== "GET" && statusCode < 300 && !url.includes("dryRun"))
          writes.push(...writeOf(url, method === "DELETE" ? undefined : JSON.parse(body.toString())));
        reply.pipe(outgoing.writeHead(statusCode, reply.headers));
      })
        .on("error", () => outgoing.destroy())
        .end(body);
    buffer(incoming).then(forward, () => outgoing.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cluster = {
    server: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
    "certificate-authority-data": btoa(rig.tls.cert),
  };
  const stop = () => server.close().closeAllConnections();
  return { kubeconfig: writeKubeconfig(rig.dir, cluster, { token }), writes, stop };
}

function writeOf(url: string, body): SentWrite[] {
  const [, group = "", namespace, plural, name = body?.metadata?.name] = objectPath.exec(url) ?? [];
  const kind = knownKinds().find((known) => known.plural === plural && groupOf(known) === group);
  return kind && name ? [{ ref: ref(kind, decodeURIComponent(name), namespace), body }] : [];
}
