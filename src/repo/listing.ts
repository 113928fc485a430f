// A commit's paths, with links followed as a file system follows them.

export interface Entry {
  readonly id: string;
  readonly size: number;
  readonly is: "file" | "link" | "submodule";
}

/** As many as Linux follows for one path. */
const mostLinks = 40;

function within(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

function split(path: string): { parent: string; name: string } {
  const slash = path.lastIndexOf("/");
  return { parent: path.slice(0, Math.max(0, slash)), name: path.slice(slash + 1) };
}

export class Listing {
  private readonly folders = new Map<string, Set<string>>([["", new Set()]]);

  constructor(
    private readonly entries: ReadonlyMap<string, Entry>,
    private readonly targetOf: (link: Entry) => string,
  ) {
    for (const path of entries.keys()) this.add(path);
  }

  /** The file that a path leads to, or the link itself where that leads nowhere. Undefined for a folder. */
  entryAt(path: string): Entry | undefined {
    const direct = this.entries.get(path);
    if (direct?.is === "file") return direct;
    const real = this.realPath(path);
    if (real !== undefined) return this.entries.get(real);
    const { parent, name } = split(path);
    const folder = this.realPath(parent);
    return folder === undefined ? undefined : this.entries.get(within(folder, name));
  }

  /** Without hidden ones. */
  namesIn(folder: string): string[] {
    return [...(this.folders.get(folder) ?? [])].filter((name) => !name.startsWith("."));
  }

  filesUnder(folder: string, ancestors: readonly string[] = []): string[] {
    const real = this.realPath(folder);
    if (real === undefined || ancestors.includes(real)) return [];
    return this.namesIn(real).flatMap((name) => {
      const path = within(folder, name);
      return this.entryAt(path) ? path : this.filesUnder(path, [...ancestors, real]);
    });
  }

  private add(path: string): void {
    const { parent, name } = split(path);
    const names = this.folders.get(parent) ?? new Set();
    if (!this.folders.has(parent)) this.add(parent);
    this.folders.set(parent, names.add(name));
  }

  /** Undefined where nothing is, or where the way leads out of the listing. */
  private realPath(path: string): string | undefined {
    const ahead = path.split("/");
    let real = "";
    let links = 0;
    for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
      if (!this.folders.has(real) || (name === ".." && real === "")) return undefined;
      if (name === "" || name === ".") continue;
      const next = name === ".." ? split(real).parent : within(real, name);
      const entry = this.entries.get(next);
      if (entry?.is === "link") {
        const target = this.targetOf(entry);
        if (++links > mostLinks || target.startsWith("/")) return undefined;
        ahead.unshift(...target.split("/"));
      } else real = next;
    }
    return this.folders.has(real) || this.entries.has(real) ? real : undefined;
  }
}
