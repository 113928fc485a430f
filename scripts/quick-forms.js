// Node 20 runs some everyday JavaScript in V8's C++ runtime, up to fifteen times slower than a longer form that means
// the same. The source keeps the short forms, and the bundle gets the long ones.
import { readFile } from "node:fs/promises";
import { parse } from "acorn";
import { ancestor } from "acorn-walk";
import { transform } from "esbuild";

const support = `
var __nothing;
function __flatMap(items, each) {
  const all = [];
  for (let index = 0; index < items.length; index++) {
    const part = each(items[index], index, items);
    if (Array.isArray(part)) for (let at = 0; at < part.length; at++) all.push(part[at]);
    else all.push(part);
  }
  return all;
}`;

const isSpread = (node) => node?.type === "SpreadElement";

/** An accessor, a method's `super` and `__proto__: x` would mean something else in another literal. */
function isMovable({ kind, method, computed, key }) {
  return kind === "init" && !method && (computed || (key.name ?? key.value) !== "__proto__");
}

/**
 * `{ ...a, b }` becomes `{ ...nothing, ...a, ...{ b } }`. A key after a spread is a call into the runtime, and a literal
 * that starts with a spread gets a new hidden class each time, which slows all the code that it later passes through.
 */
function* spreadEdits({ properties }) {
  const first = properties.findIndex(isSpread);
  if (first < 0 || properties.length === 1 || !properties.every((one) => isSpread(one) || isMovable(one))) return;
  if (first === 0) yield [properties[0].start, properties[0].start, "...__nothing, "];
  for (const [index, property] of properties.entries()) {
    if (index < first || isSpread(property)) continue;
    const [previous, next] = [properties[index - 1], properties[index + 1]];
    if (isSpread(previous)) yield [property.start, property.start, "...{"];
    if (!next || isSpread(next)) yield [property.end, property.end, "}"];
  }
}

/** `list.flatMap(f)` becomes `__flatMap(list, f)`. Only arrays have the method on Node 20, and ours have no holes. */
function* flatMapEdits(call, parents) {
  const { callee, arguments: args } = call;
  if (callee.computed || callee.property?.name !== "flatMap" || args.length !== 1 || isSpread(args[0])) return;
  if (parents.some(({ type, start }) => type === "ChainExpression" && start === call.start)) return;
  yield [call.start, call.start, " __flatMap("];
  yield [callee.object.end, args[0].start, ", "];
}

/** `const [a, b] = [x, y]` becomes `const a = x, b = y`, which makes no list and no iterator. */
function* tupleEdits({ id, init }) {
  if (id.type !== "ArrayPattern" || init?.type !== "ArrayExpression") return;
  const [names, values] = [id.elements, init.elements];
  const isPlain = names.every((name) => name?.type === "Identifier") && values.every((one) => one && !isSpread(one));
  if (!isPlain || names.length !== values.length || names.length === 0) return;
  for (const [index, { start }] of values.entries())
    yield [values[index - 1]?.end ?? id.start, start, `${index > 0 ? "," : ""} ${names[index].name} = `];
  yield [values.at(-1).end, init.end, ""];
}

/** JavaScript with the same meaning. */
export function withQuickForms(code) {
  const edits = [];
  ancestor(parse(code, { ecmaVersion: "latest", sourceType: "module", preserveParens: true }), {
    ObjectExpression: (node) => edits.push(...spreadEdits(node)),
    VariableDeclarator: (node) => edits.push(...tupleEdits(node)),
    CallExpression: (node, _state, parents) => edits.push(...flatMapEdits(node, parents)),
  });
  let [result, done] = ["", 0];
  for (const [start, end, text] of edits.sort(([a, aEnd], [b, bEnd]) => a - b || aEnd - bEnd)) {
    result += code.slice(done, start) + text;
    done = end;
  }
  return edits.length > 0 ? result + code.slice(done) + support : code;
}

const loaded = new Map();

async function load(path) {
  const source = await readFile(path, "utf8");
  if (!/\.\.\.|\.flatMap\(|\] = \[/.test(source)) return undefined;
  const options = { loader: "ts", target: "node20", tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } } };
  return { contents: withQuickForms(path.endsWith(".ts") ? (await transform(source, options)).code : source) };
}

/** For our source, and for the YAML parser, whose state starts with a spread. */
export const quickForms = {
  name: "quick-forms",
  setup(build) {
    build.onLoad({ filter: /[\\/]src[\\/].*\.ts$|[\\/]js-yaml\.mjs$/ }, ({ path }) => {
      if (!loaded.has(path)) loaded.set(path, load(path));
      return loaded.get(path);
    });
  },
};
