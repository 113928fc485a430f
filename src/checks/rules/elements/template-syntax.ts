// Reads the `{{hub ... hub}}` actions of a text, as far as Go's template parser must before it runs any.
import { didYouMean } from "../../../base/words.ts";
import { templateFunctions } from "./template-functions.ts";

/** A word, a quoted text, or a pipeline in brackets. */
export type Operand = string | Pipeline;
export type Pipeline = Operand[][];

export interface Fault {
  readonly message: string;
  readonly hint: string;
}

const token =
  /\s*(?:(-?hub\}\})|(\/\*[^]*?\*\/)|("(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)+'|:=|[()|=,]|(?:(?!hub\}\})[\w$.+-])+))/y;
const keywords = ["if", "else", "end", "range", "with", "define", "block", "template", "break", "continue"];

export function readActions(text: string): { actions: Pipeline[]; fault?: Fault } {
  const actions: Pipeline[] = [];
  if (/\{\{(-?\s+|-)hub\s/.test(text) && /hub\s*-?\}\}/.test(text))
    return {
      actions,
      fault: { message: "does not begin with {{hub", hint: "write {{hub or {{hub- with no space inside" },
    };
  for (let start = text.indexOf("{{hub"); start >= 0; start = text.indexOf("{{hub", token.lastIndex)) {
    token.lastIndex = start + (/^\{\{hub-\s/.test(text.slice(start, start + 7)) ? 6 : 5);
    const read = readAction(text);
    if (!Array.isArray(read)) return { actions, fault: read };
    actions.push(read);
  }
  return { actions };
}

function readAction(text: string): Pipeline | Fault {
  const open: Pipeline[] = [[[]]];
  for (;;) {
    const rest = text.slice(token.lastIndex, token.lastIndex + 40).trimStart();
    const [, end, comment, word] = token.exec(text) ?? [];
    const [pipeline = []] = open;
    if (end) return open.length === 1 ? pipeline : { message: "has a ( that is not closed", hint: "add the )" };
    if (comment) continue;
    if (word === undefined) return unreadable(rest);
    if (word === "(") {
      const inner: Pipeline = [[]];
      pipeline.at(-1)?.push(inner);
      open.unshift(inner);
    } else if (word === ")") {
      open.shift();
      if (open.length === 0) return { message: "has a ) too many", hint: "remove it" };
    } else if (word === "|") pipeline.push([]);
    else if (isUnknownFunction(word)) return unknownFunction(word, rest);
    else pipeline.at(-1)?.push(word);
  }
}

const unclosed = { message: "is not closed", hint: "end it with hub}} or -hub}}, with no space inside" };

function unreadable(rest: string): Fault {
  if (/^["'`]/.test(rest))
    return { message: "has a quote that is not closed", hint: 'put each text between two " marks' };
  if (rest === "" || /^[{}]/.test(rest)) return unclosed;
  return { message: `has a stray ${rest[0]}`, hint: 'put each text between plain " marks' };
}

function isUnknownFunction(word: string): boolean {
  const name = /^[A-Za-z_]\w*/.exec(word)?.[0];
  return name !== undefined && !templateFunctions.has(name) && ![...keywords, "true", "false", "nil"].includes(name);
}

function unknownFunction(word: string, rest: string): Fault {
  if (/^hub\s*-?\}/.test(rest)) return unclosed;
  const hint =
    didYouMean(word, templateFunctions) ??
    "if it is text, put it in quotes; a value such as .ManagedClusterName needs its dot";
  return { message: `calls ${word}, which is no function`, hint };
}

/** Each command with its operands, at any depth. What a pipe hands on is its last, as an empty pipeline. */
export function commandsIn(pipeline: Pipeline): Operand[][] {
  return pipeline.flatMap((command, index) => {
    const isPrefix = (operand: Operand): boolean => [...keywords, ":=", "="].includes(operand as string);
    const own = command.slice(command.findLastIndex(isPrefix) + 1);
    const inner = command.flatMap((operand) => (typeof operand === "string" ? [] : commandsIn(operand)));
    return [index > 0 ? [...own, []] : own, ...inner];
  });
}

/** How many more blocks these open than they end. */
export function openBlocks(actions: readonly Pipeline[]): number {
  const firsts = actions.map((pipeline) => pipeline[0]?.[0]);
  const opened = firsts.filter((word) => ["if", "range", "with", "define", "block"].includes(word as string));
  return opened.length - firsts.filter((word) => word === "end").length;
}

export function literalOf(operand: Operand | undefined): string | undefined {
  return typeof operand === "string" ? /^["`]([^\\]*)["`]$/.exec(operand)?.[1] : undefined;
}
