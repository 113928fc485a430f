// What the chain's language can do with the text of a pull secret or of SSH keys.
import { isMap, type JsonObject, jsonEqual, mapAt } from "../base/json.ts";

/** Taking this entry out is how a cluster opts out of telemetry, so it is never put back. */
const telemetry = "cloud.openshift.com";

export function sshKeysIn(text: string): string {
  const keys = [...text.matchAll(/(?:ssh|ecdsa|sk)-[\w@.-]+\s+(AAAA[\w+/=]+)/g)].map(([, key = ""]) => key);
  return [...new Set(keys)].sort().join(" ");
}

/** Every registry that only `own` has is kept. Undefined if there is nothing to change, or either is no pull secret. */
export function withLogins(own: string, from: string): string | undefined {
  const [config, given] = [parsed(own), parsed(from)];
  if (!config || !given) return undefined;
  const had = mapAt(config, "auths");
  const logins = Object.entries(mapAt(given, "auths")).filter(
    ([registry]) => registry !== telemetry || telemetry in had,
  );
  const auths = { ...had, ...Object.fromEntries(logins) };
  return jsonEqual(auths, had) ? undefined : JSON.stringify({ ...config, auths });
}

function parsed(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isMap(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
