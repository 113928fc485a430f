// No message here quotes a value.

import { groupBy } from "../../base/collections.ts";
import { isMap, type Json, valueAt } from "../../base/json.ts";
import { keyOf, type SourceFile } from "../../base/place.ts";
import { conceal, oneForEach } from "../../base/secrets/find.ts";
import { hasReference } from "../../base/secrets/keys.ts";
import { secretsOfFile } from "../../base/secrets/read.ts";
import type { Traced } from "../../base/traced.ts";
import { describeOwner } from "../../chain/marks.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Hub } from "../../model/hub.ts";
import type { Install } from "../../model/install.ts";
import type { SecretValue } from "../../model/secret.ts";
import { isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import { isDeclaredPublic } from "../../repo/secrets.ts";
import type { Problem, Rule } from "../rule.ts";
import { parseJson } from "../views/syntax.ts";

function written(value: SecretValue | undefined): Traced<string>[] {
  return value?.from === "file" ? [value.text] : [];
}

function secretManifests({ manifests }: Install): Traced<unknown>[] {
  const secrets = manifests.filter(({ object }) => object.value.kind === "Secret").filter(isPresent);
  const isTemplate = (object: unknown): boolean => JSON.stringify(object).includes("{{");
  return secrets
    .filter(({ object, templated }) => !(templated && isTemplate(object.value)))
    .map(({ object }) => object);
}

function pullSecretsOf(install: Install): Traced<string>[] {
  const inManifests = secretManifests(install).flatMap((secret) => {
    const encoded = secret.text("data", ".dockerconfigjson");
    if (encoded && hasReference(encoded.value)) return [];
    return secret.text("stringData", ".dockerconfigjson") ?? encoded?.derive(decode(encoded.value)) ?? [];
  });
  return [...written(traitsOf(install).pullSecret), ...inManifests];
}

function decode(base64: string): string {
  return Buffer.from(base64, "base64").toString();
}

function pullSecretFault(text: string): string | undefined {
  const parsed = parseJson(text);
  if (parsed === undefined) return "is not JSON";
  const auths = valueAt(parsed, ["auths"]);
  if (!isMap(auths) || Object.keys(auths).length === 0) return "has no registry under `auths`";
  const logins = Object.values(auths).map((entry) => valueAt(entry, ["auth"]) ?? "");
  const isLogin = (auth: unknown): boolean =>
    typeof auth === "string" &&
    /^[A-Za-z\d+/]+={0,2}$/.test(auth) &&
    auth.length % 4 === 0 &&
    decode(auth).includes(":");
  const given = logins.filter((auth) => auth !== "");
  if (!given.every(isLogin)) return "has an `auth` that is not user:password in base64";
  const spelledOut = Object.values(auths).some((entry) => valueAt(entry, ["password"]) !== undefined);
  return given.length > 0 || spelledOut ? undefined : "has no login for any registry";
}

function* pullSecretProblems(secrets: readonly Traced<string>[]): Iterable<Problem> {
  for (const secret of secrets) {
    const fault = hasReference(secret.value) ? undefined : pullSecretFault(secret.value);
    const hint = "copy it again, whole, from console.redhat.com/openshift/install/pull-secret";
    if (fault) yield { at: secret, message: `the pull secret ${fault}`, hint };
  }
}

export const invalidPullSecret: Rule = {
  name: "invalid-pull-secret",
  severity: "error",
  why: "The Secret is refused, or no discovery image is built and no release can be pulled.",
  install: ({ install }) => pullSecretProblems(pullSecretsOf(install)),
  inventory: ({ pullSecret }) => pullSecretProblems(written(pullSecret.value)),
};

/** Each secret of these files. */
function* clearText(files: readonly SourceFile[]): Iterable<Problem> {
  const hint =
    "keep it in a Secret on the hub, name that Secret or write $(secret:NAMESPACE:NAME:KEY) here, and change the value that Git has seen";
  for (const file of new Set(files)) {
    const secrets = secretsOfFile(file).filter(({ at }) => !isDeclaredPublic(at));
    for (const [, inDocument] of groupBy(secrets, ({ at }) => at.document)) {
      for (const { at, what, inSecret } of oneForEach(inDocument)) {
        const path = inSecret ? at.path.slice(0, -1) : at.path;
        yield { at: { ...at, path, onKey: true }, message: `${what} is in clear text`, hint };
      }
    }
  }
}

/** Its own file, and each layer that gives it a secret. */
function filesOf({ file, values, stack, gitops, labels }: Cluster | Hub): SourceFile[] {
  const inLayers = (merged: Traced<Json> | undefined): SourceFile[] =>
    merged ? conceal(merged.value).secrets.map(({ path }) => merged.locate(path).file) : [];
  return [file, ...[values, stack, gitops, labels].flatMap(inLayers)];
}

export const inlineSecret: Rule = {
  name: "inline-secret",
  severity: "warning",
  why: "A secret stays in Git's history, where everyone who can clone the repository can read it.",
  cluster: (cluster) =>
    clearText([...filesOf(cluster), ...(cluster.install?.manifests ?? []).map(({ object }) => object.place.file)]),
  inventory({ file, pullSecret, hosts }) {
    const logins = [pullSecret.value, ...hosts.map(({ bmc }) => bmc?.login?.password)].flatMap(written);
    const parts = [...logins, ...hosts.flatMap(({ name, network }) => (network ? [name, network] : name))];
    return clearText([file, ...parts.map(({ place }) => place.file)]);
  },
  *fleet({ fleet }) {
    // Neither is a subject of the other checks, and a file stays in Git after its cluster has gone.
    const others = [
      ...fleet.hubs.map((hub) => ["hub", hub] as const),
      ...fleet.clusters.filter((cluster) => !isPresent(cluster)).map((cluster) => ["cluster", cluster] as const),
    ];
    for (const [kind, subject] of others) {
      const owner = describeOwner({ kind, name: subject.name.value });
      for (const problem of clearText(filesOf(subject))) yield { ...problem, owner };
    }
  },
};

/** The type and the body of each key in an authorized_keys text. */
function keyLines({ value }: Traced<string>): string[][] {
  const lines = value.split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "" && !line.startsWith("#")).map((line) => line.split(/\s+/));
}

