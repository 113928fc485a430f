// Finds the table in a spreadsheet's export, however it was saved.
import { readFileSync, statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { CsvError, parse } from "csv-parse/sync";
import { detect } from "jschardet";
import { UserError } from "../../base/errors.ts";
import { textOf } from "../../base/text.ts";
import { type Column, columnOf } from "./columns.ts";

const maxCsvBytes = 4 * 2 ** 20;
const maxCsvRows = 10_000;
const linesSearchedForHeader = 50;
const delimiters = [",", ";", "\t", "|"];

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export function readCsvFile(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`there is no file ${path}`);
  if (stats.size > maxCsvBytes) throw new UserError(`${path} is larger than the limit of 4 MiB; split it`);
  return readFileSync(path);
}

/** How to tell the header from the titles and remarks above it. */
export interface HeaderTest {
  /** The line with the highest is the header, and one with 0 is none. */
  readonly score: (cells: readonly string[]) => number;
  /** Completes "has no header row with". */
  readonly needs: string;
}

/** Of the lines that name a MAC column, the one that names the most columns: a title can mention MACs too. */
const ofHosts: HeaderTest = {
  score(cells) {
    const meanings = cells.flatMap((cell) => columnOf(cell).meaning ?? []);
    return meanings.includes("mac") || meanings.includes("bootMac") ? meanings.length : 0;
  },
  needs: 'a MAC column; name the columns, as in "name,mac,bmc,address"',
};

export function readTable(bytes: Buffer, path: string, test = ofHosts): Table {
  const lines = sheetText(bytes, path).split(/\r*\n|\r/);
  const header = findHeader(lines.slice(0, linesSearchedForHeader), test);
  if (!header) throw new UserError(`${path} has no header row with ${test.needs}`);
  const all = rowsOf(lines.slice(header.index).join("\n"), header.delimiter, header.index, path);
  const headings = all[0]?.cells ?? [];
  const isHeader = ({ cells }: Row): boolean => cells.join().toLowerCase() === headings.join().toLowerCase();
  const rows = all.filter((row) => row.cells.some(Boolean) && !isHeader(row) && !row.cells[0]?.startsWith("# "));
  if (rows.length > maxCsvRows) throw new UserError(`${path} has more than ${maxCsvRows} rows; split it`);
  return { columns: headings.map(columnOf), rows };
}

function sheetText(bytes: Buffer, path: string): string {
  if (["504b0304", "d0cf11e0"].includes(bytes.toString("hex", 0, 4))) {
    throw new UserError(`${path} is a workbook or an archive; save its sheet as CSV`);
  }
  // Excel's plain "CSV" is in the Windows code page, and has no mark.
  const text = textOf(bytes, detect(bytes, { detectEncodings: ["utf-8", "windows-1252"] }).encoding ?? undefined);
  return text.endsWith("\x1a") ? text.slice(0, -1) : text;
}

function findHeader(lines: readonly string[], test: HeaderTest): { index: number; delimiter: string } | undefined {
  const candidates = lines.flatMap((line, index) =>
    delimiters.map((delimiter) => ({ index, delimiter, score: test.score(line.split(delimiter, 500)) })),
  );
  return candidates.filter(({ score }) => score > 0).sort((left, right) => right.score - left.score)[0];
}

function rowsOf(text: string, delimiter: string, linesAbove: number, path: string): Row[] {
  const rows: Row[] = [];
  let line = linesAbove + 1;
  const keep = (cells: string[], { lines }: { lines: number }): null => {
    rows.push({ line, cells: cells.map(plainCell) });
    line = linesAbove + lines + 1;
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: keep,
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The parser's own message quotes the row, which can hold a password.
    throw new UserError(`${path}:${line}: a quotation mark is not closed, or stands inside a cell; correct it`);
  }
}

/** Without the invisible characters of copied text, or the ="..." and ' that keep a spreadsheet from changing it. */
function plainCell(cell: string): string {
  const text = stripVTControlCharacters(cell)
    .replaceAll("\0", "")
    .replaceAll("\u00a0", " ")
    .replace(/\p{Cf}/gu, "")
    .trim();
  const bare = text.replace(/^=?"(.*)"$|^'(.*?)'?$/s, "$1$2").trim();
  return /^(-+|n\/a|#n\/a|null|none)$/i.test(bare) ? "" : bare;
}
