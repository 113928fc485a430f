import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useKeptFocus } from "../focus.ts";
import { useLive } from "../live.ts";
import { clusterPath, useLocation } from "../location.ts";
import { settleScroll } from "../scroll.ts";
import { sentence } from "../text.ts";
import { type AnyState, lookOf, Mark, Since } from "./state.tsx";

interface Parent {
  readonly children?: ComponentChildren;
}

interface Titled extends Parent {
  readonly title: string;
}

interface LoadedProps<T> {
  readonly view: string;
  /** Between two looks, for a view that costs the server much. */
  readonly pause?: number;
  /** The heading above a refusal, for a view that is a whole page. */
  readonly title?: string;
  readonly draw: (data: T) => VNode;
}

/** Draws one of the server's views, and again whenever it or the URL changes. */
export function Loaded<T>({ view, pause, title, draw }: LoadedProps<T>): VNode {
  const { data, refusal } = useLive<T>(view, pause);
  useLocation();
  useKeptFocus();
  useLayoutEffect(settleScroll);
  if (data) return draw(data);
  if (refusal === undefined) return <Loading />;
  return (
    <>
      {title && <Heading title={title} />}
      <Empty>{refusal}</Empty>
    </>
  );
}

export function Loading(): VNode {
  return (
    <p class="empty" aria-busy="true">
      Loading…
    </p>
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

interface CardProps extends Titled {
  readonly aside?: ComponentChildren;
  readonly tone?: "danger";
}

export function Card({ title, aside, tone, children }: CardProps): VNode {
  return (
    <section class={tone ? `card toned ${tone}` : "card"} tabIndex={-1}>
      <div class="card-head">
        <h2>{title}</h2>
        {aside && <div class="aside">{aside}</div>}
      </div>
      {children}
    </section>
  );
}

interface NoticeProps extends Titled {
  readonly state: AnyState;
  readonly since?: string | null;
}

export function Notice({ state, title, since, children }: NoticeProps): VNode {
  return (
    <div class={`notice ${lookOf(state).tone}`}>
      <Mark state={state} />
      <div>
        <b>{title}</b>
        {since && (
          <span class="dim">
            , for <Since time={since} />
          </span>
        )}
        <div>{children}</div>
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

/** A message as a sentence, with what it puts in backticks, and the commands that it quotes, set as code. */
export function Prose({ text }: { readonly text: string }): VNode {
  return (
    <>
      {sentence(text)
        .split(/`([^`]+)`|(?<=")((?:slipway|oc|kubectl|git) [^"]+)(?=")/)
        .map((part, index) => part && (index % 3 === 0 ? part : <code>{part}</code>))}
    </>
  );
}
