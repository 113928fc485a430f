// The URL holds all of the page's state, so that any view can be bookmarked or sent to someone.
import { useLayoutEffect, useState } from "preact/hooks";
import { keepScroll, scrollOnceDrawn } from "./scroll.ts";

const listeners = new Set<() => void>();
/** The last change was a keystroke in a search, so the next one is no further step for Back. */
let isTyping = false;

function announce(): void {
  for (const listener of listeners) listener();
}

function go(url: URL | string): void {
  keepScroll();
  history.pushState(null, "", url);
}

addEventListener("popstate", () => {
  isTyping = false;
  announce();
});

// One listener serves every link, of which a fleet has thousands.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.button !== 0);
  if (!isPlain || !link?.getAttribute("href")?.startsWith("/")) return;
  event.preventDefault();
  if (link.href !== location.href) go(link.href);
  isTyping = false;
  scrollOnceDrawn(0);
  scrollTo(0, 0);
  announce();
});

export function useLocation(): { readonly path: string; readonly query: URLSearchParams } {
  const [, setHref] = useState(location.href);
  useLayoutEffect(() => {
    const update = (): void => setHref(location.href);
    listeners.add(update);
    return () => void listeners.delete(update);
  }, []);
  return { path: location.pathname.replace(/(.)\/$/, "$1"), query: new URLSearchParams(location.search) };
}

/** An empty value removes its key. Any change goes back to the first page of a table. */
export function setQuery(changes: Readonly<Record<string, string>>, { isKeystroke = false } = {}): void {
  const url = new URL(location.href);
  for (const [key, value] of Object.entries({ page: "", ...changes })) {
    if (value === "") url.searchParams.delete(key);
    else url.searchParams.set(key, value);
  }
  if (url.href === location.href) return;
  if (isKeystroke && isTyping) history.replaceState(history.state, "", url);
  else go(url);
  isTyping = isKeystroke;
  announce();
}

export function clusterPath(name: string): string {
  return `/clusters/${encodeURIComponent(name)}`;
}

export function pathWith(path: string, query: Readonly<Record<string, string>>): string {
  return `${path}?${new URLSearchParams(query)}`;
}
