import type { CommandSpec } from "../spec.ts";

export const checkCommands: readonly CommandSpec[] = [];
