import { expect, test } from "vitest";
import { matchesSelector, parseSelector } from "../../src/model/selector.ts";

const labels = { tier: "prod", "example.com/zone": "a" };

test.each([
  ["tier=prod", true],
  ["tier == prod, example.com/zone != b", true],
  ["tier=prod,example.com/zone=b", false],
  ["tier in (dev, prod),example.com/zone", true],
  ["tier notin (prod)", false],
  ["other!=x,other notin (x),!other", true],
  ["constructor", false],
  ["other=", false],
])("%s is %s, also after being written out again", (text, matches) => {
  expect(matchesSelector(parseSelector(text), labels)).toBe(matches);
});

test.each(["", "a=b,", "a in ()", "a in (b", "!a=b", "a=b c"])(
  "%j is refused, and never matches everything",
  (text) => {
    expect(() => parseSelector(text)).toThrow("is not a label selector");
  },
);
