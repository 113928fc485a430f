// The page's HTTP server. It has a thread to itself, because reading a large repository holds the other for seconds.
import type { AddressInfo } from "node:net";
import { parentPort, workerData } from "node:worker_threads";
import { serve } from "@hono/node-server";
import type { Answer, Greeting, ListenerOptions } from "./messages.ts";
import { Relay } from "./relay.ts";
import { routes } from "./routes.ts";

const options = workerData as ListenerOptions;
const send = (message: Greeting | string): void => parentPort?.postMessage(message);

const relay = new Relay(send);
parentPort?.on("message", (answer: Answer) => relay.take(answer));

const { fetch } = routes(relay, options);
serve({ fetch, hostname: options.address, port: options.port }, ({ address, port }: AddressInfo) =>
  send({ address, port }),
).once("error", ({ code }: NodeJS.ErrnoException) => send({ errorCode: code }));
