// One Chromium for the whole test file, and pages in it at the two widths that must work.
import { afterAll, afterEach, beforeAll, expect, vi } from "vitest";
import { launchBrowser } from "./browser.ts";

export const patience = { timeout: 90_000, interval: 250 };
export const screens = { desktop: { width: 1440, height: 900 }, phone: { width: 390, height: 750 } };
type Screen = keyof typeof screens;

/** A new page costs more than most tests, so they all use these two. */
const pages = {};
const origins = new Set<string>();
const complaints: string[] = [];

/** Call it once. Any script error, breach of the Content-Security-Policy or request to elsewhere then fails its test. */
export function withChromium() {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
    for (const [screen, viewport] of Object.entries(screens)) {
      const page = await browser.newPage({ viewport });
      page.setDefaultTimeout(patience.timeout);
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (message) => /Policy|Trusted/.test(message.text()) && complaints.push(message.text()));
      page.on("request", (request) => origins.has(new URL(request.url()).origin) || complaints.push(request.url()));
      pages[screen] = page;
    }
  });
  afterAll(() => browser?.close());
  afterEach(() => expect(complaints.splice(0)).toEqual([]));
}

export async function open(url: string, screen: Screen = "desktop") {
  origins.add(new URL(url).origin);
  await pages[screen].goto(url);
  return pages[screen];
}

/** Opens it at both widths. Gives a function that does something in each, and then wants nothing cut off. */
export async function openBoth(url: string) {
  const both = await Promise.all([open(url, "desktop"), open(url, "phone")]);
  return (act: (page) => Promise<unknown>) =>
    Promise.all(
      both.map(async (page) => {
        await act(page);
        expect(await page.evaluate(cutOff), `${page.url()} at ${page.viewportSize().width} px`).toEqual([]);
      }),
    );
}

/** The page, and each of its tables, that would have to be scrolled sideways. */
const cutOff = `[document.documentElement, ...document.querySelectorAll(".scroller")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.ariaLabel ?? "the page")`;

export const rowOf = (page, name: string) =>
  page.getByRole("row").filter({ has: page.getByText(name, { exact: true }) });
export const cardOf = (page, title: string) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name: title, exact: true }) });
/** A row of one of the front page's lists. */
export const itemOf = (page, card: string, name: string) =>
  cardOf(page, card)
    .getByRole("listitem")
    .filter({ has: page.getByRole("link", { name, exact: true }) });
export const namesIn = (page) => page.locator("#clusters tbody td:first-child").allTextContents();

export async function shows(part, ...texts: (string | RegExp)[]) {
  await vi.waitFor(async () => {
    const shown = await part.first().innerText();
    for (const text of texts) expect(shown).toMatch(text);
  }, patience);
}

export async function isOnScreen(part) {
  const { y, height } = await part.boundingBox();
  return y >= -1 && y + height <= part.page().viewportSize().height;
}
