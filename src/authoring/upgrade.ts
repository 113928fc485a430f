// Works out the edits that move clusters to another release, whatever the format of their files.

import { InputError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import type { Place, SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import { minorIndex, minorOf, versionOfImage, wrongStep } from "../base/version.ts";
import { isClusterInstance } from "../formats/cluster-instance/document.ts";
import { formatOf } from "../formats/cluster-sources.ts";
import { attempt } from "../formats/reading.ts";
import { problem } from "../formats/rules.ts";
import type { Cluster } from "../model/cluster.ts";
import { traitsOf } from "../model/traits.ts";
import { withText } from "../repo/splice.ts";
import { parseYaml } from "../repo/yaml.ts";

/** A cluster, or a hub through its hub file. */
export type Upgradable = Pick<Cluster, "name" | "file" | "version" | "channel" | "install">;

export interface Upgrade {
  readonly name: string;
  readonly file: SourceFile;
  /** Unset when the file named no version. */
  readonly from?: string;
  readonly channel?: { readonly from: string; readonly to: string };
  readonly edits: readonly Edit[];
}

type Edit = { readonly at: Place; readonly text: string };

/** The upgrades, and the new text of each file that changes. Throws InputError with every refusal. */
export function planUpgrades(
  clusters: readonly Upgradable[],
  target: string,
): { upgrades: Upgrade[]; texts: Map<SourceFile, string> } {
  const upgrades: Upgrade[] = [];
  const texts = new Map<SourceFile, string>();
  const refusals = clusters.flatMap(
    (cluster) =>
      attempt(() => {
        const upgrade = upgradeOf(cluster, target);
        upgrades.push(upgrade);
        for (const { at, text } of upgrade.edits) {
          texts.set(
            cluster.file,
            withText({ ...cluster.file, text: texts.get(cluster.file) ?? cluster.file.text }, at, text).text,
          );
        }
      }).findings,
  );
  if (refusals.length > 0) throw new InputError(refusals);
  return { upgrades, texts };
}

function upgradeOf(cluster: Upgradable, target: string): Upgrade {
  const { name, file, version } = cluster;
  if (version?.value === target) return { name: name.value, file, from: target, edits: [] };
  const refusal = version && refusalOf(name.value, version, target);
  if (refusal) throw new InputError([refusal]);
  const edits = versionEdits(cluster, target);
  const written = cluster.channel ?? traitsOf(cluster.install).hosted?.hostedCluster.text("spec", "channel");
  const next = written?.place.file === file ? channelFor(written.value, target) : undefined;
  if (!written || next === undefined) return { name: name.value, file, from: version?.value, edits };
  return {
    name: name.value,
    file,
    from: version?.value,
    channel: { from: written.value, to: next },
    edits: [...edits, { at: written.place, text: next }],
  };
}

function refusalOf(name: string, version: Traced<string>, target: string): Finding | undefined {
  const step = wrongStep(version.value, target);
  if (!step) return undefined;
  const message = `${name} cannot go from ${version.value} to ${target}: ${step.why}`;
  return { rule: step.rule, severity: "error", at: version.place, message, hint: step.hint };
}

function versionEdits({ file, install, version }: Upgradable, target: string): Edit[] {
  const documents = parseYaml(file);
  const format = formatOf(documents);
  const root = documents.find(isClusterInstance) ?? documents[0];
  if (!root) throw new Error(`${file.path} was read as a cluster, but is empty`);
  if (format === "cluster-instance")
    return [{ at: root.at("metadata", "annotations", "slipway.dev/version").place, text: target }];
  const own = [{ at: root.at("version").place, text: target }];
  if (format === "install-config")
    return [retagged(root.at("hypershift", "clusterImageSet"), target), ...(root.text("version") ? own : [])];
  const image = traitsOf(install).hosted?.releaseImage.place;
  if (image?.path.at(-1) === "releaseImage") {
    const message = `the release image does not follow version ${version?.value}`;
    throw new InputError([
      problem("invalid-value", image, message, "write {version} in its tag, or change the image and version by hand"),
    ]);
  }
  return own;
}

function retagged(image: Traced, target: string): Edit {
  const old = image.text()?.value ?? "";
  const version = old.includes("@") ? undefined : versionOfImage(old);
  if (version === undefined) {
    const message = "the release image is named by a digest, or has no version in its tag";
    throw new InputError([
      problem("invalid-value", image.place, message, `replace it by hand with the image of ${target}`),
    ]);
  }
  const tag = old.lastIndexOf(":");
  return { at: image.place, text: old.slice(0, tag) + old.slice(tag).replace(version, target) };
}

/** A channel that is already at or past the release stays. EUS channels exist for even minors, and hold the odd one before. */
function channelFor(channel: string, target: string): string | undefined {
  const [, prefix, minor] = /^(.+-)(\d+\.\d+)$/.exec(channel) ?? [];
  if (minor === undefined || minorIndex(minor) >= minorIndex(target)) return undefined;
  const [major = 0, wanted = 0] = minorOf(target).split(".").map(Number);
  return `${prefix}${major}.${prefix === "eus-" ? wanted + (wanted % 2) : wanted}`;
}
