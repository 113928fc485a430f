import type { CommandSpec } from "../spec.ts";

export const authoringCommands: readonly CommandSpec[] = [];
