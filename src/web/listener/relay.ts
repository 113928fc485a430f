import { setTimeout as sleep } from "node:timers/promises";
import type { ClusterBrief, FleetPageData } from "../api.ts";
import type { Answer } from "./messages.ts";
import { Reply } from "./reply.ts";

/** However many people look, a view is asked for no more often than this. */
const reusedFor = 400;
/** How long an answer is waited for before the last one is given. */
const patience = 300;
/** No reading takes this long, so an older answer would only hide that something is wrong. */
const keptFor = 120_000;

/** Fetches views from the thread that makes them, and stands in for it while it is busy. */
export class Relay {
  private readonly latest = new Map<string, { readonly reply: Reply; readonly at: number }>();
  private readonly asked = new Map<string, { readonly reply: Promise<Reply>; readonly give: (reply: Reply) => void }>();

  constructor(private readonly ask: (view: string) => void) {}

  async replyFor(view: string): Promise<Reply> {
    const recent = this.kept(view, reusedFor);
    if (recent) return recent;
    const fresh = this.request(view);
    return Promise.race([fresh, sleep(patience).then(() => this.kept(view, keptFor) ?? this.brief(view) ?? fresh)]);
  }

  take({ view, status, text }: Answer): void {
    const before = this.latest.get(view)?.reply;
    const reply = before?.text === text ? before : new Reply(text, status === 200 ? json : "text/plain", status);
    for (const name of this.latest.keys()) if (!this.kept(name, keptFor)) this.latest.delete(name);
    this.latest.set(view, { reply, at: performance.now() });
    this.asked.get(view)?.give(reply);
    this.asked.delete(view);
  }

  private kept(view: string, longest: number): Reply | undefined {
    const last = this.latest.get(view);
    return last && performance.now() - last.at <= longest ? last.reply : undefined;
  }

  private request(view: string): Promise<Reply> {
    const pending = this.asked.get(view);
    if (pending) return pending.reply;
    let give = (_reply: Reply): void => {};
    const reply = new Promise<Reply>((resolve) => {
      give = resolve;
    });
    this.asked.set(view, { reply, give });
    this.ask(view);
    return reply;
  }

  /** For a cluster that nobody has opened lately: its row of the fleet. */
  private brief(view: string): Reply | undefined {
    const fleet = this.kept("fleet", keptFor);
    if (!view.startsWith("clusters/") || fleet?.status !== 200) return undefined;
    const row = (JSON.parse(fleet.text) as FleetPageData).clusters.find(({ name }) => view === `clusters/${name}`);
    return row && new Reply(JSON.stringify({ ...row, isBrief: true } satisfies ClusterBrief), json);
  }
}

const json = "application/json";
