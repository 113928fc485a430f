import { expect } from "vitest";
import { start } from "../../support/cli.ts";
import type { Rig } from "../rig/rig.ts";

/** As the hub's administrator. Gives what it printed. */
export async function kubectl(rig: Rig, args: string[], input?: string) {
  const env = { KUBECONFIG: rig.kubeconfig, HOME: rig.dir };
  const { code, stdout, stderr } = await start("kubectl", args, { env, input }).finished;
  expect(code, stderr).toBe(0);
  return stdout.trim();
}
