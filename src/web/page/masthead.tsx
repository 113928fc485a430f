import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatDuration } from "../../base/duration.ts";
import type { Overview } from "../api.ts";
import type { Fetched } from "./live.ts";
import { Notice, Prose } from "./parts/layout.tsx";
import { Icon, Since, StateLabel } from "./parts/state.tsx";

interface Props {
  readonly overview: Fetched<Overview>;
}

const connections = { none: "No hub", connecting: "Connecting", live: "Live", lost: "Hub lost" };

export function Masthead({ overview, children }: Props & { readonly children: ComponentChildren }): VNode {
  const { data, silentSince, isLoggedOut } = overview;
  return (
    <header class="masthead">
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <a class="brand" href="/">
        <img src="/icon.svg" alt="" width={28} height={28} />
        Slipway
      </a>
      <nav aria-label="Views">{children}</nav>
      {data && (
        <p class="context" title={data.connection.server}>
          <span>
            Repository <b>{data.repository}</b>
            {data.commit && <code> {data.commit.slice(0, 7)}</code>}
            {data.isReading ? ", reading again…" : data.isEdited && ", edited"}
          </span>
          {data.hub && (
            <span>
              Hub <b>{data.hub}</b>
            </span>
          )}
          <span role="status">
            {silentSince ? (
              <StateLabel state="lost" text={isLoggedOut ? "Logged out" : "Disconnected"} />
            ) : (
              <StateLabel state={data.connection.state} text={connections[data.connection.state]} />
            )}
          </span>
        </p>
      )}
      <ThemeSwitch />
    </header>
  );
}

/** Whatever makes the page less than the whole, current truth. */
export function Banners({ overview: { data, silentSince, isLoggedOut } }: Props): VNode {
  if (silentSince && isLoggedOut)
    return (
      <Notice state="lost" title="Your login has expired">
        What you see is <Since time={silentSince} /> old.{" "}
        <button type="button" class="link" onClick={() => location.reload()}>
          Log in again
        </button>
      </Notice>
    );
  if (silentSince)
    return (
      <Notice state="lost" title="slipway serve is not answering">
        What you see is <Since time={silentSince} /> old. The page carries on by itself when it is back.
      </Notice>
    );
  const { state, problem = "", age = 0 } = data?.connection ?? {};
  return (
    <>
      {state === "lost" && (
        <Notice state="lost" title={`The hub is lost: its data is ${formatDuration(age)} old`}>
          <Prose text={problem} /> Slipway keeps trying.
        </Notice>
      )}
      {state === "none" && (
        <Notice state="none" title="Showing the repository alone">
          <Prose text={problem} />
        </Notice>
      )}
      {data?.unfetched && (
        <Notice state="lost" title="The repository cannot be fetched, so it may have newer commits">
          <Prose text={data.unfetched} />
        </Notice>
      )}
      {data?.unreadable && (
        <Notice state="lost" title="The repository cannot be read, so its last reading is shown">
          <Prose text={data.unreadable} />
        </Notice>
      )}
    </>
  );
}

/** Follows the system until it is used. */
function ThemeSwitch(): VNode {
  const [chosen, setChosen] = useState(() => stored(() => localStorage.getItem("theme")));
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const toggle = (): void => {
    const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const next = isDark ? "light" : "dark";
    stored(() => localStorage.setItem("theme", next));
    setChosen(next);
  };
  const label = "Switch between light and dark";
  return (
    <button type="button" class="theme" onClick={toggle} aria-label={label} title={label}>
      <Icon shape="half" />
    </button>
  );
}

/** A browser that blocks storage throws at any use of it. */
function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
