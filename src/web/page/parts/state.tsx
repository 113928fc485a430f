// Every state has a shape and a word as well as a colour.
import type { VNode } from "preact";
import { formatDuration } from "../../../base/duration.ts";
import type { ComplianceState } from "../../../compile/day2/compliance.ts";
import type { HostState } from "../../../hosts/list.ts";
import type { RolloutProgress } from "../../../rollouts/admit.ts";
import type { Member } from "../../../rollouts/member.ts";
import type { Connection } from "../../api.ts";
import type { State } from "../clusters.ts";
import { useNow } from "../live.ts";

const shapes = {
  tick: "M3.5 8.5l3 3 6-7",
  cross: "M4 4l8 8M12 4l-8 8",
  bang: "M8 3v6.2M8 12.8v.1",
  bar: "M3.5 8h9",
  up: "M8 13V3.5M4 7.5l4-4 4 4",
  down: "M8 3v9.5M4 8.5l4 4 4-4",
  forward: "M3.5 4l4 4-4 4M8.5 4l4 4-4 4",
  hourglass: "M4.5 3h7L4.5 13h7z",
  pause: "M5.5 4v8M10.5 4v8",
  query: "M5.5 5.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M8 12.8v.1",
  dot: "M8 6.8a1.2 1.2 0 1 0 .01 0",
  half: "M8 2a6 6 0 1 0 .01 0v12M10 3.5v9M12 5v6",
  out: "M5 11l7-7M6.5 4H12v5.5",
};
type Shape = keyof typeof shapes;
type Tone = "danger" | "warning" | "info" | "purple" | "success" | "neutral";

export type AnyState =
  | State
  | HostState
  | Member["state"]
  | RolloutProgress["state"]
  | ComplianceState
  | Connection["state"]
  | "passed"
  | "warning"
  | "ahead";

const groups: readonly (readonly [Tone, Shape, readonly AnyState[]])[] = [
  ["danger", "cross", ["failed", "invalid", "error", "NonCompliant"]],
  ["danger", "bar", ["blocked", "stopped"]],
  ["warning", "bang", ["degraded", "warning", "needs-boot", "lost"]],
  ["warning", "query", ["abandoned"]],
  ["purple", "down", ["destroying", "retiring"]],
  ["purple", "up", ["upgrading"]],
  ["purple", "hourglass", ["soaking", "reserved"]],
  ["info", "forward", ["building", "running", "booting", "installing", "connecting"]],
  ["info", "tick", ["bound", "installed"]],
  ["success", "tick", ["ready", "done", "complete", "passed", "Compliant"]],
  ["success", "dot", ["free", "live"]],
  ["neutral", "hourglass", ["pending", "waiting", "Pending", "not-applied"]],
  ["neutral", "pause", ["paused", "skipped", "hibernating"]],
  ["neutral", "bar", ["gone", "retired"]],
  ["neutral", "query", ["unknown", "Unknown"]],
];
const looks = new Map(groups.flatMap(([tone, shape, states]) => states.map((state) => [state, { tone, shape }])));

export function lookOf(state: AnyState): { readonly tone: Tone; readonly shape: Shape } {
  return looks.get(state) ?? { tone: "neutral", shape: "dot" };
}

export function Icon({ shape }: { readonly shape: Shape }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={shapes[shape]} />
    </svg>
  );
}

export function Mark({ state }: { readonly state: AnyState }): VNode {
  const { tone, shape } = lookOf(state);
  return (
    <span class={`mark ${tone}`}>
      <Icon shape={shape} />
    </span>
  );
}

export function StateLabel({ state, text }: { readonly state: AnyState; readonly text?: string }): VNode {
  return (
    <span class="state">
      <Mark state={state} />
      {text ?? state}
    </span>
  );
}

export function Since({ time }: { readonly time: string | number }): VNode {
  const date = new Date(time);
  return <span title={date.toLocaleString()}>{formatDuration(useNow() - date.getTime())}</span>;
}

/** In UTC, as the hub and the commands give it. */
export function Time({ time }: { readonly time: string }): VNode {
  return (
    <time class="whole" dateTime={time} title={new Date(time).toLocaleString()}>
      {time.replace(/T([\d:]+)(\.\d+)?Z$/, " $1Z")}
    </time>
  );
}

/** Shares of a whole, as a bar and in words. */
export function Shares({ parts }: { readonly parts: readonly (readonly [AnyState, number])[] }): VNode {
  const shown = parts.filter(([, amount]) => amount > 0);
  return (
    <>
      <div class="meter" aria-hidden="true">
        {shown.map(([state, amount]) => (
          <span key={state} class={lookOf(state).tone} style={{ flexGrow: amount }} />
        ))}
      </div>
      <ul class="legend">
        {shown.map(([state, amount]) => (
          <li key={state}>
            <StateLabel state={state} text={`${amount} ${state}`} />
          </li>
        ))}
      </ul>
    </>
  );
}
