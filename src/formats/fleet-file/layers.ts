import { posix } from "node:path";
import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { wholeFile } from "../../base/place.ts";
import { overlay, type Traced } from "../../base/traced.ts";
import { didYouMean } from "../../base/words.ts";
import { explainMissing, findCommit } from "../../repo/git.ts";
import { gitTree, type Tree } from "../../repo/tree.ts";
import { onlyMap, parseYaml } from "../../repo/yaml.ts";
import type { Parts } from "../memo.ts";
import { attempt } from "../reading.ts";
import { asWarning, problem } from "../rules.ts";
import { dropNulls } from "../values.ts";
import { checkFile } from "./file-check.ts";

interface Layer {
  readonly values?: Traced<JsonObject>;
  readonly findings: readonly Finding[];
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

/** A repository's layers. Each is read and checked once for each revision, however many files list it. */
export class Layers {
  private readonly trees = new Map<string, Tree | { message: string; hint: string }>();
  private readonly layers = new Map<Tree, Map<string, Layer>>();
  private readonly clusterLayers = new Map<Tree, ReadonlySet<string>>();
  private readonly commits = new Map<string, string | undefined>();
  /** HEAD for a revision that stands for the files being read; undefined for one that Git does not have. */
  private readonly commitOf: (revision: string) => string | undefined;
  private readonly impliedNow: (stem: string) => string | undefined;

  constructor(
    private readonly directory: string,
    private readonly tree: Tree,
    private readonly memo: Parts,
    private readonly isCurrent: (revision: string) => boolean,
  ) {
    this.commitOf = memo.question("commit", (revision) => this.lookUp(revision));
    this.impliedNow = memo.question("layer", (stem) => this.layerNamed(tree, stem));
    this.impliedLayers(tree);
  }

  /** Lays a file's own values on values.yaml, its `valueFiles` and values/clusters/<name>.yaml. */
  cascade(name: string, own: Traced<JsonObject>, { needsRevision }: { readonly needsRevision: boolean }): Cascade {
    const revision = own.text("revision");
    const tree = revision?.value ? this.treeAt(revision.value) : this.tree;
    const listed = own
      .at("valueFiles")
      .items()
      .flatMap((entry) => (entry.value ? (entry.text() ?? []) : []));
    if ("hint" in tree) {
      const finding = problem("unknown-revision", own.at("revision").place, tree.message, tree.hint);
      const readsLayers = listed.length > 0 || this.implied(this.tree, name).some(Boolean);
      return merge([], own, [needsRevision || readsLayers ? finding : asWarning(finding)]);
    }
    const { paths, findings } = resolveListed(tree, listed);
    const [root, last] = this.implied(tree, name);
    const layers = [root, ...paths, last].flatMap((path) => (path ? [this.layerAt(tree, path)] : []));
    return merge(layers, own, findings);
  }

  /** values.yaml as it is now. */
  root(): Layer {
    const [path] = this.implied(this.tree, "");
    return path ? this.layerAt(this.tree, path) : { findings: [] };
  }

  /** The layers that are read without being listed: the weakest and the strongest. */
  private implied(tree: Tree, name: string): (string | undefined)[] {
    const find = tree === this.tree ? this.impliedNow : (stem: string) => this.layerNamed(tree, stem);
    return [find("values"), find(`values/clusters/${name}`)];
  }

  private layerNamed(tree: Tree, stem: string): string | undefined {
    const present = this.impliedLayers(tree);
    return [`${stem}.yaml`, `${stem}.yml`].find((path) => present.has(path));
  }

  private impliedLayers(tree: Tree): ReadonlySet<string> {
    const known = this.clusterLayers.get(tree);
    if (known) return known;
    const roots = ["values.yaml", "values.yml"].filter((path) => tree.has(path));
    const present = new Set([...roots, ...tree.list("values/clusters")]);
    this.clusterLayers.set(tree, present);
    tree.prefetch([...present, ...tree.list("values")]);
    return present;
  }

  private lookUp(revision: string): string | undefined {
    if (this.isCurrent(revision)) return "HEAD";
    if (!this.commits.has(revision)) this.commits.set(revision, findCommit(this.directory, revision));
    return this.commits.get(revision);
  }

  private treeAt(revision: string): Tree | { message: string; hint: string } {
    const commit = this.commitOf(revision);
    if (commit === "HEAD") return this.tree;
    const tree =
      this.trees.get(revision) ??
      (commit ? gitTree(this.directory, revision) : explainMissing(this.directory, revision));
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
      return { findings: file.text.trim() === "" ? [asWarning(blank)] : [] };
    }
    const values = onlyMap(file, documents);
    return { values, findings: checkFile(path.startsWith("values/") ? "layer" : "root", values) };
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
