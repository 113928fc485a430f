import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Overview } from "../api.ts";
import { useLive } from "./live.ts";
import { useLocation } from "./location.ts";
import { Banners, Masthead } from "./masthead.tsx";
import { Empty, Heading } from "./parts/layout.tsx";
import { ClusterPage } from "./views/cluster.tsx";
import { FindingsPage } from "./views/findings.tsx";
import { FleetPage } from "./views/fleet.tsx";
import { HostsPage } from "./views/hosts.tsx";
import { HubPage } from "./views/hub.tsx";
import { RolloutsPage } from "./views/rollouts.tsx";

const sections = [
  { path: "/", title: "Fleet", Page: FleetPage },
  { path: "/rollouts", title: "Rollouts", Page: RolloutsPage },
  { path: "/hosts", title: "Hosts", Page: HostsPage },
  { path: "/hub", title: "Hub", Page: HubPage },
  { path: "/findings", title: "Findings", Page: FindingsPage },
] as const;

function NoSuchPage(): VNode {
  return (
    <>
      <Heading title="No such page" />
      <Empty>
        There is nothing at this address. <a href="/">See the fleet.</a>
      </Empty>
    </>
  );
}

export function App(): VNode {
  const { path } = useLocation();
  const overview = useLive<Overview>("overview");
  const Page = sections.find((candidate) => candidate.path === path)?.Page ?? NoSuchPage;
  const cluster = /^\/clusters\/([^/]+)$/.exec(path)?.[1];
  const { errors = 0, warnings = 0 } = overview.data ?? {};

  // After a link is followed, the keyboard and a screen reader go on from the new content.
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  useEffect(() => {
    if (shown.current !== path) main.current?.focus({ preventScroll: true });
    shown.current = path;
  }, [path]);

  return (
    <>
      <Masthead overview={overview}>
        {sections.map(({ path: target, title }) => (
          <a
            key={target}
            href={target}
            aria-current={target === (cluster === undefined ? path : "/") ? "page" : undefined}
          >
            {title}
            {title === "Findings" && errors + warnings > 0 && (
              <span class={`badge ${errors > 0 ? "danger" : ""}`}>{errors + warnings}</span>
            )}
          </a>
        ))}
      </Masthead>
      <main id="main" ref={main} tabIndex={-1}>
        <Banners overview={overview} />
        {cluster === undefined ? <Page /> : <ClusterPage key={cluster} encodedName={cluster} />}
      </main>
    </>
  );
}
