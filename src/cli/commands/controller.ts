import { UsageError } from "../../base/errors.ts";
import { collectGarbageEarly, keepCompiledCode, optimiseLess } from "../../base/v8-flags.ts";
import { runController } from "../../controller/controller.ts";
import { jsonLog } from "../../controller/log.ts";
import { followingOf } from "../following.ts";
import { interruption } from "../interruption.ts";
import type { Invocation } from "../invocation.ts";
import { listeningOf } from "../listening.ts";
import { connectHub } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const { path, interval } = followingOf(invocation);
  const leaseDuration = invocation.duration("leaseDuration") ?? 0;
  const { address, port } = listeningOf(invocation);
  const destroyWindow = invocation.duration("destroyWindow") ?? 0;
  if (destroyWindow < 1000) throw new UsageError("--destroy-window must be at least 1s");
  if (leaseDuration < 1000 || leaseDuration > 3_600_000) throw new UsageError("--lease-duration must be from 1s to 1h");
  collectGarbageEarly();
  keepCompiledCode();
  optimiseLess();
  await runController({
    repository: invocation.text("repo") ?? "",
    branch: invocation.text("branch"),
    path,
    hub: invocation.text("hub"),
    crds: invocation.text("crds"),
    interval,
    leaseDuration,
    maxDestroys: invocation.integer("maxDestroys") ?? 0,
    destroyWindow,
    address,
    port,
    ownAddress: process.env.POD_IP || address,
    webhookSecret: process.env.SLIPWAY_WEBHOOK_SECRET?.trim(),
    connect: () => connectHub(invocation),
    log: jsonLog(process.stdout),
    signal: interruption(),
  });
  return 0;
}
