// The Secrets and ConfigMaps that are kept beside a cluster, against what reads them. No message quotes a value.
import { keyOf } from "../../base/place.ts";
import { hasReference } from "../../base/secrets/keys.ts";
import type { Traced } from "../../base/traced.ts";
import { closest } from "../../base/words.ts";
import { attempt } from "../../formats/reading.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Install, SiteConfigInstall } from "../../model/install.ts";
import { isPresent } from "../../model/servers.ts";
import { positionOf } from "../../repo/position.ts";
import { parseYaml } from "../../repo/yaml.ts";
import type { Problem, Rule } from "../rule.ts";
import { parseJson } from "../views/syntax.ts";

type Companion = Traced<KubeObject>;

/** Those whose values are as the hub will hold them: no template, and not encrypted. */
function plainCompanions({ manifests }: Install, kind: string): Companion[] {
  return manifests
    .filter(isPresent)
    .filter(({ object, templated }) => !(templated && JSON.stringify(object.value).includes("{{")))
    .map(({ object }) => object)
    .filter(({ value }) => value.apiVersion === "v1" && value.kind === kind && value.sops === undefined);
}

function entriesOf(object: Companion): [string, Traced][] {
  return ["data", "stringData"].flatMap((part) => object.at(part).entries());
}

/** A Secret or ConfigMap that the ClusterInstance names. */
interface Reference {
  readonly kind: "Secret" | "ConfigMap";
  readonly name: Traced<string>;
  readonly namespace: string;
  readonly keys: readonly string[];
}

function referencesOf({ spec, nodes, metadata, templates }: SiteConfigInstall): Reference[] {
  const to = (
    kind: Reference["kind"],
    ref: Traced,
    keys: string[],
    namespace = metadata.value.namespace,
  ): Reference[] => [ref.text("name") ?? []].flat().map((name) => ({ kind, name, namespace, keys }));
  return [
    ...to("Secret", spec.at("pullSecretRef"), [".dockerconfigjson"]),
    ...nodes
      .filter(isPresent)
      .flatMap(({ spec: node }) =>
        to("Secret", node.at("bmcCredentialsName"), ["username", "password"], node.text("hostRef", "namespace")?.value),
      ),
    ...to("ConfigMap", spec.at("caBundleRef"), templates.value === "ibi" ? ["tls-ca-bundle.pem"] : []),
    ...spec
      .at("extraManifestsRefs")
      .items()
      .flatMap((ref) => to("ConfigMap", ref, [])),
  ];
}

function isNamedBy({ kind, name, namespace }: Reference, { value }: Companion): boolean {
  return (
    value.kind === kind && value.metadata.name === name.value && (value.metadata.namespace ?? namespace) === namespace
  );
}

function* unstorable(object: Companion): Iterable<Problem> {
  const { kind } = object.value;
  for (const [key, entry] of entriesOf(object)) {
    const at = keyOf(entry);
    if (!/^[-.\w]{1,253}$/.test(key))
      yield { at, message: `this cannot be a key of a ${kind}`, hint: "use letters, digits, -, _ and . only" };
    else if (entry.given() && typeof entry.value !== "string")
      yield { at, message: `${key} is not text`, hint: "put it in quotes, or begin a block of text with |" };
  }
  for (const [key, entry] of kind === "Secret" ? object.at("data").entries() : []) {
    const text = entry.text()?.value.replace(/[\r\n]/g, "") ?? "";
    if (hasReference(text) || (text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text))) continue;
    yield { at: entry, message: `${key} is not in base64`, hint: "encode it, or move it from data to stringData" };
  }
}

function* missingKeys(install: SiteConfigInstall): Iterable<Problem> {
  for (const reference of referencesOf(install)) {
    const object = plainCompanions(install, reference.kind).find((one) => isNamedBy(reference, one));
    const entries = new Map(object && entriesOf(object));
    const missing = reference.keys.find((key) => (entries.get(key)?.value ?? "") === "");
    // A Secret without any data is a stub that something else fills in.
    if (!object || entries.size === 0 || missing === undefined) continue;
    const others = [...entries.keys()].filter((key) => !reference.keys.includes(key));
    const written = entries.has(missing) ? missing : (closest(missing, others) ?? others[0]);
    yield {
      at: keyOf(entries.get(written ?? "") ?? object.at(object.map("stringData") ? "stringData" : "data", missing)),
      message: `${reference.kind} ${reference.name.value} has no ${missing}`,
      hint: `give it the ${reference.keys.length > 1 ? "keys" : "key"} ${reference.keys.join(" and ")}, with a value`,
      related: [{ at: reference.name, message: "named here" }],
    };
  }
}

