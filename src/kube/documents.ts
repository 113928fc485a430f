import { readFileSync } from "node:fs";
import { loadAll, YAMLException } from "js-yaml";
import { UserError } from "../base/errors.ts";
import type { Json } from "../base/json.ts";
import { textOf } from "../base/text.ts";

const pastingSlips: readonly (readonly [RegExp, string])[] = [
  [/^```/m, "; remove the Markdown fence around it"],
  [/:\u00a0|^ *\u00a0/m, "; replace its no-break spaces with plain ones"],
  [/^ *\t *[\w-]/m, "; indent it with spaces, not tabs"],
];

/** The documents of a YAML or JSON file that another tool wrote. No error quotes the file, which may hold a token. */
export function readDocuments(path: string, what: string): Json[] {
  const text = readText(path, what);
  try {
    return (parseJson(text) ?? (loadAll(text, { json: true }) as Json[])).filter((document) => document !== null);
  } catch (error) {
    const line = error instanceof YAMLException && error.mark ? `:${error.mark.line + 1}` : "";
    const [, advice = ""] = pastingSlips.find(([pattern]) => pattern.test(text)) ?? [];
    throw new UserError(`${path}${line}: this ${what} is neither valid YAML nor valid JSON${advice}`);
  }
}

function readText(path: string, what: string): string {
  try {
    return textOf(readFileSync(path));
  } catch (error) {
    throw new UserError(`the ${what} ${path} cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}

function parseJson(text: string): Json[] | undefined {
  try {
    return text.startsWith("{") ? [JSON.parse(text) as Json] : undefined;
  } catch {
    return undefined;
  }
}
