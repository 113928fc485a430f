import type { VNode } from "preact";
import type { ShownHop } from "../../api.ts";
import { Card } from "../parts/layout.tsx";
import { StateLabel } from "../parts/state.tsx";
import { webAddress } from "../text.ts";

export function UpgradePath({ hops }: { readonly hops: readonly ShownHop[] }): VNode {
  return (
    <Card title="Upgrade path" aside={[hops[0]?.from, ...hops.map(({ to }) => to)].join(" → ")}>
      <ol class="entries">
        {hops.map((hop) => (
          <li key={hop.to}>
            <p class="entry-head">
              <b>{`${hop.from} → ${hop.to}`}</b>
              <Verdict hop={hop} />
            </p>
            {hop.risks.map(({ name, message, url, isAccepted }) => (
              <p key={name}>
                <span class={`tag ${isAccepted ? "neutral" : "danger"}`}>
                  {isAccepted ? "accepted" : "not accepted"}
                </span>
                <a href={webAddress(url)} target="_blank" rel="noreferrer">
                  <b>{name}</b>
                </a>
                : {message}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Verdict({ hop: { isInGraph, risks } }: { readonly hop: ShownHop }): VNode {
  if (isInGraph === undefined) return <span class="dim">not checked: the repository has no graph of its channel</span>;
  if (!isInGraph) return <StateLabel state="failed" text="not in the update graph" />;
  return risks.length > 0 ? (
    <StateLabel state="warning" text="has known risks" />
  ) : (
    <StateLabel state="passed" text="recommended" />
  );
}
