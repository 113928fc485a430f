import type { Paint } from "../../base/paint.ts";
import type { LogEntry } from "../../logs/entry.ts";

/** Fixed columns, so that the lines of `--follow` agree with those before them. */
export function logLine({ time, level, source, object, message }: LogEntry, paint: Paint): string {
  const padded = level.padEnd("warning".length);
  const severity = level === "info" ? padded : paint(level === "error" ? "red" : "yellow", padded);
  const when = paint("dim", time.replace(/\.\d+/, ""));
  return `${when}  ${severity}  ${source.padEnd("condition".length)}  ${paint("bold", object)}  ${message}`;
}
