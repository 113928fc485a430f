// The built command, whose HTTP client is loaded otherwise than that of the sources.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { AgentClusterInstall, ClusterDeployment } from "../../src/kube/kinds.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { put } from "../operators/rig/scenario.ts";
import { slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { startSandbox } from "../support/sandbox.ts";

test("logs asks the assisted service without the hub's credentials, also for a cluster that has no file", async () => {
  const headers = [];
  const service = createServer((request, response) => {
    headers.push(...Object.keys(request.headers));
    response.end(JSON.stringify([{ event_time: "2030-01-01T00:00:00Z", severity: "info", message: "Registered" }]));
  });
  await once(service.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void service.close());
  const hub = await startSandbox({ kinds: [AgentClusterInstall, ClusterDeployment], operators: false });
  onTestFinished(() => hub.stop());
  const eventsURL = `http://127.0.0.1:${service.address().port}/api/assisted-install/v2/events?cluster_id=1`;
  await put(
    hub.api,
    objectOf(ClusterDeployment, "lab", "default", { spec: { clusterInstallRef: { name: "lab" } } }),
    objectOf(AgentClusterInstall, "lab", "default", { status: { debugInfo: { eventsURL } } }),
  );
  const { stdout, stderr } = await slipway(["logs", "lab", "--kubeconfig", hub.kubeconfig], { cwd: folderWith() });
  expect(stdout, stderr).toMatch(/assisted +AgentClusterInstall\/lab +Registered/);
  expect(new Set(headers)).toEqual(new Set(["connection", "host"]));
});
