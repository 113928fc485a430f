import { execFileSync } from "node:child_process";
import { healthChecks } from "../../src/backends/manifests/health.ts";

function lua(value: unknown): string {
  if (Array.isArray(value)) return `{${value.map(lua).join(",")}}`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, inner]) => `["${key}"]=${lua(inner)}`)
    .join(",")}}`;
}

/** Runs its kind's check with no more than Argo CD gives it. Gives `Status: message`, or nothing without a check. */
export function healthOf(obj) {
  const { check } = healthChecks.find(({ kind }) => kind === obj.kind) ?? {};
  const input = `local check = assert(loadstring([==[${check}]==]))
    setfenv(check, { obj = ${lua(JSON.parse(JSON.stringify(obj)))}, ipairs = ipairs })
    local health = check() io.write(health.status, ": ", health.message or "")`;
  return check && execFileSync("lua5.1", ["-"], { input, encoding: "utf8" });
}
