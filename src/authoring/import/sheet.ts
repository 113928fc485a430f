// One cluster for each row of a spreadsheet. Cells go into the parsed template, so no cell can change its shape.
import { uniqueBy } from "../../base/collections.ts";
import { digest } from "../../base/digest.ts";
import { InputError, UserError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { isList, isMap, type Json, mapAt, type Path } from "../../base/json.ts";
import { type Place, type SourceFile, wholeFile } from "../../base/place.ts";
import { mayHoldSecret } from "../../base/secrets/keys.ts";
import { Traced } from "../../base/traced.ts";
import { didYouMean, joinWords } from "../../base/words.ts";
import { formatOf } from "../../formats/cluster-sources.ts";
import { attempt } from "../../formats/reading.ts";
import { caution, problem } from "../../formats/rules.ts";
import { isDnsLabel } from "../../kube/names.ts";
import { emitDocuments, emitYaml } from "../../repo/emit.ts";
import { resolvePlain } from "../../repo/scalars.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { deliver, type ImportResult } from "./deliver.ts";
import { openDestination } from "./destination.ts";
import type { Arrival, Destination } from "./source-kind.ts";

export interface Sheet {
  readonly path: string;
  readonly headings: readonly string[];
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
}

/** A `${column}` or `{{column}}` in the template. */
interface Slot {
  readonly name: string;
  readonly at: Place;
  /** It stands in quotes, so its cell is text even if it looks like a number. */
  readonly isQuoted: boolean;
}

export interface RowTemplate {
  readonly file: SourceFile;
  /** In these, each slot is its number between two `mark`s. */
  readonly documents: readonly Traced[];
  readonly slots: readonly Slot[];
  readonly mark: string;
}

/** `$${` is a plain `${`. Of ACM's templates, only its keywords look like a slot. */
const slotPattern =
  /\$\$\{|\$\{([^{}\n]+)\}|\{\{ *(?!(?:end|else|break|continue|skipObject) *\}\})([A-Za-z][-\w]*) *\}\}/g;
const nameHeadings = ["cluster", "clustername", "name", "site", "sitename"];

