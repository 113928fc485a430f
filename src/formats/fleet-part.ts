// A part of a large repository, chosen by searching its text, which costs a small fraction of parsing it.
import { posix } from "node:path";
import { groupBy } from "../base/collections.ts";
import type { Tree } from "../repo/tree.ts";
import { stemOf } from "./cluster-sources.ts";
import { attempt } from "./reading.ts";

/** What is read as one: a file or folder directly under fleet/ or inventory/, or a layer. */
interface Unit {
  readonly key: string;
  /** Its paths and its files' texts. */
  readonly texts: readonly string[];
}

/** Undefined for the files that every part holds. */
function unitOf(path: string): string | undefined {
  return /^(?:fleet\/(?!hubs\/)[^/]+|inventory\/[^/]+|values\/.+|values\.ya?ml$)/.exec(path)?.[0];
}

const isLayer = (key: string): boolean => key.startsWith("values");

/** An escape can spell any name, and a kustomization can take files from outside its folder. */
const defeatsSearch = /\\[xuU\r\n]|\.\.\//;

function has({ texts }: Unit, pattern: RegExp): boolean {
  return texts.some((text) => pattern.test(text));
}

/** It only grows, and errs on the side of holding too much. */
export class FleetPart {
  /** The root layer is in it, and so is every cluster. */
  isWhole = false;
  private readonly held = new Set<string>();
  private readonly searched = new Set<string>();
  private readonly units: readonly Unit[];

  constructor(
    tree: Tree,
    private readonly isCurrent: (revision: string) => boolean,
  ) {
    const roots = ["values.yaml", "values.yml"].filter((path) => tree.has(path));
    const paths = [...roots, ...["fleet", "inventory", "values"].flatMap((folder) => tree.list(folder))];
    const textOf = (path: string): string => attempt(() => tree.read(path)).value?.text ?? "";
    this.units = [...groupBy(paths, unitOf)].flatMap(([key, own]) =>
      key === undefined ? [] : { key, texts: own.concat(own.map(textOf)) },
    );
    this.addWhere((unit) => has(unit, defeatsSearch));
  }

  get size(): number {
    return this.held.size;
  }

  /** A layer brings the clusters that may use it. */
  addFile(path: string): void {
    const key = unitOf(path);
    if (key === undefined || this.held.has(key)) return;
    this.held.add(key);
    if (isLayer(key) && posix.dirname(key) === ".") this.isWhole = true;
    else if (isLayer(key)) this.addMentions([stemOf(key)]);
  }

  /** All that mentions one of the names, which no layer can give. */
  addMentions(names: readonly string[]): void {
    const mention = this.searchFor("name", names);
    if (mention) this.addWhere((unit) => has(unit, mention));
  }

  /** All that mentions one of the names, and the clusters whose layers may. */
  addUsers(names: readonly string[]): void {
    this.addMentions(names);
    if (names.length > 0) this.addPinned();
  }

  /** The inventories in these namespaces, and the clusters that may claim hosts there. */
  addStockOf(namespaces: readonly string[]): void {
    // Not as a key: the usual namespace is `hosts`.
    const mention = this.searchFor("stock", namespaces, "(?!:\\s)");
    if (!mention) return;
    this.addWhere((unit) => has(unit, /inventory/) && has(unit, mention));
    this.addPinned();
  }

  /** The tree without the clusters and inventories that are not in this part. */
  of(tree: Tree): Tree {
    const isHeld = (key: string | undefined): boolean => key === undefined || isLayer(key) || this.held.has(key);
    const isWholeFolder = (folder: string): boolean => folder === "fleet" || folder === "inventory";
    return {
      ...tree,
      list: (folder) => tree.list(folder).filter((path) => !isWholeFolder(folder) || isHeld(unitOf(path))),
    };
  }

  /** Their layers are at other revisions, where no search has looked. */
  private addPinned(): void {
    const revision = /revision\b["': ]*([^\s"',}]*)/g;
    const pins = (text: string): boolean => {
      revision.lastIndex = 0;
      for (let found = revision.exec(text); found; found = revision.exec(text))
        if (!this.isCurrent(found[1] ?? "")) return true;
      return false;
    };
    if (this.searchFor("pinned", ["revision"]))
      this.addWhere((unit) => unit.key.startsWith("fleet/") && unit.texts.some(pins));
  }

  /** Undefined when each word has been searched for already. */
  private searchFor(purpose: string, words: readonly string[], suffix = ""): RegExp | undefined {
    const fresh = words.filter((word) => this.searched.size < this.searched.add(`${purpose} ${word}`).size);
    const literals = fresh.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    return fresh.length > 0 ? new RegExp(`(?<![a-z\\d-])(?:${literals.join("|")})(?![a-z\\d-])${suffix}`) : undefined;
  }

  private addWhere(matches: (unit: Unit) => boolean): void {
    for (const unit of this.units) if (!this.held.has(unit.key) && matches(unit)) this.addFile(unit.key);
  }
}
