import { parseDuration } from "../base/duration.ts";
import { UsageError } from "../base/errors.ts";

/** One run's operands and options. Options are named in camel case: `exitCode` for `--exit-code`. */
export class Invocation {
  constructor(
    readonly operands: readonly string[],
    private readonly options: Readonly<Record<string, unknown>>,
  ) {}

  withoutOperands(): Invocation {
    return new Invocation([], this.options);
  }

  get format(): string {
    return this.text("format") ?? "text";
  }

  flag(name: string): boolean {
    return this.options[name] === true;
  }

  text(name: string): string | undefined {
    const value = this.options[name];
    return typeof value === "string" ? value : undefined;
  }

  list(name: string): readonly string[] {
    const value = this.options[name];
    return Array.isArray(value) ? value.map(String) : [];
  }

  integer(name: string, { least = 0, most = Number.POSITIVE_INFINITY } = {}): number | undefined {
    const value = this.parsed(name, "a whole number", (text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined));
    if (value === undefined || (value >= least && value <= most)) return value;
    throw new UsageError(`${flagOf(name)} must be ${value < least ? `at least ${least}` : `at most ${most}`}`);
  }

  /** In milliseconds. */
  duration(name: string): number | undefined {
    return this.parsed(name, "a duration such as 90s, 45m or 1h30m", parseDuration);
  }

  /** `expected` completes "--flag takes ...", which is said when `parse` gives nothing. */
  parsed<T>(name: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = parse(text);
    if (value === undefined) throw new UsageError(`${flagOf(name)} takes ${expected}, not ${JSON.stringify(text)}`);
    return value;
  }
}

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
