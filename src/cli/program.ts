import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { commands, commonOptions, groups } from "./catalogue.ts";
import { Invocation } from "./invocation.ts";
import type { CommandSpec, OptionSpec } from "./spec.ts";

export function buildProgram(): Command {
  const program = new Command("slipway")
    .description(manifest.description)
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  for (const option of commonOptions) program.addOption(toOption(option));
  for (const spec of commands) addCommand(program, spec);
  return program;
}

function addCommand(program: Command, spec: CommandSpec): void {
  const [first = "", second] = spec.name.split(" ");
  const command = second === undefined ? program.command(first) : groupNamed(program, first).command(second);
  command.summary(spec.summary).description(spec.description ?? spec.summary);
  if (spec.operands) command.arguments(spec.operands);
  for (const option of optionsOf(spec)) command.addOption(toOption(option));
  command.addHelpText("after", `\nExamples:\n${spec.examples.map((example) => `  ${example}`).join("\n")}`);
  command.action(async () => {
    const { run } = await spec.load();
    process.exitCode = await run(new Invocation(command.args, command.optsWithGlobals()));
  });
}

export function optionsOf({ options = [], formats }: CommandSpec): readonly OptionSpec[] {
  if (!formats) return options;
  return [...options, { flags: "--format <format>", help: "the output format", choices: formats, default: formats[0] }];
}

function groupNamed(program: Command, name: string): Command {
  return (
    program.commands.find((group) => group.name() === name) ?? program.command(name).description(groups[name] ?? "")
  );
}

function toOption(spec: OptionSpec): Option {
  const option = new Option(
    spec.flags,
    `${spec.help}${spec.required ? " (required)" : ""}${spec.repeatable ? " (repeatable)" : ""}`,
  ).makeOptionMandatory(spec.required ?? false);
  if (spec.choices) option.choices(spec.choices);
  if (spec.default !== undefined) option.default(spec.default);
  if (spec.repeatable) option.argParser((value: string, earlier?: string[]) => [...(earlier ?? []), value]);
  return option;
}
