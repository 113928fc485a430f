import { defineConfig } from "vitest/config";
import { SlowestFirst } from "./test/support/slowest-first.ts";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.ts", "test/support/scratch.ts"],
    // Generous, because many tests wait on a real API server and none measures speed.
    testTimeout: 180_000,
    hookTimeout: 240_000,
    // One more than CI has cores, because a test that waits for a server leaves its core idle.
    maxWorkers: 3,
    sequence: { sequencer: SlowestFirst },
    execArgv: ["--max-semi-space-size=32"],
    env: {
      // No test may reach a real cluster through the developer's own settings.
      KUBECONFIG: "/nonexistent/kubeconfig",
      KUBERNETES_SERVICE_HOST: "",
      NO_COLOR: "1",
      // The API servers live for a minute or two, and spend less of it collecting garbage.
      GOGC: "300",
    },
  },
});
