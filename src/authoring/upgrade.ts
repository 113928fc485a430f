// Works out the edits that move clusters to another release, whatever the format of their files.

import { InputError } from "../base/errors.ts";
import type { Place, SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import { versionOfImage } from "../base/version.ts";
import { isClusterInstance } from "../formats/cluster-instance/document.ts";
import { type Format, formatOf } from "../formats/cluster-sources.ts";
import { attempt } from "../formats/reading.ts";
import { problem } from "../formats/rules.ts";
import { type ChannelGraph, channelReaching } from "../model/graph.ts";
import { type Upgradable, writtenChannel } from "../model/route.ts";
import { traitsOf } from "../model/traits.ts";
import { withText } from "../repo/splice.ts";
import { withList } from "../repo/splice-list.ts";
import { parseYaml } from "../repo/yaml.ts";
import { findPath } from "./find-path.ts";

export interface Upgrade {
  readonly name: string;
  readonly file: SourceFile;
  /** Unset when the file named no version. */
  readonly from?: string;
  /** The releases after that one, ending in the target. */
  readonly path: readonly string[];
  /** The `via` that the file had, which a cluster that is still on its way needs. */
  readonly droppedStops: readonly string[];
  readonly channel?: { readonly from: string; readonly to: string };
  readonly edits: readonly Edit[];
}

type Edit = { readonly at: Place } & ({ readonly text: string } | { readonly items: readonly string[] });

/** The upgrades, and the new text of each file that changes. Throws InputError with every refusal. */
export function planUpgrades(
  clusters: readonly Upgradable[],
  goal: string,
  graphs: readonly ChannelGraph[] = [],
): { upgrades: Upgrade[]; texts: Map<SourceFile, string> } {
  const upgrades: Upgrade[] = [];
  const texts = new Map<SourceFile, string>();
  const refusals = clusters.flatMap(
    (cluster) =>
      attempt(() => {
        const upgrade = upgradeOf(cluster, findPath(cluster, goal, graphs));
        upgrades.push(upgrade);
        for (const edit of upgrade.edits) {
          const file = { ...cluster.file, text: texts.get(cluster.file) ?? cluster.file.text };
          const edited = "text" in edit ? withText(file, edit.at, edit.text) : withList(file, edit.at, edit.items);
          texts.set(cluster.file, edited.text);
        }
      }).findings,
  );
  if (refusals.length > 0) throw new InputError([...new Set(refusals)]);
  return { upgrades, texts };
}

function upgradeOf(cluster: Upgradable, path: readonly string[]): Upgrade {
  const { name, file, version } = cluster;
  const target = path.at(-1);
  const unchanged = { name: name.value, file, from: version?.value, path, droppedStops: [], edits: [] };
  if (target === undefined) return unchanged;
  const edits = [...versionEdits(cluster, target), ...viaEdits(cluster, path.slice(0, -1))];
  const changed = { ...unchanged, droppedStops: (cluster.route?.via ?? []).map(({ value }) => value) };
  const written = writtenChannel(cluster);
  const next = written?.place.file === file ? channelReaching(written.value, target) : undefined;
  if (!written || next === undefined || next === written.value) return { ...changed, edits };
  return {
    ...changed,
    channel: { from: written.value, to: next },
    edits: [...edits, { at: written.place, text: next }],
  };
}

function rootOf(file: SourceFile): { root: Traced; format: Format } {
  const documents = parseYaml(file);
  const root = documents.find(isClusterInstance) ?? documents[0];
  if (!root) throw new Error(`${file.path} was read as a cluster, but is empty`);
  return { root, format: formatOf(documents) };
}

function viaEdits({ file, route }: Upgradable, stops: readonly string[]): Edit[] {
  if (stops.length + (route?.via.length ?? 0) === 0) return [];
  const { root, format } = rootOf(file);
  if (format !== "cluster-instance") return [{ at: root.at("via").place, items: stops }];
  return [{ at: root.at("metadata", "annotations", "slipway.dev/via").place, text: stops.join(", ") }];
}

function versionEdits({ file, install, version }: Upgradable, target: string): Edit[] {
  const { root, format } = rootOf(file);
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
