import { describe, expect, it } from "vitest";
import { withQuickForms } from "../../scripts/quick-forms.js";

const prelude = `
  const log = [];
  const noted = (value) => (log.push(value), value);
  const a = { x: 1, y: 2 }, b = { y: 3, z: undefined }, list = [1, [2], [[3]], []], none = undefined;
  const odd = JSON.parse('{"__proto__": {"x": 9}}');`;

/** The value with its keys in order, its prototype's `x`, and the order in which its parts were worked out. */
async function outcomeOf(code) {
  const { value, log } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return [Object.entries(value ?? {}), Object.getPrototypeOf(value ?? {}).x, log];
}

const programOf = (expression) => `${prelude} const value = ${expression}; export { value, log };`;

describe("the forms that the bundle is rewritten into", () => {
  it.each([
    "{ ...a, y: noted(5), w: noted(6), ...noted(b), x: noted(7) }",
    "{ first: noted(0), ...a, a, [noted('k')]: { ...b, q: 1 } }",
    "{ ...none, ...odd, ['__proto__']: 1, }",
    "{ ...odd, y: list.flatMap((item) => item) }",
    "list.flatMap((item, index, all) => [noted(item), index, all.length])",
    "(none ?? list).flatMap((item) => item).flatMap((item) => item).map(String)",
    "(() => { return(list).flatMap((item) => ({ ...a, item })); })()",
    "(() => { const [p, q] = [list.flatMap(noted), { ...a, y: noted(4) },], r = 1; return [p, q, r]; })()",
    "[...list.flatMap(() => 'text'), ...list.flatMap(() => new Set([1]))]",
  ])("give what %s gives", async (expression) => {
    const [short, long] = [programOf(expression), withQuickForms(programOf(expression))];
    expect(long).not.toBe(short);
    expect(await outcomeOf(long)).toStrictEqual(await outcomeOf(short));
  });

  it.each([
    "{ ...a, __proto__: b }",
    "{ ...a, get y() { return noted(1); } }",
    "{ ...a, y() { return super.toString(); } }",
    "(() => { const [p, q = 1] = [a, none], [r] = [...list], [s] = [a, noted(b)]; return [p, q, r, s]; })()",
    "none?.list.flatMap((item) => item)",
    "list.flatMap(function () { return this.x; }, a)",
  ])("are not used for %s, whose meaning they would change", (expression) => {
    expect(withQuickForms(programOf(expression))).toBe(programOf(expression));
  });
});
