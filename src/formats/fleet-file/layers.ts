import { posix } from "node:path";
import type { Finding, Severity } from "../../base/finding.ts";
import { type JsonObject, jsonEqual } from "../../base/json.ts";
import { type SourceFile, wholeFile } from "../../base/place.ts";
import { oncePer, oncePerText } from "../../base/remember.ts";
import { overlay, type Traced } from "../../base/traced.ts";
import { didYouMean } from "../../base/words.ts";
import { explainMissing } from "../../repo/git.ts";
import { type Pin, pinsIn } from "../../repo/pins.ts";
import { gitTree, type Tree } from "../../repo/tree.ts";
import { onlyMap, parseYaml } from "../../repo/yaml.ts";
import type { Parts } from "../memo.ts";
import { attempt } from "../reading.ts";
import { asWarning, problem } from "../rules.ts";
import { dropNulls } from "../values.ts";
import { checkFile } from "./file-check.ts";
import { ImpliedLayers, stemOfLayer } from "./implied-layers.ts";
import { sharedRemovals } from "./shared-removals.ts";

interface Layer {
  readonly values?: Traced<JsonObject>;
  readonly findings: readonly Finding[];
  /** What is wrong with it for a cluster whose own layer it is not. */
  readonly whenShared?: readonly Finding[];
}

export interface Cascade {
  /** Everything merged, with cancelled keys dropped. It is valid only if there is no error. */
  readonly values: Traced<JsonObject>;
  /** The same with its nulls, which also cancel defaults. */
  readonly written: Traced<JsonObject>;
  /** The layers that have values, the weakest first. */
  readonly paths: readonly string[];
  /** Mistakes in the layers. */
  readonly inLayers: readonly Finding[];
  /** Mistakes in the file's own `revision` and `valueFiles`. */
  readonly inReferences: readonly Finding[];
}

type Missing = { readonly message: string; readonly hint: string };

/** How the `revision` of a file is read. */
export interface Pinning {
  /** For what goes to a hub: how grave it is that layers differ from those of the branch that they are pinned to. */
  readonly offBranch?: Severity;
  /** The branch that the files are proposed for. A cluster that is pinned to it gets their layers. */
  readonly into?: string;
}

/** A repository's layers. Each is read and checked once for each revision, however many files list it. */
export class Layers {
  private readonly trees = new Map<string, Tree>();
  private readonly layers = new Map<Tree, Map<string, Layer>>();
  private readonly impliedIn = oncePer((tree: Tree) => new ImpliedLayers(tree));
  private readonly pins: (revision: string) => Pin;
  private readonly whyMissing = oncePerText((revision) => explainMissing(this.directory, revision));
  private readonly notePin: (revision: string) => string;
  private readonly impliedNow: (stem: string) => string;

  constructor(
    private readonly directory: string,
    private readonly tree: Tree,
    private readonly memo: Parts,
    private readonly pinning: Pinning = {},
  ) {
    this.pins = pinsIn(directory, pinning.into);
    this.notePin = memo.question("pin", (revision) => JSON.stringify(this.pins(revision)));
    const implied = this.impliedIn(tree);
    this.impliedNow = memo.question("layer", (stem) => implied.candidates(stem).join("\0"));
  }

  /** Lays a file's own values on values.yaml, its `valueFiles` and values/clusters/<name>.yaml. */
  cascade(name: string, own: Traced<JsonObject>, { needsRevision }: { readonly needsRevision: boolean }): Cascade {
    const revision = own.text("revision")?.value || "HEAD";
    this.notePin(revision);
    const pin = this.pins(revision);
    if (!pin.commit) return this.withoutRevision(name, own, needsRevision, this.whyMissing(revision));
    const cascade = this.cascadeIn(pin.revision ? this.treeAt(pin.revision) : this.tree, name, own);
    const { branch } = pin;
    const { offBranch } = this.pinning;
    if (!branch || !offBranch) return cascade;
    if (jsonEqual(cascade.values.value, this.cascadeIn(this.treeAt(branch.revision), name, own).values.value))
      return cascade;
    const finding = problem(
      "unmerged-revision",
      own.at("revision").place,
      `${name} is pinned to ${revision}, but its layers here differ from those of ${branch.revision}`,
      branch.why === "stale"
        ? "run git pull"
        : `merge and push them first, or write revision: HEAD to take any checkout's`,
    );
    return { ...cascade, inReferences: [...cascade.inReferences, { ...finding, severity: offBranch }] };
  }

  /** The layers of `cascade` as they are written, and the tree that they are in. None if its revision is unknown. */
  filesOf(name: string, own: Traced<JsonObject>): { readonly tree?: Tree; readonly files: readonly SourceFile[] } {
    const { paths } = this.cascade(name, own, { needsRevision: false });
    const pin = this.pins(own.text("revision")?.value || "HEAD");
    const tree = pin.revision && pin.commit ? this.treeAt(pin.revision) : this.tree;
    return pin.commit ? { tree, files: paths.map((path) => tree.read(path)) } : { files: [] };
  }

  /** values.yaml as it is now. */
  root(): Layer {
    return asShared(this.implied(this.tree, undefined, []));
  }

