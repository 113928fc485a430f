import type { Invocation } from "./invocation.ts";

/** A command as data. The parser, the help, shell completion and the reference are all made from these. */
export interface CommandSpec {
  /** `apply`, or with its group, `hosts discover`. */
  readonly name: string;
  /** In commander's notation: `[cluster...]`, `<file>`. */
  readonly operands?: string;
  readonly summary: string;
  readonly description?: string;
  /** The values of `--format`, the default first. */
  readonly formats?: readonly string[];
  readonly options?: readonly OptionSpec[];
  readonly examples: readonly [string, ...string[]];
  /** Specs import nothing else, so that start-up loads only the command that runs. */
  readonly load: () => Promise<{ readonly run: CommandHandler }>;
}

export interface OptionSpec {
  /** `--wait`, `--timeout <duration>`. */
  readonly flags: string;
  readonly help: string;
  readonly choices?: readonly string[];
  readonly default?: string;
  readonly required?: boolean;
  readonly repeatable?: boolean;
}

/** Returns the exit code. */
export type CommandHandler = (invocation: Invocation) => Promise<number>;
