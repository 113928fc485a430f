import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    scratch?: string;
  }
}

/** One folder holds every scratch folder of a run, because a helper's folder may serve several test files. */
export default function makeScratch(project: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), "tests-"));
  project.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
