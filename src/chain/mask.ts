import { isList, isMap, type Json, type JsonObject, type Path, put, valueAt } from "../base/json.ts";
import { withValueAt } from "./fields.ts";

export const hidden = "(secret)";

const secretKey =
  /^(.*password|passwd|.*token|psk|pull-?secret|client-?secret|secret-?key|private-?key|ignitionConfigOverride)$/i;

/** A copy that is safe to show: without a Secret's data, values under secret-looking keys, or logins in URLs. */
export function maskSecrets(value: Json, paths?: readonly Path[]): Json;
export function maskSecrets(value: Json | undefined, paths?: readonly Path[]): Json | undefined;
export function maskSecrets(value: Json | undefined, paths: readonly Path[] = []): Json | undefined {
  const present = paths.filter((path) => valueAt(value, path) !== undefined);
  return mask(isMap(value) ? withValueAt(value, present, hidden) : value);
}

function mask(value: Json | undefined): Json | undefined {
  if (typeof value === "string") return maskText(value);
  if (isList(value)) return value.map((item) => mask(item) ?? null);
  if (!isMap(value)) return value;
  const result: Record<string, Json | undefined> = {};
  for (const [key, inner] of Object.entries(value)) {
    if (value.kind === "Secret" && (key === "data" || key === "stringData")) put(result, key, hideValues(inner));
    else put(result, key, secretKey.test(key) && typeof inner !== "object" ? hidden : mask(inner));
  }
  return result;
}

function hideValues(data: Json | undefined): JsonObject | string {
  return isMap(data) ? Object.fromEntries(Object.keys(data).map((key) => [key, hidden])) : hidden;
}

/** After `user:` anything may follow, slashes and spaces too, unless it is a port. */
const urlLogin =
  /(?<=:\/\/)(?:[^\s"'/:@[]{1,100}:(?!\d+(?:\/[^\s@]*)?[\s"',:])(?:(?!:\/\/).){0,200}|[^/\s"]+)(?=@(?!sha256:))/g;

/** Hides logins in URLs, and each of these secrets, plain or in base64: a server's error can quote its input. */
export function maskText(text: string, secrets: readonly string[] = []): string {
  const forms = secrets.flatMap((secret) => [
    Buffer.from(secret).toString("base64"),
    JSON.stringify(secret).slice(1, -1),
    secret.trim(),
  ]);
  const scrubbed = forms.filter((form) => form.length > 3).reduce((rest, form) => rest.replaceAll(form, hidden), text);
  return scrubbed.includes("@") ? scrubbed.replace(urlLogin, hidden) : scrubbed;
}
