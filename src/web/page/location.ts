// The URL holds all of the page's state, so that any view can be bookmarked or sent to someone.
import { useLayoutEffect, useState } from "preact/hooks";

const listeners = new Set<() => void>();

function announce(): void {
  for (const listener of listeners) listener();
}

addEventListener("popstate", announce);

// One listener serves every link, of which a fleet has thousands.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.button !== 0);
  if (!isPlain || !link?.getAttribute("href")?.startsWith("/")) return;
  event.preventDefault();
  if (link.pathname !== location.pathname) scrollTo(0, 0);
  history.pushState(null, "", link.href);
  announce();
});

export function useLocation(): { readonly path: string; readonly query: URLSearchParams } {
  const [, setHref] = useState(location.href);
  useLayoutEffect(() => {
    const update = (): void => setHref(location.href);
    listeners.add(update);
    return () => void listeners.delete(update);
  }, []);
  return { path: location.pathname, query: new URLSearchParams(location.search) };
}

/** An empty value removes its key. Any change goes back to the first page of a table. */
export function setQuery(changes: Readonly<Record<string, string>>): void {
  const url = new URL(location.href);
  for (const [key, value] of Object.entries({ page: "", ...changes })) {
    if (value === "") url.searchParams.delete(key);
    else url.searchParams.set(key, value);
  }
  history.replaceState(null, "", url);
  announce();
}

export function clusterPath(name: string): string {
  return `/clusters/${encodeURIComponent(name)}`;
}
