import type { CommandSpec } from "../spec.ts";

export const deliveryCommands: readonly CommandSpec[] = [];
