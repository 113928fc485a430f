import type { CommandSpec } from "../spec.ts";

export const convertCommands: readonly CommandSpec[] = [];
