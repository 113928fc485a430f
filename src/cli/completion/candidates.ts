// What may come next on a command line, going by the specs' own notation.
import { homedir } from "node:os";
import { uniqueBy } from "../../base/collections.ts";
import { commands, commonOptions, groups } from "../catalogue.ts";
import { optionsOf } from "../program.ts";
import type { CommandSpec, OptionSpec } from "../spec.ts";

export interface Candidate {
  readonly word: string;
  readonly help?: string;
}

type Answer = readonly Candidate[] | "path";

/** The words before the cursor, understood. */
interface Line {
  /** The command's name, then its operands. */
  readonly words: readonly string[];
  readonly command: CommandSpec | undefined;
  readonly directory: string;
  /** The option whose value comes next. */
  readonly pending: OptionSpec | undefined;
}

const helpOption: OptionSpec = { flags: "--help", help: "show the help" };
const versionOption: OptionSpec = { flags: "--version", help: "print Slipway's version" };
const pathPlaceholders = ["dir", "file", "path"];

/** The last word is the one under the cursor. */
export async function candidatesFor(typed: readonly string[]): Promise<Answer> {
  const words = typed.map(unquoted);
  const current = words.at(-1) ?? "";
  const line = understand(words.slice(0, -1).flatMap(splitAtEquals));
  const [flag = "", value] = splitAtEquals(current);
  const joined = value === undefined ? undefined : optionNamed(flag, line.command);
  const answer = joined ? await valuesOf(joined, value ?? "", line) : await nextAfter(line, current);
  if (answer === "path") return answer;
  const whole = joined ? answer.map(({ word }) => ({ word: `${flag}=${word}` })) : answer;
  // A name comes from a file's name, and must never reach the command line as shell code.
  const fitting = whole.filter(({ word }) => word.startsWith(current) && /^[\w.:=-]+$/.test(word));
  return uniqueBy(fitting, ({ word }) => word);
}

function unquoted(word: string): string {
  return word.replace(/^~(?=\/|$)/, homedir).replace(/\\(.)|["']/g, "$1");
}

function splitAtEquals(word: string): string[] {
  return /^(--[\w-]+)=(.*)$/.exec(word)?.slice(1) ?? [word];
}

function understand(typed: readonly string[]): Line {
  const words: string[] = [];
  let command: CommandSpec | undefined;
  let pending: OptionSpec | undefined;
  let directory = ".";
  for (const word of typed) {
    if (pending) {
      if (flagsOf(pending).includes("--directory")) directory = word;
      pending = undefined;
    } else if (word.startsWith("-")) {
      const option = optionNamed(word, command);
      pending = option?.flags.includes("<") ? option : undefined;
    } else if (word !== "help" || words.length > 0) {
      words.push(word);
      command ??= commands.find(({ name }) => name === words.join(" "));
    }
  }
  return { words, command, directory, pending };
}

function flagsOf({ flags }: OptionSpec): string[] {
  return flags.split(/,? /).filter((part) => part.startsWith("-"));
}

function optionsFor(command: CommandSpec | undefined): OptionSpec[] {
  return [...(command ? optionsOf(command) : [versionOption]), ...commonOptions, helpOption];
}

function optionNamed(flag: string, command: CommandSpec | undefined): OptionSpec | undefined {
  return optionsFor(command).find((option) => flagsOf(option).includes(flag));
}

async function nextAfter(line: Line, current: string): Promise<Answer> {
  if (line.pending) return valuesOf(line.pending, current, line);
  if (current.startsWith("-"))
    return optionsFor(line.command).map((option) => ({ word: flagsOf(option).at(-1) ?? "", help: option.help }));
  return line.command ? operandsOf(line.command, line) : commandsAfter(line.words);
}

function commandsAfter(words: readonly string[]): Candidate[] {
  const prefix = words.map((word) => `${word} `).join("");
  return commands
    .filter(({ name }) => name.startsWith(prefix))
    .map(({ name, summary }) => {
      const [word = "", subcommand] = name.slice(prefix.length).split(" ");
      return { word, help: subcommand ? groups[word] : summary };
    });
}

async function operandsOf({ name, operands = "" }: CommandSpec, { words, directory }: Line): Promise<Answer> {
  const given = words.slice(name.split(" ").length);
  const slots = operands.split(" ");
  const isRepeated = slots.at(-1)?.includes("...") && given.length >= slots.length - 1;
  const placeholders = ((isRepeated ? slots.at(-1) : slots[given.length]) ?? "")
    .replace(/[<>[\].]/g, "")
    .split(/\||-or-/);
  if (placeholders.some((placeholder) => pathPlaceholders.includes(placeholder))) return "path";
  const names = await Promise.all(placeholders.map((placeholder) => namesOf(placeholder, directory)));
  // In `<bash|zsh|fish>` the alternatives are the words themselves.
  const isLiteral = placeholders.length > 1 && names.every((found) => found === undefined);
  const choices = isLiteral ? placeholders : names.flatMap((found) => found ?? []);
  return choices.filter((word) => !isRepeated || !given.includes(word)).map((word) => ({ word }));
}

async function valuesOf(option: OptionSpec, typed: string, { directory }: Line): Promise<Answer> {
  if (option.choices) return option.choices.map((word) => ({ word }));
  const [, flag = "", placeholder = ""] = /--([\w-]+) <(.*)>/.exec(option.flags) ?? [];
  if (pathPlaceholders.includes(placeholder)) return "path";
  // `--hub <name>` takes a hub's name, and `<rule:cluster>` two names, one after the other.
  const parts = (placeholder === "name" ? flag : placeholder).split(":");
  const finished = typed.split(":").slice(0, -1);
  const names = (await namesOf(parts[finished.length] ?? "", directory)) ?? [];
  const rest = finished.length < parts.length - 1 ? [""] : [];
  return names.map((name) => ({ word: [...finished, name, ...rest].join(":") }));
}

/** Undefined when the placeholder stands for nothing that has a name. Loads the readers only when one is needed. */
async function namesOf(placeholder: string, directory: string): Promise<readonly string[] | undefined> {
  if (placeholder === "rule") return (await import("../../checks/catalogue.ts")).allRules.map(({ name }) => name);
  const kind = (["cluster", "hub", "inventory", "rollout", "seed"] as const).find((each) => each === placeholder);
  return kind && (await import("../../formats/names.ts")).namesIn(directory, kind);
}
