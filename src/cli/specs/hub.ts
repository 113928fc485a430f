import type { CommandSpec } from "../spec.ts";

export const hubCommands: readonly CommandSpec[] = [];
