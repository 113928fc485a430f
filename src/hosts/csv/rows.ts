// Reads a table's rows as servers, and reports every bad cell at once.
import { groupBy } from "../../base/collections.ts";
import { UserError } from "../../base/errors.ts";
import type { Meaning } from "./columns.ts";
import { type ListedServer, RowReader } from "./row-reader.ts";
import type { Table } from "./table.ts";

export interface Listing {
  readonly servers: readonly ListedServer[];
  /** Columns and rows that were not read. */
  readonly notes: readonly string[];
}

export interface RowMistake {
  readonly line: number;
  readonly message: string;
}

const repeatable: readonly (Meaning | undefined)[] = [undefined, "mac", "address", "label"];
const mistakesShown = 20;

export function readServers({ columns, rows }: Table, path: string): Listing {
  for (const [meaning, [first, second]] of groupBy(columns, (column) => column.meaning)) {
    if (!second || repeatable.includes(meaning)) continue;
    throw new UserError(`${path}: the columns "${first?.heading}" and "${second.heading}" mean the same; remove one`);
  }
  const readers = rows.map((row) => new RowReader(row, columns));
  const servers = readers.flatMap((reader) => (reader.isRemark() ? [] : (reader.server() ?? [])));
  const mistakes = readers.flatMap(({ row, mistakes }) => mistakes.map((message) => ({ line: row.line, message })));
  refuseRows([...mistakes, ...repeats(servers)], path);
  if (servers.length === 0) throw new UserError(`${path} lists no servers under its header row`);
  const unread = columns.filter(({ meaning, heading }) => heading && !meaning).map(({ heading }) => heading);
  const remarks = readers.filter((reader) => reader.isRemark()).map(({ row }) => row.line);
  const notes = [
    unread.length > 0 && `columns not read: ${unread.join(", ")}`,
    columns.some(({ secret }) => secret) &&
      "passwords are never copied: put the login in the Secret that bmc.credential names",
    remarks.length > 0 && `lines with no MAC, BMC or address were passed over: ${remarks.join(", ")}`,
  ];
  return { servers, notes: notes.filter((note) => typeof note === "string") };
}

export function refuseRows(mistakes: readonly RowMistake[], path: string): void {
  if (mistakes.length === 0) return;
  const lines = mistakes.slice(0, mistakesShown).map(({ line, message }) => `${path}:${line}: ${message}`);
  const more = mistakes.length > mistakesShown ? `${mistakes.length - mistakesShown} more like these; ` : "";
  throw new UserError([...lines, `${more}nothing was written`].join("\n"));
}

function repeats(servers: readonly ListedServer[]): RowMistake[] {
  const firstLines = new Map<string, number>();
  return servers.flatMap(({ line, name, macs, addresses, bmcAddress }) => {
    const claims = [...macs.map((mac) => `MAC ${mac}`), ...addresses.map((one) => `address ${one}`)];
    if (name) claims.push(`name ${name}`);
    if (bmcAddress) claims.push(`BMC ${bmcAddress}`);
    const repeated = claims.find((claim) => firstLines.has(claim));
    for (const claim of claims) if (!firstLines.has(claim)) firstLines.set(claim, line);
    return repeated ? [{ line, message: `${repeated} is also on line ${firstLines.get(repeated)}; keep one` }] : [];
  });
}
