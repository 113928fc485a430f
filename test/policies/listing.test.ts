// A template's variables only shorten it: with each written out again, it says what its statements said.
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Code, call, go, itself, Term } from "../../src/backends/policies/code.ts";
import { Script } from "../../src/backends/policies/script.ts";

/** Each step makes a value from earlier ones, which `picks` chooses, and some values become statements. */
const step = fc.record({
  is: fc.constantFrom("text", "call", "named", "named", "worked"),
  length: fc.constantFrom(1, 1, 5, 20),
  picks: fc.array(fc.nat(), { minLength: 1, maxLength: 2 }),
  isShown: fc.boolean(),
});

function inFull(code: Code): string {
  if (!(code instanceof Term)) return `\`${code}\``;
  const [first, second] = code.operands;
  if (code.form === "variable") return `(worked ${inFull(first)} ${inFull((second as Term).operands[1])})`;
  return `(${String(code.head)} ${code.operands.map(inFull).join(" ")})`;
}

function shownBy(template: string) {
  const variables = new Map<string, string>();
  const written = (source: string) => {
    const expanded = source.replace(/\$\w+/g, (name) => variables.get(name) ?? "undeclared");
    return source.includes(" ") ? `(${expanded})` : expanded;
  };
  return [...template.matchAll(/\{\{(?:(\$\w+)(:=| += ))?(.*?)\}\}/g)].flatMap(([, name, sign, source]) => {
    if (!name) return written(source);
    variables.set(name, sign === ":=" ? written(source) : `(worked ${variables.get(name)} ${written(source)})`);
    return [];
  });
}

test("no variable stands for another value, though their names are used again", () => {
  const property = fc.property(fc.array(step, { minLength: 600, maxLength: 700 }), (steps) => {
    const script = new Script();
    const values: Code[] = ["first"];
    // The second template shares the values of the first.
    for (const part of [steps.slice(0, -50), steps.slice(-50)]) {
      const shown: string[] = [];
      for (const { is, length, picks, isShown } of part) {
        const operands = picks.map((pick) => values[pick % values.length]);
        const made = call("f".repeat(length), ...operands);
        const worked = () => script.work(operands[0], go`{{${itself} = ${made}}}`);
        const value = { text: () => "t".repeat(length), call: () => made, named: () => script.name(made), worked }[
          is
        ]();
        if (inFull(value).length < 400) values.push(value);
        if (!isShown) continue;
        script.add(go`{{${value}}}`);
        shown.push(inFull(value));
      }
      expect(shownBy(script.take())).toEqual(shown);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
});

test("a lookup that is used twice is made once, and one that is not used is not made", () => {
  const script = new Script();
  const [used] = ["a", "b"].map((name) => script.name(call("lookup", name)));
  script.add(go`{{${call("list", used, script.name(call("lookup", "a")))}}}`);
  expect(script.take()).toBe("{{$a:=lookup `a`}}{{list $a $a}}\n");
});
