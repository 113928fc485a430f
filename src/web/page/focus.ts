import { useLayoutEffect } from "preact/hooks";

/**
 * Keeps the focus through a drawing that moves or replaces its element, as when a cluster changes its rank or its
 * band. It goes to the same link in the same card, or else to that card.
 */
export function useKeptFocus(): void {
  const focused = document.activeElement;
  const card = focused?.closest<HTMLElement>(".card");
  useLayoutEffect(() => {
    if (!(focused instanceof HTMLElement) || focused === document.body || document.activeElement !== document.body)
      return;
    const href = focused.getAttribute("href");
    const within = card?.isConnected ? card : document.querySelector("main");
    const twin = href === null ? null : within?.querySelector<HTMLElement>(`a[href="${CSS.escape(href)}"]`);
    (focused.isConnected ? focused : (twin ?? within))?.focus({ preventScroll: true });
  });
}
