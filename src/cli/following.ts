import { UsageError } from "../base/errors.ts";
import type { Invocation } from "./invocation.ts";

/** Which folder of the repository that --repo names is followed, and how often it is fetched. */
export function followingOf(invocation: Invocation): { path: string; interval: number } {
  const path = invocation.text("path") ?? ".";
  const interval = invocation.duration("interval") ?? 30_000;
  if (interval < 100 || interval > 86_400_000) throw new UsageError("--interval must be from 100ms to 1d");
  if (path.startsWith("/") || path.split("/").includes(".."))
    throw new UsageError("--path must be a folder inside the repository");
  return { path, interval };
}
