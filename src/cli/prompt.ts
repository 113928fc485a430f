import { createInterface } from "node:readline/promises";
import { type Readable, Writable } from "node:stream";

export interface PromptOptions {
  /** What is typed is not shown. */
  readonly secret?: boolean;
  readonly input?: Readable;
  readonly output?: Writable;
}

/** One line from a terminal. Undefined after Ctrl-C or Ctrl-D. */
export async function ask(
  question: string,
  { secret = false, input = process.stdin, output = process.stderr }: PromptOptions = {},
): Promise<string | undefined> {
  const echo = secret ? new Writable({ write: (_chunk, _encoding, done) => done() }) : output;
  const terminal = createInterface({ input, output: echo, terminal: true });
  if (secret) output.write(question);
  const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
  const answer = await Promise.race([terminal.question(question).catch(() => undefined), closed]);
  terminal.close();
  if (secret || answer === undefined) output.write("\n");
  return answer;
}
