// Lets one reading of a repository reuse the parts of the one before it.
import { InputError } from "../base/errors.ts";
import type { SourceFile } from "../base/place.ts";
import type { Work } from "../base/work.ts";
import type { Tree } from "../repo/tree.ts";

/** Something that a reader learnt from outside, such as the text of one file. */
interface Fact {
  readonly question: string;
  readonly subject: string;
  readonly answer: unknown;
}

interface Part {
  readonly value: unknown;
  readonly facts: readonly Fact[];
}

/** A part is the same object as in the last reading if every question that it asked gets the same answer again. */
export class Memo {
  private earlier = new Map<string, Part>();
  private parts = new Map<string, Part>();
  private readonly questions = new Map<string, (subject: string) => unknown>();
  private readonly files = new Map<string, SourceFile | InputError>();
  private facts?: Fact[];

  /** Runs one reading, which must see the repository only through the tree that it is given. */
  *reading<T>(tree: Tree, read: (tree: Tree) => Work<T>): Work<T> {
    try {
      const result = yield* read(this.watched(tree));
      this.earlier = this.parts;
      return result;
    } finally {
      this.parts = new Map();
      this.questions.clear();
      this.files.clear();
    }
  }

  /** For a reading beside this line of readings, which reuses the last one's parts and leaves them for the next. */
  fork(): Memo {
    const fork = new Memo();
    fork.earlier = this.earlier;
    return fork;
  }

  /** `read` may rest only on its key, the tree and the answers to questions. Parts do not nest. */
  part<T>(key: string, read: () => T): T {
    const old = this.earlier.get(key);
    const isStillTrue = ({ question, subject, answer }: Fact): boolean =>
      this.questions.get(question)?.(subject) === answer;
    const part = old?.facts.every(isStillTrue) ? old : this.record(read);
    this.parts.set(key, part);
    return part.value as T;
  }

  /** `ask`, made known to the parts that call it. Answers are compared with `===`. */
  question<A>(question: string, ask: (subject: string) => A): (subject: string) => A {
    this.questions.set(question, ask);
    return (subject) => {
      const answer = ask(subject);
      this.facts?.push({ question, subject, answer });
      return answer;
    };
  }

  /** For a part that uses what was read from the file earlier. */
  restsOn(path: string): void {
    this.facts?.push({ question: "read", subject: path, answer: this.questions.get("read")?.(path) });
  }

  private record(read: () => unknown): Part {
    const facts: Fact[] = [];
    this.facts = facts;
    try {
      return { value: read(), facts };
    } finally {
      this.facts = undefined;
    }
  }

  private watched(tree: Tree): Tree {
    const listing = this.question("list", (folder) => tree.list(folder).join("\0"));
    const topNames = this.question("top", () => tree.topNames().join("\0"));
    const encoded = this.question("bytes", (path) => tree.bytes(path)?.toString("base64"));
    this.question("read", (path) => {
      const file = this.fileAt(tree, path);
      return file instanceof InputError
        ? `\0${file.findings[0]?.message}\0${file.findings[0]?.at.file.text}`
        : file.text;
    });
    return {
      revision: tree.revision,
      list: (folder) => (this.facts ? listing(folder).split("\0").filter(Boolean) : tree.list(folder)),
      topNames: () => topNames("").split("\0").filter(Boolean),
      has: this.question("has", (path) => tree.has(path)),
      prefetch: (paths) => tree.prefetch(paths),
      bytes: (path) => {
        const text = encoded(path);
        return text === undefined ? undefined : Buffer.from(text, "base64");
      },
      read: (path) => {
        this.restsOn(path);
        const file = this.fileAt(tree, path);
        if (file instanceof InputError) throw file;
        return file;
      },
    };
  }

  private fileAt(tree: Tree, path: string): SourceFile | InputError {
    const file = this.files.get(path) ?? readOrRefusal(tree, path);
    this.files.set(path, file);
    return file;
  }
}

function readOrRefusal(tree: Tree, path: string): SourceFile | InputError {
  try {
    return tree.read(path);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** What a reader needs of a memo. */
export type Parts = Pick<Memo, "part" | "question" | "restsOn">;

/** For a reading that no other will follow. */
export const forgetful: Parts = { part: (_key, read) => read(), question: (_question, ask) => ask, restsOn: () => {} };