  private withoutRevision(name: string, own: Traced<JsonObject>, isNeeded: boolean, why: Missing): Cascade {
    const finding = problem("unknown-revision", own.at("revision").place, why.message, why.hint);
    const hasImplied = [undefined, name].some((cluster) => this.impliedNow(stemOfLayer(cluster)) !== "");
    return merge([], own, [isNeeded || hasImplied || listedBy(own).length > 0 ? finding : asWarning(finding)]);
  }

  private cascadeIn(tree: Tree, name: string, own: Traced<JsonObject>): Cascade {
    const { paths, findings } = resolveListed(tree, listedBy(own));
    const isOwn = (path: string): boolean => path.replace(/\.ya?ml$/, "") === stemOfLayer(name);
    const listed = paths.map((path) => (isOwn(path) ? this.layerAt(tree, path) : asShared(this.layerAt(tree, path))));
    const root = asShared(this.implied(tree, undefined, paths));
    return merge([root, ...listed, this.implied(tree, name, paths)], own, findings);
  }

  /** The weakest layer, or a cluster's strongest. A file that only looks like it is a fault in it, unless it is `listed`. */
  private implied(tree: Tree, cluster: string | undefined, listed: readonly string[]): Layer {
    const stem = stemOfLayer(cluster);
    const implied = this.impliedIn(tree);
    const [path, ...others] = tree === this.tree ? this.impliedNow(stem).split("\0") : implied.candidates(stem);
    const layer = path ? this.layerAt(tree, path) : { findings: [] };
    const unread = others.filter((other) => !listed.includes(other));
    return { ...layer, findings: [...layer.findings, ...unread.map((other) => implied.lookalike(other, stem, path))] };
  }

  private treeAt(revision: string): Tree {
    const tree = this.trees.get(revision) ?? gitTree(this.directory, revision);
    this.trees.set(revision, tree);
    return tree;
  }

  private layerAt(tree: Tree, path: string): Layer {
    // It is parsed once, and yet every file that uses it rests on its text.
    if (tree === this.tree) this.memo.restsOn(path);
    const layers = this.layers.get(tree) ?? new Map<string, Layer>();
    const layer = layers.get(path) ?? readLayer(tree, path);
    this.layers.set(tree, layers.set(path, layer));
    return layer;
  }
}

function asShared(layer: Layer): Layer {
  return { values: layer.values, findings: [...layer.findings, ...(layer.whenShared ?? [])] };
}

export function listedBy(own: Traced<JsonObject>): Traced<string>[] {
  return own
    .at("valueFiles")
    .items()
    .flatMap((entry) => (entry.value ? (entry.text() ?? []) : []));
}

/** After one of these, there is no telling whether the layer makes a dry run, or keeps anything from a destroy. */
export function hidesSettings({ severity, at: { path } }: Finding): boolean {
  return severity === "error" && !["install", "labels", "gitops", "stack", "placement"].includes(String(path[0]));
}

function readLayer(tree: Tree, path: string): Layer {
  const { value, findings } = attempt((): Layer => {
    const file = tree.read(path);
    const documents = parseYaml(file);
    if (documents.length === 0) {
      const blank = problem(
        "empty-file",
        wholeFile(file),
        "the layer is empty",
        "restore its content, or say in a comment that it is meant to be",
      );
      return { findings: file.text.includes("#") ? [] : [blank] };
    }
    const values = onlyMap(file, documents);
    const kind = path.startsWith("values/") ? "layer" : "root";
    return { values, findings: checkFile(kind, values), whenShared: sharedRemovals(values) };
  });
  return value ?? { findings };
}

function resolveListed(tree: Tree, listed: readonly Traced<string>[]): { paths: string[]; findings: Finding[] } {
  const paths: string[] = [];
  const findings: Finding[] = [];
  for (const entry of listed) {
    const { value } = entry;
    const path = posix.join("values", value);
    if (!path.startsWith("values/") || value.startsWith("/")) {
      findings.push(
        problem(
          "missing-layer",
          entry.place,
          `${value} lies outside values/`,
          "name a layer by its path under values/",
        ),
      );
    } else if (paths.includes(path)) {
      findings.push(
        problem(
          "invalid-value",
          entry.place,
          `${value} is listed twice`,
          "keep one; a later layer wins over an earlier one",
        ),
      );
    } else if (tree.has(path)) paths.push(path);
    else {
      const message = `the layer ${path} does not exist${tree.revision ? ` at ${tree.revision}` : ""}`;
      findings.push(problem("missing-layer", entry.place, message, missingLayerHint(tree, value)));
    }
  }
  return { paths, findings };
}

function missingLayerHint(tree: Tree, written: string): string {
  return (
    didYouMean(
      written.replace(/^values\//, ""),
      tree.list("values").map((path) => path.slice("values/".length)),
    ) ?? "add the file, or take it off the list"
  );
}

function merge(layers: readonly Layer[], own: Traced<JsonObject>, inReferences: readonly Finding[]): Cascade {
  const written = [...layers.flatMap((layer) => layer.values ?? []), own].reduce((under, over) => overlay(under, over));
  return {
    values: written.with(dropNulls(written.value)),
    written,
    paths: layers.flatMap((layer) => layer.values?.place.file.path ?? []),
    inLayers: layers.flatMap((layer) => layer.findings),
    inReferences,
  };
}
