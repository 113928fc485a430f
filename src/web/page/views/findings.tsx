import type { VNode } from "preact";
import { count } from "../../../base/words.ts";
import type { Excerpt, FindingsView } from "../../api.ts";
import { Empty, Heading, Loaded, Prose } from "../parts/layout.tsx";
import { lookOf, StateLabel } from "../parts/state.tsx";

export function FindingsPage(): VNode {
  const draw = (view: FindingsView): VNode => (
    <>
      <Heading title="Findings">
        <p class="dim">
          {count(view.total, "finding")} from <code>slipway check</code>
        </p>
      </Heading>
      {view.total === 0 ? (
        <Empty>No mistakes were found in the repository.</Empty>
      ) : (
        <div class="card">
          <FindingList view={view} />
        </div>
      )}
    </>
  );
  return <Loaded view="findings" title="Findings" draw={draw} />;
}

export function FindingList({ view: { findings, total } }: { readonly view: FindingsView }): VNode {
  return (
    <ul class="findings">
      {findings.map(({ severity, rule, message, excerpts, why, hint }) => (
        <li class={lookOf(severity).tone}>
          <p class="finding-head">
            <StateLabel state={severity} />
            <b>{message}</b>
            <span class="tag neutral">{rule}</span>
          </p>
          {excerpts.map((excerpt) => (
            <Source excerpt={excerpt} />
          ))}
          {hint && (
            <p>
              <Prose text={hint} />
            </p>
          )}
          {why && (
            <p class="dim">
              <Prose text={why} />
            </p>
          )}
        </li>
      ))}
      {total > findings.length && (
        <li class="dim">
          <code>slipway check</code> shows the other {total - findings.length}.
        </li>
      )}
    </ul>
  );
}

function Source({ excerpt: { file, line, text, from, to, message } }: { readonly excerpt: Excerpt }): VNode {
  return (
    <figure class="source">
      <figcaption>
        {file}:{line}
        {message && ` · ${message}`}
      </figcaption>
      {text.trim() && (
        <pre>
          <span class="line-number">{line}</span>
          {text.slice(0, from)}
          <mark>{text.slice(from, to)}</mark>
          {text.slice(Math.max(from, to))}
        </pre>
      )}
    </figure>
  );
}
