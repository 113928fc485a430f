import type { Path } from "./json.ts";

export interface SourceFile {
  /** Relative to the repository, with forward slashes. */
  readonly path: string;
  /** Decoded, without a byte-order mark. */
  readonly text: string;
  /** Set when the file was read from Git rather than from the working tree. */
  readonly revision?: string;
}

/**
 * Where a value was written. It holds a key path and no line, because finding lines costs a second parse,
 * which only files with a finding need. A path that the file lacks stands for its nearest ancestor.
 */
export interface Place {
  readonly file: SourceFile;
  readonly path: Path;
  /** Which of the file's YAML documents; the first by default. */
  readonly document?: number;
  /** Point at the key and not at its value. */
  readonly onKey?: boolean;
  /** A position in the text, in place of the path: for syntax errors and files that are not YAML. */
  readonly offset?: number;
}

/** Line 1, which stands for a file as a whole. */
export function wholeFile(file: SourceFile): Place {
  return { file, path: [], offset: 0 };
}

/** The key of a value, where the value itself is a block or is not what is wrong. */
export function keyOf(value: { readonly place: Place }): Place {
  return { ...value.place, onKey: true };
}

/** Equal for equal places, and for a value inside a block, begins with the block's. */
export function placeKey({ file, document = 0, path, offset }: Place): string {
  return ["", file.revision, file.path, offset === undefined ? document : `@${offset}`, ...path, ""].join("\0");
}
