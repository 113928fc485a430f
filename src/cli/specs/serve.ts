import type { CommandSpec } from "../spec.ts";

export const serveCommands: readonly CommandSpec[] = [];
