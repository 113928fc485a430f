// Back, Forward and a reload return to where the reader was. A browser tries that before a view has its data, and fails.

const restAfter = 150;
let wanted: number | undefined = kept();
let resting: ReturnType<typeof setTimeout> | undefined;

function kept(): number {
  return (history.state as { scroll?: number } | null)?.scroll ?? 0;
}

history.scrollRestoration = "manual";
addEventListener("popstate", () => scrollOnceDrawn(kept()));
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(keepScroll, restAfter);
});

/** Notes the position in the history's current entry. */
export function keepScroll(): void {
  if (wanted === undefined) history.replaceState({ scroll: scrollY }, "");
}

export function scrollOnceDrawn(position: number): void {
  wanted = position;
}

/** For a view that has just drawn its data. */
export function settleScroll(): void {
  if (wanted === undefined || document.querySelector("[aria-busy=true]")) return;
  scrollTo(0, wanted);
  wanted = undefined;
}
