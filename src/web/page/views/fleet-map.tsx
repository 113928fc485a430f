import type { VNode } from "preact";
import { groupBy } from "../../../base/collections.ts";
import { type Entry, type State, states } from "../clusters.ts";
import { clusterPath } from "../location.ts";
import { Icon, lookOf, StateLabel } from "../parts/state.tsx";
import { isTroubled, lookFor } from "../parts/trouble.tsx";

interface Props {
  readonly entries: readonly Entry[];
  readonly onChoose: (state: State) => void;
}

/** A cell for every cluster, in a labelled band for each phase. */
export function FleetMap({ entries, onChoose }: Props): VNode {
  const groups = groupBy(entries, ({ state }) => state);
  return (
    <div class="map">
      {states.map((state) => {
        const members = groups.get(state);
        return (
          members && (
            <div class="band" key={state}>
              <button type="button" class="band-name" onClick={() => onChoose(state)}>
                <StateLabel state={state} />
                <b>{members.length}</b>
              </button>
              <Cells state={state} members={members} size={sizeOf(state, members.length, entries.length)} />
            </div>
          )
        );
      })}
    </div>
  );
}

type Size = "named" | "marked" | "dense";

/** Trouble stays large for longest. */
function sizeOf(state: State, members: number, fleet: number): Size {
  if (fleet <= 40 || (state !== "ready" && members <= 6)) return "named";
  return members <= (isTroubled(state) || fleet <= 600 ? 600 : 120) ? "marked" : "dense";
}

interface CellsProps {
  readonly state: State;
  readonly members: readonly Entry[];
  readonly size: Size;
}

function Cells({ state, members, size }: CellsProps): VNode {
  const { tone } = lookOf(state);
  return (
    <div class={`cells ${size} ${tone}`} role="group" aria-label={`Clusters that are ${state}`} onKeyDown={moveFocus}>
      {members.map((entry, index) => {
        const { name, message, concern } = entry;
        const look = lookOf(lookFor(entry));
        return (
          <a
            key={name}
            class={concern && look.tone}
            href={clusterPath(name)}
            aria-label={name}
            title={message ? `${name}: ${message}` : name}
            tabIndex={index === 0 ? 0 : -1}
          >
            {size !== "dense" && <Icon shape={look.shape} />}
            {size === "named" && name}
          </a>
        );
      })}
    </div>
  );
}

/** A band is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent): void {
  const cell = event.target as HTMLElement;
  const cells = [...(cell.parentElement?.children ?? [])] as HTMLElement[];
  const at = cells.indexOf(cell);
  const across = cells.filter(({ offsetTop }) => offsetTop === cells[0]?.offsetTop).length;
  const moves: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - across,
    ArrowDown: at + across,
    Home: 0,
    End: cells.length - 1,
  };
  const next = cells[moves[event.key] ?? -1];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.focus();
}
