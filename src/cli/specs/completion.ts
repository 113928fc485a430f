import type { CommandSpec } from "../spec.ts";

export const completionCommands: readonly CommandSpec[] = [
  {
    name: "completion",
    operands: "<bash|zsh|fish> [word...]",
    summary: "Print a shell's completion script",
    description:
      "Prints a script that completes commands, flags, choices and the repository's names. Put the example for " +
      "your shell in its start-up file. The script passes the words typed so far after --, and gets what may come next.",
    examples: [
      'eval "$(slipway completion bash)"',
      'eval "$(slipway completion zsh)"',
      "slipway completion fish | source",
    ],
    load: () => import("../commands/completion.ts"),
  },
];
