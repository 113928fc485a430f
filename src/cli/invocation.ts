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

  /** A whole number, zero or more. */
  integer(name: string): number | undefined {
    return this.parsed(name, "a whole number", (text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined));
  }

  /** In milliseconds. */
  duration(name: string): number | undefined {
    return this.parsed(name, "a duration such as 90s, 45m or 1h30m", parseDuration);
  }

  private parsed<T>(name: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = parse(text);
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (value === undefined) throw new UsageError(`--${flag} takes ${expected}, not ${JSON.stringify(text)}`);
    return value;
  }
}
