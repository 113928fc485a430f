import { type JsonObject, mapValues } from "../base/json.ts";
import { maskText } from "../chain/mask.ts";

export type Log = (level: "info" | "warning" | "error", message: string, fields?: JsonObject) => void;

/** One JSON object a line. */
export function jsonLog(stream: NodeJS.WritableStream): Log {
  return (level, message, fields) => {
    const shown = mapValues(fields ?? {}, (field) => (typeof field === "string" ? maskText(field) : field));
    stream.write(
      `${JSON.stringify({ time: new Date().toISOString(), level, message: maskText(message), ...shown })}\n`,
    );
  };
}