function* notPublicKeys(keys: readonly Traced<string>[]): Iterable<Problem> {
  const isKey = ([type = "", body]: string[]): boolean =>
    /^(sk-)?(ssh-(rsa|ed25519|dss)|ecdsa-sha2-)/.test(type) && !!body;
  for (const key of keys) {
    if (keyLines(key).every(isKey)) continue;
    const message = key.value.includes("PRIVATE KEY") ? "this is a private key" : "this is not an SSH public key";
    yield { at: keyOf(key), message, hint: "paste the one line of a .pub file, such as ~/.ssh/id_ed25519.pub" };
  }
}

export const invalidSshKey: Rule = {
  name: "invalid-ssh-key",
  severity: "error",
  why: "The installer refuses the key, so the install never starts.",
  install: ({ install }) => notPublicKeys(written(traitsOf(install).sshKey)),
  inventory: ({ sshKey }) => notPublicKeys(written(sshKey)),
};

/** A key's body is a run of fields, each after its length, and the first field repeats the type. */
function isWhole([type = "", body = ""]: string[]): boolean {
  const bytes = Buffer.from(body, "base64");
  let end = 0;
  while (end + 4 <= bytes.length) end += 4 + bytes.readUInt32BE(end);
  return end === bytes.length && end > 4 + type.length && bytes.toString("latin1", 4, 4 + type.length) === type;
}

function* damagedKeys(keys: readonly Traced<string>[]): Iterable<Problem> {
  for (const key of keys) {
    if (keyLines(key).every(isWhole)) continue;
    yield {
      at: keyOf(key),
      message: "the SSH key is cut short or made up",
      hint: "paste the whole line of the .pub file",
    };
  }
}

export const damagedSshKey: Rule = {
  name: "damaged-ssh-key",
  severity: "warning",
  why: "Nobody can log in to a node with it, and the assisted service may refuse it.",
  install: ({ install }) => damagedKeys(written(traitsOf(install).sshKey)),
  inventory: ({ sshKey }) => damagedKeys(written(sshKey)),
};
