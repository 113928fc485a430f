import { defineConfig } from "vitest/config";
import everyday from "../../vitest.config.ts";

export default defineConfig({
  test: {
    include: ["test/operators/**/*.real.ts"],
    globalSetup: ["test/support/scratch.ts"],
    env: everyday.test?.env,
    maxWorkers: 1,
    disableConsoleIntercept: true,
    // Each wait has a limit of its own, which says what it waited for.
    testTimeout: 0,
    hookTimeout: 0,
  },
});
