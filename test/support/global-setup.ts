import { execFileSync } from "node:child_process";

/** Tests run the bundle that users run. */
export default function buildOnce() {
  execFileSync(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
}
