import { commands, commonOptions } from "../../src/cli/catalogue.ts";
import { optionsOf } from "../../src/cli/program.ts";
import type { CommandSpec, OptionSpec } from "../../src/cli/spec.ts";
import { code, page, prose, table } from "./markdown.ts";

export function commandsPage(): string {
  return page(
    "Commands",
    "[Output](output.md) has the exit codes and the JSON.",
    table(
      ["Command", "Does"],
      commands.map(({ name, summary }) => [`[${code(name)}](#${name.replace(" ", "-")})`, prose(summary)]),
    ),
    "These go before or after any command, which ignores those that it has no use for. `--help` describes a command, and `--version` prints Slipway's version.",
    optionTable(commonOptions),
    ...commands.flatMap(section),
  );
}

function section(spec: CommandSpec): string[] {
  return [
    `## ${spec.name}`,
    code(`slipway ${spec.name} ${spec.operands ?? ""}`.trim()),
    prose(spec.description ?? `${spec.summary}.`),
    optionTable(optionsOf(spec)),
    ["```sh", ...spec.examples, "```"].join("\n"),
  ];
}

function optionTable(options: readonly OptionSpec[]): string {
  return table(
    ["Option", "Meaning"],
    options.map((option) => [code(option.flags), meaning(option)]),
  );
}

function meaning({ help, choices, default: usual, required, repeatable }: OptionSpec): string {
  const notes = [required && "required", repeatable && "repeatable", usual && `default: ${code(usual)}`].filter(
    Boolean,
  );
  return `${prose(help)}${choices ? `: ${choices.map(code).join(", ")}` : ""}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}
