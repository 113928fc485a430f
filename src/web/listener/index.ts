import { once } from "node:events";
import { resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { UserError } from "../../base/errors.ts";
import { inUrl } from "./guard.ts";
import type { Answer, Greeting, ListenerOptions } from "./messages.ts";

export interface Listener {
  readonly url: string;
  /** Gives it these views unasked, to answer with while this thread is busy. */
  supply(views: readonly string[]): Promise<unknown>;
  stop(): Promise<unknown>;
}

/** Resolves once the listener's thread listens. */
export async function listen(options: ListenerOptions, answer: (view: string) => Promise<Answer>): Promise<Listener> {
  const thread = new Worker(resolve(options.assets, "../page-listener.mjs"), { workerData: options, execArgv: [] });
  const tell = async (view: string): Promise<void> => thread.postMessage(await answer(view));
  thread.on("message", (message: Greeting | string) => typeof message === "string" && void tell(message));
  const [greeting] = (await once(thread, "message")) as [Greeting];
  if (!("port" in greeting)) {
    await thread.terminate();
    const code = greeting.errorCode;
    const why = code === "EADDRINUSE" ? "it is in use; choose another --port" : `${code}; check --address and --port`;
    throw new UserError(`cannot listen on ${inUrl(options.address)}:${options.port}: ${why}`);
  }
  const host = ["0.0.0.0", "::"].includes(greeting.address) ? "localhost" : inUrl(greeting.address);
  return {
    url: `http://${host}:${greeting.port}/`,
    supply: (views) => Promise.all(views.map(tell)),
    stop: () => thread.terminate(),
  };
}
