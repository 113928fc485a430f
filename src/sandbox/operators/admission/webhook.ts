import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { messageOf } from "../../../base/errors.ts";
import type { JsonObject } from "../../../base/json.ts";
import type { KubeApi } from "../../../kube/api.ts";
import { HostedCluster } from "../../../kube/kinds.ts";
import { groupOf, type KubeObject } from "../../../kube/object.ts";
import { incident } from "../incidents.ts";
import { fieldManager } from "../runtime/writes.ts";
import { loopbackCertificate } from "./certificate.ts";
import { defaultedSpec } from "./hypershift.ts";
import { guardedKinds, refusalOf } from "./rules.ts";

interface AdmissionRequest {
  readonly uid: string;
  readonly dryRun?: boolean;
  readonly object: KubeObject | null;
  readonly oldObject: KubeObject | null;
}

const defaultingPath = "/default";

/** Makes the sandbox's API server fill in and refuse what upstream's webhooks do, until the signal aborts. */
export async function serveWebhook(api: KubeApi, signal: AbortSignal, log: (line: string) => void): Promise<void> {
  const tls = loopbackCertificate();
  const server = createServer({ ...tls, keepAliveTimeout: 0 }, (request, response) => {
    json(request)
      .then((body) => (body as { request: AdmissionRequest }).request)
      .then((asked) => (request.url?.startsWith(defaultingPath) ? defaulting(asked) : review(api, asked, log)))
      .then((verdict) => {
        const reply = { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", response: verdict };
        response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
      })
      .catch((error: unknown) => {
        log(`stand-in webhook: ${messageOf(error)}`);
        response.writeHead(400).end();
      });
  });
  signal.throwIfAborted();
  signal.addEventListener("abort", () => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const defaulted = [{ kind: HostedCluster, operations: ["CREATE"] }];
  await api.apply(configuration("Validating", guardedKinds, `${port}/`, tls.cert), { fieldManager });
  await api.apply(configuration("Mutating", defaulted, `${port}${defaultingPath}`, tls.cert), { fieldManager });
}

function defaulting({ uid, object }: AdmissionRequest): JsonObject {
  const patch = object ? [{ op: "add", path: "/spec", value: defaultedSpec(object) }] : [];
  return { uid, allowed: true, patchType: "JSONPatch", patch: Buffer.from(JSON.stringify(patch)).toString("base64") };
}

async function review(api: KubeApi, request: AdmissionRequest, log: (line: string) => void): Promise<JsonObject> {
  const { uid, object, oldObject } = request;
  const message = refusalOf(oldObject ?? undefined, object ?? undefined);
  const subject = object ?? oldObject;
  if (!message || !subject) return { uid, allowed: true };
  if (!request.dryRun) {
    const record = api.apply(incident("refused", subject, message), { fieldManager });
    await record.catch((error: unknown) => log(`stand-in webhook: ${messageOf(error)}`));
  }
  return { uid, allowed: false, status: { code: 400, reason: "BadRequest", message } };
}

function configuration(
  type: "Validating" | "Mutating",
  kinds: typeof guardedKinds,
  portAndPath: string,
  certificate: string,
): KubeObject {
  const rules = kinds.map(({ kind, operations }) => ({
    apiGroups: [groupOf(kind)],
    apiVersions: ["*"],
    resources: [kind.plural],
    operations,
  }));
  const webhook = {
    name: "stand-in.slipway.dev",
    admissionReviewVersions: ["v1"],
    clientConfig: { url: `https://127.0.0.1:${portAndPath}`, caBundle: Buffer.from(certificate).toString("base64") },
    sideEffects: "NoneOnDryRun",
    timeoutSeconds: 30,
    rules,
  };
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: `${type}WebhookConfiguration`,
    metadata: { name: "stand-ins" },
    webhooks: [webhook],
  };
}
