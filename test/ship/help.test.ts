import { describe, expect, test } from "vitest";
import { commands } from "../../src/cli/catalogue.ts";
import { buildProgram } from "../../src/cli/program.ts";

/** The real parser, with nothing behind it. Gives the command that would run, and what was printed. */
function parse(args) {
  const result = { ran: undefined, printed: "" };
  const write = (text) => (result.printed += text);
  const disarm = (command, names) => {
    command.configureOutput({ writeOut: write, writeErr: write });
    if (command.commands.length === 0) command.action(() => void (result.ran = names.join(" ")));
    for (const child of command.commands) disarm(child, [...names, child.name()]);
  };
  const program = buildProgram();
  disarm(program, []);
  try {
    program.parse(args, { from: "user" });
  } catch (error) {
    if (error.exitCode !== 0) throw error;
  }
  return result;
}

/** The words after `slipway`, up to a pipe, a redirection or the end of a `$(...)`. */
function argumentsOf(example) {
  const [, rest] = /\bslipway ((?:'[^']*'|[^|>)'])*)/.exec(example);
  return rest.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));
}

describe.each(commands.map((spec) => [spec.name, spec]))("%s", (name, { examples }) => {
  test("its help shows an example", () => {
    expect(parse([...name.split(" "), "--help"]).printed).toMatch(new RegExp(`Examples:\n.*slipway .*${name}`));
  });

  test.each(examples)("%s parses", (example) => {
    expect(parse(argumentsOf(example))).toEqual({ ran: name, printed: "" });
  });
});

test("an example with a wrong flag would not pass", () => {
  expect(() => parse(argumentsOf("slipway apply --wiat | cat"))).toThrow("unknown option '--wiat'");
});
