import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLive } from "../live.ts";
import { clusterPath } from "../location.ts";
import { sentence } from "../text.ts";
import { type AnyState, lookOf, Mark } from "./state.tsx";

interface Parent {
  readonly children?: ComponentChildren;
}

interface Titled extends Parent {
  readonly title: string;
}

/** Draws one of the server's views, and again whenever it changes. */
export function Loaded<T>({ view, draw }: { readonly view: string; readonly draw: (data: T) => VNode }): VNode {
  const { data, refusal } = useLive<T>(view);
  if (data) return draw(data);
  if (refusal === undefined) return <p class="empty">Loading…</p>;
  return (
    <>
      <Heading title="Nothing to show" />
      <Empty>{refusal}</Empty>
    </>
  );
}

export function Heading({ title, children }: Titled): VNode {
  useEffect(() => {
    document.title = `${title} · Slipway`;
  }, [title]);
  return (
    <div class="heading">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function Card({ title, aside, children }: Titled & { readonly aside?: ComponentChildren }): VNode {
  return (
    <section class="card">
      <div class="card-head">
        <h2>{title}</h2>
        {aside && <div class="aside">{aside}</div>}
      </div>
      {children}
    </section>
  );
}

export function Notice({ state, title, children }: Titled & { readonly state: AnyState }): VNode {
  return (
    <div class={`notice ${lookOf(state).tone}`}>
      <Mark state={state} />
      <div>
        <b>{title}</b>
        <p>{children}</p>
      </div>
    </div>
  );
}

export function Empty({ children }: Parent): VNode {
  return <p class="card empty">{children}</p>;
}

/** Named facts. Those without a value are left out. */
export function Facts({ facts }: { readonly facts: Readonly<Record<string, ComponentChildren>> }): VNode {
  const known = Object.entries(facts).filter(([, value]) => value || value === 0);
  return (
    <dl class="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ClusterLink({ name }: { readonly name: string }): VNode {
  return (
    <a class="name" href={clusterPath(name)}>
      {name}
    </a>
  );
}

/** A message as a sentence, with what it puts in backticks set as code. */
export function Prose({ text }: { readonly text: string }): VNode {
  return (
    <>
      {sentence(text)
        .split(/`([^`]+)`/)
        .map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}
    </>
  );
}
