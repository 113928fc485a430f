// Turns what went wrong into one sentence for the user.
import { messageOf } from "../base/errors.ts";
import { isMap, type JsonObject, listAt, mapAt, textAt } from "../base/json.ts";
import { printable } from "../base/words.ts";
import { KubeError } from "./api.ts";
import { knownKind } from "./kinds.ts";
import { describeRef, groupOf, type KindRef } from "./object.ts";

export interface Reply {
  readonly status: number;
  readonly text: string;
}

/** What was asked of the hub. */
export interface Action {
  readonly server: string;
  readonly verb: string;
  readonly target: KindRef & { readonly namespace?: string; readonly name?: string };
  /** What was written, so that none of its secrets is echoed. */
  readonly sent?: JsonObject;
}

/** The server answers 500 when an applied object does not fit the schema. */
const schemaMismatch = /failed to create typed (patch|live) object/;
const denial = /admission webhook .* denied the request|ValidatingAdmissionPolicy .* denied request/;
const futureVersion = /Too large resource version/;
const tlsFailure = /CERT|SSL|TLS|UNABLE_TO_|SELF_SIGNED/;
const cutCodes = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"];
const longestQuote = 800;

const networkCauses: Readonly<Record<string, string>> = {
  ECONNREFUSED: "the connection was refused",
  ...Object.fromEntries(cutCodes.map((code) => [code, "the connection was cut"])),
  ENOTFOUND: "the name does not resolve",
  EAI_AGAIN: "the name does not resolve",
  EHOSTUNREACH: "there is no route to it",
  ENETUNREACH: "there is no route to it",
  ETIMEDOUT: "the connection timed out",
  UND_ERR_CONNECT_TIMEOUT: "the connection timed out",
  UND_ERR_HEADERS_TIMEOUT: "it did not answer in time",
  UND_ERR_BODY_TIMEOUT: "it fell silent",
};

