// The one list of secret keys, and the values that are no secret even under one of them.
import type { Json } from "../json.ts";
import { oncePerText } from "../remember.ts";
import { closest } from "../words.ts";

/** What a key says of its value. `name-or-secret` is for keys that as often hold the name of a Secret. */
type Meaning = "secret" | "name-or-secret" | "login" | undefined;

/** A key is judged by how it ends, written in snake case: `ldap.bindPassword` as `ldap_bind_password`. */
const endings: readonly (readonly [Meaning, RegExp])[] = [
  [
    "secret",
    /(pa*s+_?w[or]+d|passwd|pass_?phrase|passcode|token|docker_?config_?json|dockercfg)s?(_?hash|_base64|_b64)?$/,
  ],
  ["secret", /(^|_)(pass|pwd?|psk|cak)$/],
  ["secret", /(^|_)(api|private|access|account|routing|license|encryption|signing|shared|activation)_?keys?$/],
  [
    "secret",
    /(^|_)(client|api|app|shared|cookie|session|jwt|pull)_?secret$|(^|_)(secret_?key|tls_key|client_key_data)$/,
  ],
  ["name-or-secret", /(^|_)(secrets?|credentials?|kubeconfig|service_key|client_key|auth_key)$/],
  ["login", /(^|_)(auth|authorization|proxy)$/],
];

const meaningOf = oncePerText((key: string): { readonly meaning: Meaning } => {
  const words = key
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/_?\d*$/, "");
  if (key.startsWith("slipway.dev/")) return { meaning: undefined };
  if (words.endsWith("image_pull_secret")) return { meaning: "name-or-secret" };
  return { meaning: endings.find(([, ending]) => ending.test(words))?.[0] };
});

/** Some value under it would be a secret. */
export function isListed(key: string): boolean {
  return meaningOf(key).meaning !== undefined;
}

/** It is meant for a secret, and not for the name of one. */
export function isSecretKey(key: string): boolean {
  return meaningOf(key).meaning === "secret";
}

/** Whether a file of this name, as Ignition writes one, holds a secret. */
export function isSecretFile(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const stem = name.replace(/\.(txt|conf|env)$/, "");
  const { meaning } = meaningOf(stem);
  if (path === "/etc/passwd" || path.startsWith("/etc/pam.d/")) return false;
  return meaning === "secret" || meaning === "name-or-secret" || /\.keys?$|^id_[a-z\d]+$|^shadow$|^\.netrc$/.test(name);
}

const oftenMisspelt = ["password", "pullSecret", "stringData"];

/** For a file with mistakes, where a key may be misspelt and what lies under it cannot be told. */
export function mayHoldSecret(key: string): boolean {
  if (/(Ref|Names?)$/.test(key)) return false;
  const { meaning } = meaningOf(key);
  if (meaning === "secret" || (meaning === "name-or-secret" && !/credentials?$/i.test(key))) return true;
  if (/passw|^(auths?|data|stringdata)$/i.test(key)) return true;
  return key.length > 5 && key.length < 14 && closest(key, oftenMisspelt) !== undefined;
}

/** Its keys and their values name things, as in `secretNames` and `secretKeyRef`. */
export function holdsNames(key: string): boolean {
  return /(Names|Refs?|^encryptedData)$/.test(key);
}

/** `$(secret:NAMESPACE:NAME:KEY)`, in whose place Slipway writes that key of a Secret on the hub. */
export const reference = /\$\(secret:([a-z\d-]+):([a-z\d.-]+):([\w.-]+)\)/g;

export function hasReference(text: string): boolean {
  return text.includes("$(secret:") && text.search(reference) >= 0;
}

/** Something in it is meant for a reference and is none, so it would be written as it stands. */
export function hasBrokenReference(text: string): boolean {
  return text.includes("$") && /\$\(\s*secrets?\s*[:/]|\$\{secret:[a-z\d-]+[:/]/i.test(text.replace(reference, ""));
}

const template = /\$?\{\{(?:hub|-|\s*[.$(/]|\s*[a-z][\w.]*[\s(|]|\s*[A-Z_]+\s*(?=\}))(?:(?!\{\{)[^]){0,2000}?\}\}/;
const variable = /\$\{[A-Za-z_]\w*(?:[:.][^{}\s]*)?\}|\$\((?:[A-Z_][A-Z\d_]*|\d+|[a-z]+ [^()\n]+)\)/;

/** Each of these stands for a value that is kept elsewhere. */
export const substitution = new RegExp([reference, template, variable].map(({ source }) => source).join("|"), "g");

const standsForOne =
  /^(<[^<>]+>|\$[A-Z][A-Z_]{2,}|ENC\[AES256_GCM,.*\]|(vault:|\$ocm_encrypted:|ref\+\w+:\/\/)\S+|\*+|\((new )?secret\))$/;
const publicKey = /^(ssh|ecdsa|sk)-[\w@.-]+ AAAA/;
const publicBlock = /-----BEGIN (CERTIFICATE|[A-Z ]*PUBLIC KEY[A-Z ]*)-----[^-]*-----END [A-Z ]+-----/g;

/** It is empty, stands for a value that is kept elsewhere, or is a public key or a certificate. */
export function isHarmless(text: string): boolean {
  const rest = text.replace(substitution, "").replace(publicBlock, "").trim();
  return rest === "" || standsForOne.test(rest) || rest.split("\n").every((line) => publicKey.test(line));
}

const setting = /^(true|false|yes|no|on|off|none|null|enabled|disabled|required|optional|auto)$/i;
const filePath = /^(file:\/\/)?(~|\.{1,2}|\/(etc|var|run|opt|usr|home|root|tmp|mnt|srv|secrets?))\/[\w./-]+$/;
const address = /^https?:\/\/[^@\s]+$/;

/** As Kubernetes names an object. One unbroken run of letters and digits is more likely a password. */
function isName(text: string): boolean {
  return /^([a-z\d][a-z\d._/-]*|[A-Z][a-z]+)$/.test(text) && !/^(?=.*\d)([a-z\d]{6,}|[a-f\d-]{32,})$/.test(text);
}

/** Whether this scalar is a secret because of the key that it stands under. */
export function isSecretUnder(key: string, value: Json | undefined): boolean {
  const { meaning } = meaningOf(key);
  if (meaning === undefined) return false;
  if (typeof value === "number") return meaning === "secret" && value >= 1000 && !key.endsWith("s");
  if (typeof value !== "string" || isHarmless(value) || value.search(substitution) >= 0) return false;
  if (meaning === "login") return isLogin(key, value);
  if (setting.test(value) || filePath.test(value) || address.test(value)) return false;
  if (meaning === "name-or-secret") return !isName(value);
  if (/pull.?secret$/i.test(key)) return !(isName(value) && /secret|cred|pull/.test(value));
  // `secretKey: password` picks a key of a Secret.
  return !(/secret.?key$/i.test(key) && /^[a-z._-]+$|^[A-Z_]+$/.test(value) && isSecretKey(value));
}

function isLogin(key: string, text: string): boolean {
  if (/proxy$/i.test(key)) return /^[^\s:/@]+:(?!\/\/).*@[\w.[-]/.test(text);
  if (/^(bearer|basic|token) \S/i.test(text)) return true;
  return /^[A-Za-z\d+/]{4,}={0,2}$/.test(text) && /^[ -~]+:[ -~]+$/.test(Buffer.from(text, "base64").toString());
}
