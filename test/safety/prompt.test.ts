import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { ask } from "../../src/cli/confirm.ts";

function typing(keys: string) {
  const input = new PassThrough();
  const answer = ask("name: ", input, Object.assign(new PassThrough(), { isTTY: true }));
  input.write(keys);
  return answer;
}

test("the prompt for a destroy gives what was typed, and Ctrl-C or Ctrl-D ends the apply", async () => {
  expect(await typing(" east \r")).toBe("east");
  for (const keys of ["east\u0003", "\u0004"]) await expect(typing(keys)).rejects.toThrow("nothing was written");
});