export function parseReply(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isMap(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isTransient({ status, text }: Reply): boolean {
  if (status < 500) return status === 429;
  return status !== 501 && ![schemaMismatch, denial, futureVersion].some((pattern) => pattern.test(text));
}

/** True for a failure to connect that no retry will cure. */
export function isLasting(error: unknown): boolean {
  return tlsFailure.test(codeOf(error));
}

/** True when a connection was open, and so the hub was there until a moment ago. */
export function wasCut(error: unknown): boolean {
  return cutCodes.includes(codeOf(error));
}

function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return codeOf(error.cause) || String((error as NodeJS.ErrnoException).code ?? "");
}

export function unreachable(server: string, proxy: URL | undefined, error: unknown): KubeError {
  const route = proxy ? ` through the proxy ${proxy.host}` : "";
  const cause = networkCauses[codeOf(error)] ?? quote(messageOf(error));
  const advice = isLasting(error)
    ? "check the kubeconfig's certificates and server name; where it names no authority, add yours to the system's store or to NODE_EXTRA_CA_CERTS"
    : "check the network, and that the kubeconfig names the right server";
  return new KubeError("unreachable", `cannot reach the hub at ${server}${route} (${cause}); ${advice}`);
}

export function notKubernetes(server: string, status: number): KubeError {
  const message = `${server} does not answer as a Kubernetes API server (HTTP ${status}); check the kubeconfig's server and proxy`;
  return new KubeError("unreachable", message);
}

export function missingKind(kind: KindRef): KubeError {
  const operator = knownKind(kind)?.operator ?? `the operator that provides ${groupOf(kind) || "it"}`;
  return new KubeError("no-kind", `the hub has no ${kind.kind} kind (${kind.apiVersion}); install ${operator}`);
}

export function refusal(reply: Reply, action: Action): KubeError {
  const { status } = reply;
  const { server, verb, target } = action;
  const body = parseReply(reply.text);
  const said = textAt(body, "message") ?? "";
  const reason = quote(withoutSecrets(said, action)) || `HTTP ${status}`;
  const subject = target.name === undefined ? `${target.kind} objects` : describeRef({ ...target, name: target.name });
  if (denial.test(said) || schemaMismatch.test(said)) return invalid(subject, reason);
  if (status === 401 || (status === 403 && said.includes('User "system:anonymous"'))) {
    const message = `the hub at ${server} does not accept the kubeconfig's credentials, which may have expired; log in again with \`oc login\``;
    return new KubeError("unauthorized", message);
  }
  if (status === 410 || futureVersion.test(said)) {
    return new KubeError("expired", `the hub no longer has that version of its ${subject}; try again`);
  }
  if (status === 429 || status >= 500) {
    const state = status === 429 ? "is too busy" : "failed";
    return new KubeError(
      "unavailable",
      `the hub at ${server} ${state} to ${verb} ${subject} (${reason}); try again later`,
    );
  }
  if (status === 404) return notFound(body, action, reason);
  if (body?.kind !== "Status") return notKubernetes(server, status);
  if (status === 403) return forbidden(said, `the hub forbids the request to ${verb} ${subject}: ${reason}`);
  if (status === 409 || namesAnotherUid(body)) {
    const state = body.reason === "AlreadyExists" ? "already exists" : "changed on the hub meanwhile; try again";
    return new KubeError("conflict", `${subject} ${state}`);
  }
  return invalid(subject, reason);
}

function invalid(subject: string, reason: string): KubeError {
  const detail = reason.replace(/^(\S* "[^"]*" is invalid|failed to create typed patch object \(.*?\)): /, "");
  return new KubeError("invalid", `the hub refused ${subject}: ${detail}`);
}

/** The server names the object that it could not find. For a path that it does not serve, it names nothing. */
function notFound(body: JsonObject | undefined, { server, target }: Action, reason: string): KubeError {
  if (textAt(body, "details", "name")) return new KubeError("not-found", `on the hub, ${reason}`);
  const known = knownKind(target);
  return known && !known.operator ? notKubernetes(server, 404) : missingKind(target);
}

function forbidden(said: string, otherwise: string): KubeError {
  const pattern = /User "(.*?)" cannot (\S+) resource "(.*?)" in API group "(.*?)"(?: in the namespace "(.*?)")?/;
  const [, user, verb, resource = "", group, namespace] = pattern.exec(said) ?? [];
  if (!user) return new KubeError("forbidden", otherwise);
  const name = group ? resource.replace(/(?=\/)|$/, `.${group}`) : resource;
  const scope = namespace ? `in namespace ${namespace}` : "across the hub";
  return new KubeError(
    "forbidden",
    quote(`${user} may not ${verb} ${name} ${scope}; ask the hub's administrator for that permission`),
  );
}

/** A write that names the UID of a replaced object is refused as a change to an immutable field. */
function namesAnotherUid(body: JsonObject): boolean {
  return listAt(body, "details", "causes").some((cause) => textAt(cause, "field") === "metadata.uid");
}

function withoutSecrets(said: string, { target, sent }: Action): string {
  // A refused patch is echoed whole, merged into the live object.
  let text = said.replace(/patch: Invalid value: (?:"(?:[^"\\]|\\.)*"|\{.*\}): /s, "").replace(/, got &.*/g, "");
  if (target.kind !== "Secret") return text;
  const stored = Object.values(mapAt(sent, "data")).filter((value) => typeof value === "string");
  const decoded = stored.map((value) => Buffer.from(value, "base64").toString());
  for (const value of [...stored, ...decoded, ...Object.values(mapAt(sent, "stringData"))]) {
    if (typeof value !== "string" || value.length < 4) continue;
    text = text.replaceAll(value, "(hidden)").replaceAll(JSON.stringify(value).slice(1, -1), "(hidden)");
  }
  return text;
}

function quote(text: string): string {
  const line = printable(text).trim();
  return line.length > longestQuote ? `${line.slice(0, longestQuote)}…` : line;
}