export const invalidCompanion: Rule = {
  name: "invalid-companion",
  severity: "error",
  why: "The hub refuses the Secret or ConfigMap, or what reads it finds nothing there, so the install never starts.",
  install: ({ install }) =>
    ["Secret", "ConfigMap"]
      .flatMap((kind) => plainCompanions(install, kind))
      .flatMap((object) => [...unstorable(object)]),
  siteconfig: ({ install }) => missingKeys(install),
};

export const misnamedCompanion: Rule = {
  name: "misnamed-companion",
  severity: "warning",
  why: "Unless the hub already has the object that is named, the ClusterInstance fails its validation.",
  *siteconfig({ install }) {
    const references = referencesOf(install);
    const all = install.manifests.filter(isPresent).map(({ object }) => object);
    const unused = all.filter((object) => !references.some((reference) => isNamedBy(reference, object)));
    for (const reference of references) {
      const { kind, name, namespace } = reference;
      if (all.some((object) => isNamedBy(reference, object))) continue;
      const candidates = new Map(
        unused.filter(({ value }) => value.kind === kind).map((one) => [one.value.metadata.name, one]),
      );
      const near = candidates.get(closest(name.value, candidates.keys()) ?? "")?.get("metadata");
      if (!near) continue;
      yield {
        at: name,
        message: `${kind} ${namespace}/${name.value} is not among the files, and nothing names ${near.value.namespace ?? namespace}/${near.value.name}`,
        hint: "use one name and namespace in both places",
        related: [{ at: near.get(near.value.name === name.value ? "namespace" : "name"), message: "defined here" }],
      };
    }
  },
};

type Fault = Pick<Problem, "message" | "hint">;

function syntaxFault(name: string, text: string): Fault | undefined {
  if (hasReference(text)) return undefined;
  if (name.endsWith(".json"))
    return parseJson(text) === undefined ? { message: "is not JSON", hint: "correct it" } : undefined;
  const broken = attempt(() => parseYaml({ path: name, text })).findings.find(({ rule }) => rule === "yaml-syntax");
  return broken && { message: "is not YAML", hint: `look at its line ${positionOf(broken.at).line}` };
}

function assistedFault(name: string, text: string): Fault | undefined {
  if (name.startsWith(".")) return { message: "has a name that begins with a dot", hint: "rename it" };
  if (!/\.(ya?ml|json|patch[^.]*)$/.test(name))
    return {
      message: "has a name that does not end in .yaml, .yml, .json or .patch",
      hint: `rename it, as in ${name}.yaml`,
    };
  if (text === "") return { message: "is empty", hint: "remove it" };
  return syntaxFault(name, text);
}

function* manifestProblems(install: Install, refs: Traced, faultOf: typeof assistedFault): Iterable<Problem> {
  const configMaps = plainCompanions(install, "ConfigMap");
  const seen = new Map<string, Traced>();
  for (const ref of refs.items()) {
    const configMap = configMaps.find(({ value }) => value.metadata.name === ref.text("name")?.value);
    for (const [name, entry] of configMap?.at("data").entries() ?? []) {
      const first = faultOf === assistedFault ? seen.get(name) : undefined;
      seen.set(name, entry);
      const fault = first
        ? { message: "is given twice", hint: "give each file its own name, and list each ConfigMap once" }
        : faultOf(name, entry.text()?.value ?? "");
      const related = [{ at: ref.at("name"), message: "named here" }];
      if (fault)
        yield { at: keyOf(entry), message: `the extra manifest ${name} ${fault.message}`, hint: fault.hint, related };
    }
  }
}

export const invalidExtraManifest: Rule = {
  name: "invalid-extra-manifest",
  severity: "error",
  why: "The installer's operator refuses the manifest, and the install does not start.",
  siteconfig({ install }) {
    const faultOf = { ai: assistedFault, ibi: syntaxFault, hcp: undefined, custom: undefined }[install.templates.value];
    return faultOf ? manifestProblems(install, install.spec.at("extraManifestsRefs"), faultOf) : [];
  },
  assisted: ({ install }) =>
    manifestProblems(install, install.agentClusterInstall.at("manifestsConfigMapRefs"), assistedFault),
};
