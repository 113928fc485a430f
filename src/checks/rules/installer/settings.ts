// What the installer asks of any install-config, whether Hive runs it or the assisted service does.

import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { minorIndex } from "../../../base/version.ts";
import { wordsOf } from "../../../base/words.ts";
import type { Problem } from "../../rule.ts";
import { isSet, notBoth, oneOf, required, useOneOf } from "../../views/demands.ts";
import type { InstallView } from "../../views/install.ts";
import { isCertificateBundle } from "../../views/syntax.ts";

/** `platform` is the install-config's name for it, such as `aws`, `baremetal` or `none`. */
export function* settingProblems(view: InstallView, config: Traced<unknown>, platform: string): Iterable<Problem> {
  yield* oneOf(config, ["additionalTrustBundlePolicy"], ["Proxyonly", "Always"]);
  yield* trustBundleProblems(config);
  yield* mirrorProblems(config);
  yield* featureProblems(config);
  yield* fipsProblems(view, config);
  if (config.map("capabilities")) yield* capabilityProblems(config.at("capabilities"), platform, view.installedVersion);
  for (const pool of [config.at("controlPlane"), config.at("arbiter"), ...config.at("compute").items()])
    yield* oneOf(pool, ["hyperthreading"], ["Enabled", "Disabled"]);
}

export function* trustBundleProblems(settings: Traced<unknown>): Iterable<Problem> {
  const bundle = settings.text("additionalTrustBundle");
  if (!bundle?.value || isCertificateBundle(bundle.value)) return;
  const hint = "give whole PEM certificates, not in base64 again, and with nothing after the last END line";
  yield { at: keyOf(bundle), message: "additionalTrustBundle is not a bundle of certificates", hint };
}

const repository =
  /^(?![^/]*[A-Z][^/]*$)[A-Za-z\d]([A-Za-z\d.-]*[A-Za-z\d])?(:\d+)?(\/[a-z\d]+(([._]|__|-+)[a-z\d]+)*)*$/;

function* mirrorProblems(config: Traced<unknown>): Iterable<Problem> {
  yield* notBoth(config, "imageDigestSources", "imageContentSources");
  for (const entry of ["imageContentSources", "imageDigestSources"].flatMap((key) => config.at(key).items())) {
    yield* required(entry, isSet(entry.at("sourcePolicy")) ? ["source", "mirrors"] : ["source"], "a mirror entry");
    yield* oneOf(entry, ["sourcePolicy"], ["NeverContactSource", "AllowContactingSource"]);
    for (const at of [entry.at("source"), ...entry.at("mirrors").items()]) {
      if (typeof at.value !== "string" || at.value === "" || repository.test(at.value)) continue;
      const hint = "write it as registry.example.com:5000/path, without a scheme, tag, digest or last slash";
      yield { at, message: "a mirror or its source is not the name of a repository", hint };
    }
  }
}

function* featureProblems(config: Traced<unknown>): Iterable<Problem> {
  yield* oneOf(
    config,
    ["featureSet"],
    wordsOf("TechPreviewNoUpgrade DevPreviewNoUpgrade CustomNoUpgrade OKD LatencySensitive"),
  );
  const gates = config.at("featureGates");
  if (isSet(gates) && config.at("featureSet").value !== "CustomNoUpgrade")
    yield {
      at: keyOf(gates),
      message: "featureGates needs featureSet CustomNoUpgrade",
      hint: "set it, or remove them",
    };
  for (const at of gates.items()) {
    if (typeof at.value !== "string" || /^[^=]*=([01tfTF]|[Tt]rue|TRUE|[Ff]alse|FALSE)$/.test(at.value)) continue;
    yield { at, message: `feature gate ${at.value} has no value`, hint: "write it as Name=true or Name=false" };
  }
}

/** The installer looks only at the first key. */
function* fipsProblems({ sshKey }: InstallView, config: Traced<unknown>): Iterable<Problem> {
  const fips = config.at("fips");
  const key = config.text("sshKey") ?? (sshKey?.from === "file" ? sshKey.text : undefined);
  const type = /^\s*((?:ssh|sk)-\S+) /.exec(key?.value ?? "")?.[1];
  if (fips.value !== true || !key || !type || type === "ssh-rsa") return;
  const related = [{ at: keyOf(key), message: "the key" }];
  yield { at: fips, message: `FIPS mode does not take an ${type} key`, hint: "use an RSA or ECDSA key", related };
}

/** Each baseline has the capabilities of those before it. */
const addedBy = Object.entries({
  None: "",
  "v4.11": "baremetal marketplace openshift-samples MachineAPI",
  "v4.12": "Console Insights Storage CSISnapshot",
  "v4.13": "NodeTuning",
  "v4.14": "Build DeploymentConfig ImageRegistry",
  "v4.15": "OperatorLifecycleManager CloudCredential",
  "v4.16": "Ingress CloudControllerManager",
  "v4.17": "",
  "v4.18": "OperatorLifecycleManagerV1",
  vCurrent: "CompatibilityRequirements ClusterAPI",
});
const baselines = addedBy.map(([baseline]) => baseline);
const upTo = (baseline: string): string[] =>
  addedBy.slice(0, baselines.indexOf(baseline) + 1).flatMap(([, names]) => wordsOf(names));

/** A later installer may have names that these lists lack. */
const newestKnown = "4.22";

function* capabilityProblems(capabilities: Traced, platform: string, version?: string): Iterable<Problem> {
  const isFrom = (minor: string): boolean => version !== undefined && minorIndex(version) >= minorIndex(minor);
  const baseline = capabilities.text("baselineCapabilitySet")?.value ?? "";
  const added = capabilities.at("additionalEnabledCapabilities").items();
  const known = upTo("vCurrent");
  if (version === undefined || minorIndex(version) <= minorIndex(newestKnown)) {
    yield* required(capabilities, ["baselineCapabilitySet"], "capabilities");
    yield* oneOf(capabilities, ["baselineCapabilitySet"], baselines);
    for (const at of added) {
      if (typeof at.value !== "string" || known.includes(at.value)) continue;
      yield { at, message: `there is no capability ${at.value}`, hint: useOneOf(at.value, known) };
    }
  }
  if (!baselines.includes(baseline)) return;
  const enabled = new Set([...upTo(baseline), ...added.map(({ value }) => value)]);
  const isMetal = platform === "baremetal" || platform === "none";
  const needed: readonly (readonly [name: string, by: string, applies: boolean])[] = [
    ["Ingress", "a cluster from 4.16", isFrom("4.16")],
    ["OperatorLifecycleManager", "marketplace", isFrom("4.15") && enabled.has("marketplace")],
    ["baremetal", "platform baremetal", isFrom("4.14") && platform === "baremetal"],
    ["CloudCredential", `platform ${platform}`, isFrom("4.15") && !isMetal],
    ["CloudControllerManager", `platform ${platform}`, isFrom("4.16") && !isMetal && platform !== "external"],
  ];
  for (const [name, by, applies] of needed) {
    if (!applies || enabled.has(name)) continue;
    const hint = `add ${name} to additionalEnabledCapabilities`;
    yield { at: keyOf(capabilities), message: `${by} needs the capability ${name}`, hint };
  }
}
