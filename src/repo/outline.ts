import { COLLECTION_STYLE, EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from "js-yaml";
import { InputError } from "../base/errors.ts";
import type { Key } from "../base/json.ts";
import type { SourceFile } from "../base/place.ts";
import { oncePer } from "../base/remember.ts";
import { eventsOf } from "./events.ts";

/** Where a node is in the text. An empty value has no extent, and starts at -1. */
export interface Outline {
  readonly kind: "plain" | "quoted" | "block" | "flow" | "collection";
  readonly start: number;
  /** Of a scalar, its closing quote included. */
  readonly end: number;
  readonly text?: string;
  /** Aliases elsewhere may share it. */
  readonly anchored: boolean;
  readonly children?: ReadonlyMap<Key, Child>;
}

export interface Child {
  readonly key?: Outline;
  readonly value: Outline;
}

/** The outline of each document, with aliases and merges resolved; none for a file that is not YAML. */
export const outlineOf = oncePer((file: SourceFile): readonly Outline[] => {
  try {
    return readOutlines(file);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
});

const nothing: Outline = { kind: "plain", start: -1, end: -1, anchored: false };

function readOutlines(file: SourceFile): Outline[] {
  const events = eventsOf(file);
  const anchors = new Map<string, Outline>();
  let next = 0;
  const nodesUntilClose = (): Outline[] => {
    const nodes: Outline[] = [];
    for (let event = events[next++]; event && event.type !== EVENT_ID.POP; event = events[next++]) {
      if (event.type === EVENT_ID.DOCUMENT) {
        nodes.push(nodesUntilClose()[0] ?? nothing);
        continue;
      }
      const anchor = file.text.slice(event.anchorStart, event.anchorEnd);
      let node: Outline;
      if (event.type === EVENT_ID.ALIAS) node = anchors.get(anchor) ?? nothing;
      else if (event.type === EVENT_ID.SCALAR) node = scalarOutline(file.text, event);
      else {
        const inner = nodesUntilClose();
        const children =
          event.type === EVENT_ID.MAPPING ? pairUp(inner) : new Map(inner.map((value, index) => [index, { value }]));
        const kind = event.style === COLLECTION_STYLE.FLOW ? "flow" : "collection";
        node = { kind, start: event.start, end: event.start, anchored: anchor !== "", children };
      }
      if (anchor !== "") anchors.set(anchor, node);
      nodes.push(node);
    }
    return nodes;
  };
  return nodesUntilClose();
}

function scalarOutline(source: string, event: ScalarEvent): Outline {
  const { valueStart: start, valueEnd: end, style } = event;
  const common = { text: getScalarValue(source, event), anchored: event.anchorStart >= 0 };
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
    return { kind: "quoted", start: start - 1, end: end + 1, ...common };
  }
  return { kind: style === SCALAR_STYLE.PLAIN ? "plain" : "block", start, end, ...common };
}

function pairUp(nodes: readonly Outline[]): Map<Key, Child> {
  const children = new Map<Key, Child>();
  for (let index = 0; index < nodes.length; index += 2) {
    const key = nodes[index] ?? nothing;
    const value = nodes[index + 1] ?? nothing;
    if (key.text === "<<" && key.kind === "plain") mergeInto(children, value);
    else children.set(key.text ?? "", { key, value });
  }
  return children;
}

function mergeInto(children: Map<Key, Child>, source: Outline): void {
  for (const [name, child] of source.children ?? []) {
    if (typeof name === "number") mergeInto(children, child.value);
    else if (!children.has(name)) children.set(name, child);
  }
}
