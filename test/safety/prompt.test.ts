import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { consentsToDestroy } from "../../src/cli/confirm.ts";
import { ask } from "../../src/cli/prompt.ts";

function typing(keys: string) {
  const input = new PassThrough();
  input.write(keys);
  return { input, output: new PassThrough() };
}

test("only the cluster's name consents to its destroy, and Ctrl-C or Ctrl-D ends the apply", async () => {
  expect(await consentsToDestroy("east", typing(" east \r"))).toBe(true);
  expect(await consentsToDestroy("east", typing("yes\r"))).toBe(false);
  for (const keys of ["east\u0003", "\u0004"])
    await expect(consentsToDestroy("east", typing(keys))).rejects.toThrow("nothing was written");
});

test("a secret is taken as it is typed, and is not shown", async () => {
  const terminal = typing(" s3cret \r");
  expect(await ask("password: ", { ...terminal, secret: true })).toBe(" s3cret ");
  expect(String(terminal.output.read())).toBe("password: \n");
});
