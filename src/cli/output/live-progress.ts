import { stripVTControlCharacters } from "node:util";
import { printable } from "../../base/words.ts";
import type { Decision } from "../../chain/decision.ts";
import { describeOwner } from "../../chain/marks.ts";
import { fullMessage, statusReport } from "../../reports/status.ts";
import { paintFor } from "../terminal.ts";
import { ownerName } from "./owner-name.ts";
import { rowsOf, statusTable, tally, troubleFirst } from "./status-table.ts";

export interface Progress {
  update(decision: Decision): void;
  /** Leaves the stream ready for other output. */
  finish(): void;
}

/** A table that redraws itself on a terminal, and one plain line for each change in a log. */
export function showProgress(stream: NodeJS.WriteStream): Progress {
  return stream.isTTY && process.env.TERM !== "dumb" ? liveTable(stream) : plainLines(stream);
}

function plainLines(stream: NodeJS.WriteStream): Progress {
  const said = new Map<string, string>();
  return {
    update(decision) {
      const { owner, phase, step, writes } = decision;
      // The next decision follows as soon as these are made.
      if (writes.length > 0 && phase !== "blocked" && said.has(describeOwner(owner))) return;
      const message = fullMessage(decision);
      const line = printable(`${ownerName(owner)}: ${phase}${step ? ` [${step}]` : ""}${message && ` ${message}`}`);
      if (said.get(describeOwner(owner)) === line) return;
      said.set(describeOwner(owner), line);
      stream.write(`${new Date().toISOString().slice(11, 19)} ${line}\n`);
    },
    finish() {},
  };
}

function liveTable(stream: NodeJS.WriteStream): Progress {
  const decisions = new Map<string, Decision>();
  const paint = paintFor(stream);
  let drawn = 0;
  const erase = (): string => (drawn > 0 ? `\x1b[${drawn}A\x1b[0J` : "");
  const draw = (): void => {
    const rows = rowsOf(statusReport([...decisions.values()]));
    const room = Math.max(3, (stream.rows || 24) - 4);
    const shown = rows.length > room ? troubleFirst(rows).slice(0, room) : rows;
    const lines = rows.length === 0 ? [] : [...statusTable(shown, paint).split("\n"), tally(rows)];
    stream.write(erase() + lines.map((line) => `${clipped(line, stream.columns || 80)}\n`).join(""));
    drawn = lines.length;
  };
  const timer = setInterval(draw, 200).unref();
  return {
    update: (decision) => void decisions.set(describeOwner(decision.owner), decision),
    finish() {
      clearInterval(timer);
      stream.write(erase());
      drawn = 0;
    },
  };
}

/** A wrapped line would throw the redrawing off. Only the unpainted last column is ever long. */
function clipped(line: string, columns: number): string {
  const excess = stripVTControlCharacters(line).length - (columns - 1);
  return excess > 0 ? `${line.slice(0, -excess - 1)}…${line.includes("\x1b") ? "\x1b[0m" : ""}` : line;
}
