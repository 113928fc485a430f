import { basename } from "node:path";
import type { Overview } from "../api.ts";
import type { Repository } from "../repository.ts";
import type { Scene } from "./scene.ts";

export function overview({ checkout, hub, connection }: Scene, repository: Repository): Overview {
  const { source, problem, fetchProblem, isReading } = repository;
  const { findings, commit, isEdited } = checkout;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return {
    repository: source.remote?.name ?? basename(source.file ?? source.directory),
    commit,
    isEdited,
    isReading,
    unreadable: problem,
    unfetched: fetchProblem,
    hub,
    connection,
    errors,
    warnings: findings.length - errors,
  };
}
