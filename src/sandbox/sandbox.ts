import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { count } from "../base/words.ts";
import { assemble } from "../chain/stamp.ts";
import { type KubeApi, tolerating } from "../kube/api.ts";
import { connect } from "../kube/connect.ts";
import type { KindRef } from "../kube/object.ts";
import { sandboxMark } from "../provenance/new-hub.ts";
import { findBinaries } from "./binaries.ts";
import { ControlPlane } from "./control-plane.ts";
import { chooseCrds, installCrds } from "./crds.ts";
import { SandboxFolder } from "./folder.ts";
import { startOperators } from "./operators/index.ts";

export interface SandboxOptions {
  /** A temporary folder by default. */
  readonly dir?: string;
  /** A folder of real CRDs. Without it, the kinds are schemaless. */
  readonly crds?: string;
  /** Install only these kinds. */
  readonly kinds?: readonly KindRef[];
  /** Whether to run the stand-in operators: true by default. */
  readonly operators?: boolean;
  /** Abandons the start. */
  readonly signal?: AbortSignal;
  /** Progress while it starts. */
  readonly log?: (line: string) => void;
  /** What the stand-in operators have to say. */
  readonly operatorLog?: (line: string) => void;
  /** Called when a server ends of its own accord. */
  readonly onCrash?: () => void;
}

export interface Sandbox {
  readonly dir: string;
  readonly kubeconfig: string;
  /** As the sandbox's administrator. */
  readonly api: KubeApi;
  readonly controlPlane: ControlPlane;
  /** Ends the servers and removes their files. */
  stop(): Promise<void>;
}

/** Starts an empty sandbox that lasts until it is stopped or this process ends. `supplyHub` fills it. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { signal, log } = options;
  const binaries = await findBinaries({ signal, log });
  const folder = new SandboxFolder(options.dir ?? mkdtempSync(join(tmpdir(), "slipway-")));
  folder.create();
  const controlPlane = new ControlPlane(folder.state, binaries, options.onCrash);
  const running = new AbortController();
  let api: KubeApi | undefined;
  const stop = async (): Promise<void> => {
    running.abort();
    await api?.close();
    await controlPlane.stop();
    folder.remove();
    if (options.dir === undefined) rmSync(folder.dir, { recursive: true, force: true });
  };
  const abandon = (): void => void api?.close();
  signal?.addEventListener("abort", abandon);
  try {
    log?.("Starting etcd and kube-apiserver on loopback");
    const starting = controlPlane.start(AbortSignal.any([running.signal, ...(signal ? [signal] : [])]));
    // Reading real CRDs takes about as long as the servers take to start, so the two overlap.
    const [crds] = await Promise.all([sleep(50).then(() => chooseCrds(options.crds, options.kinds)), starting]);
    folder.writeKubeconfig(controlPlane.server, controlPlane.certificate, controlPlane.token);
    api = await connect({ kubeconfig: folder.kubeconfig });
    // First, as a client has little patience until it has had an answer, and a busy machine takes long over a CRD.
    await markAsSandbox(api);
    log?.(`Installing ${count(crds.length, options.crds ? "CRD" : "schemaless CRD")}`);
    await installCrds(api, crds);
    if (options.operators !== false) await startOperators(api, running.signal, options.operatorLog);
    signal?.throwIfAborted();
    return { dir: folder.dir, kubeconfig: folder.kubeconfig, api, controlPlane, stop };
  } catch (error) {
    await stop();
    throw error;
  } finally {
    signal?.removeEventListener("abort", abandon);
  }
}

/** Nothing real can run on a sandbox, so nobody is asked to confirm it as a new hub. */
async function markAsSandbox(api: KubeApi): Promise<void> {
  const { on, annotation } = sandboxMark;
  const namespace = (await tolerating(api.create(assemble(on, {})), "conflict")) ?? (await api.get(on));
  await api.patch(on, { metadata: { annotations: { [annotation]: namespace?.metadata.uid ?? null } } });
}
