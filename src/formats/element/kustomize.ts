import { spawnSync } from "node:child_process";
import { UserError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";

export class KustomizeError extends UserError {
  constructor(
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

const programs = [
  ["kustomize", "build"],
  ["kubectl", "kustomize"],
  ["oc", "kustomize"],
] as const;

/** What the user's own kustomize makes of a directory, given by its absolute path. Throws KustomizeError. */
export function runKustomize(directory: string): string {
  const options = [
    "--reorder=none",
    ...(process.env.POLICY_GEN_ENABLE_HELM === "true" ? ["--enable-helm"] : []),
    ...(process.env.POLICY_GEN_DISABLE_LOAD_RESTRICTORS === "true" ? ["--load-restrictor=LoadRestrictionsNone"] : []),
  ];
  for (const [program, verb] of programs) {
    const { error, status, stdout, stderr } = spawnSync(program, [verb, directory, ...options], {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: 64 * 1024 * 1024,
      timeout: 120_000,
    });
    if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT") continue;
    if (status === 0 && !error) return stdout;
    const said = error?.message ?? stderr.replace(/^(Flag --reorder|# Warning).*\n/gm, "").trim();
    throw new KustomizeError(
      `${program} ${verb} failed: ${printable(said).slice(0, 1000)}`,
      "correct the kustomization",
    );
  }
  throw new KustomizeError(
    "it is a kustomization, and none of kustomize, kubectl and oc is on PATH",
    "install one of them",
  );
}
