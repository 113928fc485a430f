// How a need for attention, its next step and a pending harm look, wherever they show.
import type { VNode } from "preact";
import type { Status } from "../../../reports/status.ts";
import type { PendingHarm } from "../../api.ts";
import type { Concern, Entry, State } from "../clusters.ts";
import { Notice, Prose } from "./layout.tsx";
import { type AnyState, lookOf, StateLabel } from "./state.tsx";

type Standing = Pick<Entry, "state" | "concern" | "harm">;

const concernLooks: Readonly<Record<Concern, AnyState>> = {
  "failed-canary": "failed",
  "host-error": "failed",
  "failing-upgrade": "failed",
  failed: "failed",
  held: "warning",
  blocked: "blocked",
  "pending-harm": "warning",
  degraded: "degraded",
  stuck: "warning",
  abandoned: "abandoned",
  invalid: "invalid",
};

export function ConcernLabel({ concern }: { readonly concern: Concern }): VNode {
  return <StateLabel state={concernLooks[concern]} text={concern.replace("-", " ")} />;
}

/** A phase that looks well takes the look of what is wrong. */
export function lookFor({ state, concern, harm }: Standing): AnyState {
  if (!concern || isTroubled(state)) return state;
  if (concern === "pending-harm" && harm?.harm === "destroys") return "failed";
  return concern === "invalid" ? "warning" : concernLooks[concern];
}

export function isTroubled(state: State): boolean {
  return ["danger", "warning"].includes(lookOf(state).tone);
}

export function PhaseLabel({ entry }: { readonly entry: Standing }): VNode {
  return <StateLabel state={lookFor(entry)} text={entry.state} />;
}

export function NextStep({ status }: { readonly status?: Status }): VNode {
  if (!status?.next) return <></>;
  return (
    <p class="next">
      <b>Next:</b> <Prose text={status.next} />
    </p>
  );
}

/** The inventories and elements among these that need attention, each with its cause and what to do. */
export function Troubles({ statuses }: { readonly statuses: readonly Status[] }): VNode {
  return (
    <>
      {statuses.map((status) => {
        const { kind, name, phase, attention, message } = status;
        return (
          attention && (
            <Notice
              key={`${kind}/${name}`}
              state={lookFor({ state: phase, concern: attention.reason })}
              title={`${kind}/${name} needs attention`}
              since={attention.since}
            >
              <p>
                <Prose text={message} />
              </p>
              <NextStep status={status} />
            </Notice>
          )
        );
      })}
    </>
  );
}

export const standings: Readonly<Record<PendingHarm["standing"], string>> = {
  due: "at the next apply",
  begun: "under way",
  held: "held back for now",
  refused: "refused",
};

export function HarmTag({ harm }: Pick<PendingHarm, "harm">): VNode {
  return <span class={`tag whole ${harm === "destroys" ? "danger" : "warning"}`}>{harm.replace("-", " ")}</span>;
}