/** Case, spaces and punctuation do not count, so `${bmc_address}` finds "BMC Address". */
function lettersOf(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Throws InputError. */
export function readRowTemplate(file: SourceFile): RowTemplate {
  const mark = `slot${digest(file.text, 12)}x`;
  const slots: Slot[] = [];
  const text = file.text.replace(
    slotPattern,
    (whole, first: string | undefined, second: string | undefined, offset: number) => {
      const name = first ?? second;
      if (name === undefined) return "${";
      const isQuoted = /["']/.test(file.text[offset + whole.length] ?? "");
      return `${mark}${slots.push({ name: name.trim(), at: { file, path: [], offset }, isQuoted }) - 1}${mark}`;
    },
  );
  // Its lines are the file's, and with the slots as they were written it might not be YAML.
  const documents = parseYaml({ ...file, text });
  if (!documents[0]?.map())
    throw new InputError([
      problem("empty-file", wholeFile(file), "the template holds no cluster", "copy a cluster's file"),
    ]);
  return { file, documents, slots, mark };
}

function usedSlots({ documents, slots, mark }: RowTemplate): Slot[] {
  const text = JSON.stringify(documents.map(({ value }) => value));
  return slots.filter((_, index) => text.includes(`${mark}${index}${mark}`));
}

/** How well a line fits as the header: it must name the clusters, and the more slots it fills the better. */
export function headerScore(template: RowTemplate): (cells: readonly string[]) => number {
  const wanted = new Set([...nameHeadings, ...usedSlots(template).map(({ name }) => lettersOf(name))]);
  return (cells) => {
    const found = cells.map(lettersOf).filter((letters) => wanted.has(letters));
    return found.some((letters) => nameHeadings.includes(letters)) ? found.length : 0;
  };
}

/** Throws UserError. */
export function importSheet(
  sheet: Sheet,
  template: RowTemplate,
  directory: string,
  hub: string | undefined,
): ImportResult {
  const columns = sheet.headings.map(lettersOf);
  const used = usedSlots(template);
  const mistakes = uniqueBy(used, ({ name }) => name).flatMap((slot) => slotMistakes(slot, sheet));
  if (mistakes.length > 0) throw new InputError(mistakes);
  if (sheet.rows.length === 0) throw new UserError(`${sheet.path} has no rows below its header`);
  const nameColumn = nameHeadings.map((heading) => columns.indexOf(heading)).find((index) => index >= 0) ?? 0;
  const destination = openDestination(directory, hub);
  const distinct = uniqueBy(sheet.rows, ({ cells }) => JSON.stringify(cells));
  const lines = new Map<string, number[]>();
  for (const { line, cells } of distinct)
    lines.set(cells[nameColumn] ?? "", [...(lines.get(cells[nameColumn] ?? "") ?? []), line]);
  const results = distinct.map(({ line, cells }) => {
    const name = cells[nameColumn] ?? "";
    const refuse: Row["refuse"] = (message, hint, at = wholeFile({ path: sheet.path, text: "" })) => {
      throw new InputError([problem("invalid-value", at, `line ${line} of ${sheet.path}: ${message}`, hint)]);
    };
    const row: Row = { name, cell: (slot) => cells[columns.indexOf(lettersOf(slot.name))] ?? "", refuse };
    const read = (): Arrival => {
      if (!isDnsLabel(name))
        refuse(`"${name}" cannot name a cluster`, "use lower-case letters, digits and inner hyphens");
      const same = lines.get(name) ?? [];
      if (same.length > 1) refuse(`lines ${joinWords(same.map(String))} all describe ${name}`, "keep one of them");
      if (cells.slice(columns.length).some(Boolean))
        refuse("the row has more cells than the header", "put a cell that holds the separator in quotes");
      return arrivalOf(row, template, destination, hub !== undefined);
    };
    return { name, ...attempt(read) };
  });
  const unused = sheet.headings.filter(
    (heading, index) => heading && index !== nameColumn && !used.some(({ name }) => lettersOf(name) === columns[index]),
  );
  const message = `the template does not use ${joinWords(unused)} of ${sheet.path}`;
  const harvest = {
    arrivals: results.flatMap(({ value }) => value ?? []),
    leftBehind: results.flatMap(({ name, value, findings }) => (value ? [] : { kind: "cluster", name, findings })),
    findings:
      unused.length > 0
        ? [caution("not-imported", wholeFile(template.file), message, "add a slot for each that matters")]
        : [],
  };
  return deliver(harvest, destination);
}

function slotMistakes({ name, at }: Slot, { path, headings }: Sheet): Finding[] {
  const matching = headings.filter((heading) => lettersOf(heading) === lettersOf(name));
  if (matching.length > 1) return [problem("duplicate-key", at, `${path} has two columns named ${name}`, "rename one")];
  if (matching.length === 0) {
    const hint = didYouMean(name, headings) ?? `its columns are ${joinWords(headings.filter(Boolean))}`;
    return [problem("unknown-key", at, `${path} has no column ${name}`, hint)];
  }
  return /passw|pwd|token$/.test(lettersOf(name)) ? [secretMistake(name, at)] : [];
}

function secretMistake(column: string, at: Place): Finding {
  const hint = "keep it in a Secret on the hub, and name that Secret in the template";
  return problem("invalid-value", at, `the column ${column} would put a secret in Git`, hint);
}

interface Row {
  readonly name: string;
  readonly cell: (slot: Slot) => string;
  readonly refuse: (message: string, hint: string, at?: Place) => never;
}

function arrivalOf(row: Row, template: RowTemplate, destination: Destination, isHubAsked: boolean): Arrival {
  const values = template.documents.map(({ value }) => filled(value ?? null, [], row, template) ?? null);
  const file = (text: string, hub?: string): Arrival => ({
    kind: "cluster",
    name: row.name,
    hub,
    files: [{ path: `fleet/${row.name}.yaml`, text }],
    findings: [],
  });
  if (formatOf(template.documents) !== "fleet-file") return file(emitDocuments(values), destination.hubFor());
  const own = Traced.from(mapAt(values[0]), wholeFile(template.file));
  // Without a hub it would be an imported cluster, which has no `install`.
  const isBuilt = isHubAsked || own.value.hub !== undefined || own.value.install !== undefined;
  const hub = isBuilt ? destination.hubFor(own.text("hub")) : undefined;
  return file(emitYaml({ revision: "HEAD", hub, ...own.value }), hub);
}

/** An empty cell leaves out the value that it is, or the entry that it names. */
function filled(value: Json, path: Path, row: Row, template: RowTemplate): Json | undefined {
  if (isList(value))
    return value
      .map((item, index) => filled(item, [...path, index], row, template))
      .filter((item) => item !== undefined);
  if (typeof value === "string") return filledText(value, path, row, template);
  if (!isMap(value)) return value;
  const entries = Object.entries(value).flatMap(([written, part = null]): [string, Json | undefined][] => {
    const key = filledText(written, [], row, template);
    return typeof key === "string" ? [[key, filled(part, [...path, written], row, template)]] : [];
  });
  if (new Set(entries.map(([key]) => key)).size < entries.length)
    row.refuse(`two keys under ${String(path.at(-1) ?? "the top")} are the same`, "give each cell a value of its own");
  return Object.fromEntries(entries);
}

function filledText(text: string, path: Path, row: Row, { slots, mark }: RowTemplate): Json | undefined {
  const parts = text.split(mark).map((part, index) => (index % 2 === 1 ? (slots[Number(part)] ?? part) : part));
  const [before, first, after, second] = parts;
  if (typeof first !== "object") return text;
  if (path.slice(-2).some((key) => key === "data" || key === "stringData") || mayHoldSecret(String(path.at(-1) ?? "")))
    throw new InputError([secretMistake(first.name, first.at)]);
  if (before === "" && after === "" && second === undefined) {
    const cell = row.cell(first);
    if (cell === "") return undefined;
    return first.isQuoted || path.length === 0 ? cell : (resolvePlain(cell) ?? cell);
  }
  const cellOf = (slot: Slot): string =>
    row.cell(slot) || row.refuse(`${slot.name} is empty, and is only part of a value`, "fill the cell in", slot.at);
  return parts.map((part) => (typeof part === "string" ? part : cellOf(part))).join("");
}
