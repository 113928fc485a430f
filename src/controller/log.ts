import type { JsonObject } from "../base/json.ts";
import { maskText } from "../chain/mask.ts";

export type Log = (level: "info" | "warning" | "error", message: string, fields?: JsonObject) => void;

/** One JSON object a line. */
export function jsonLog(stream: NodeJS.WritableStream): Log {
  return (level, message, fields) => {
    stream.write(
      `${JSON.stringify({ time: new Date().toISOString(), level, message: maskText(message), ...fields })}\n`,
    );
  };
}
