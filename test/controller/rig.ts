// A private Git repository served over HTTP, and controller processes that follow it.
import { spawn } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect, vi } from "vitest";
import { startSlipway } from "../support/cli.ts";
import { commit, type Files, folderWith } from "../support/files.ts";

export const gitPassword = "git-password-for-tests";
export const webhookSecret = "webhook-secret-for-tests";
export const patiently = { timeout: 90_000, interval: 100 };

export async function serveRepository(files: Files) {
  const directory = folderWith();
  commit(directory, files);
  const state = { down: false, refused: 0 };
  const server = createServer((request, response) => {
    if (state.down) state.refused += 1;
    if (state.down) return void response.writeHead(503).end();
    if (request.headers.authorization !== `Basic ${btoa(`git:${gitPassword}`)}`) {
      return void response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
    }
    const { pathname, search } = new URL(request.url ?? "", "http://127.0.0.1");
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: `${directory}/.git`,
      GIT_HTTP_EXPORT_ALL: "1",
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    };
    const backend = spawn("git", ["http-backend"], { env });
    request.pipe(backend.stdin.on("error", () => {}));
    void buffer(backend.stdout).then((reply) => {
      const split = reply.indexOf("\r\n\r\n");
      const type = /content-type: (.*)/i.exec(reply.subarray(0, split).toString())?.[1] ?? "text/plain";
      response.writeHead(200, { "content-type": type }).end(reply.subarray(split + 4));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    directory,
    state,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    push: (changes: Files) => commit(directory, changes),
    stop: () => server.close().closeAllConnections(),
  };
}

export async function startController(url: string, kubeconfig: string, ...flags: string[]) {
  const env = {
    SLIPWAY_GIT_PASSWORD: gitPassword,
    SLIPWAY_WEBHOOK_SECRET: webhookSecret,
    TMPDIR: folderWith(),
    no_proxy: "*",
  };
  const running = startSlipway(["controller", "--repo", url, "--kubeconfig", kubeconfig, "--port=0", ...flags], {
    env,
  });
  const logs = () =>
    running.output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const logged = (text: string) => logs().filter(({ message }) => message.includes(text));
  await vi.waitFor(() => expect(logged("listening"), running.output.stderr).toHaveLength(1), patiently);
  const address = `http://127.0.0.1:${logged("listening")[0].port}`;
  const webhook = async (headers: Record<string, string>, body = "{}") =>
    (await fetch(`${address}/webhook`, { method: "POST", headers, body })).status;
  return {
    ...running,
    logs,
    logged,
    address,
    webhook,
    notify: () => webhook({ "x-hub-signature-256": signatureOf("{}") }),
    metrics: async () => (await fetch(`${address}/metrics`)).text(),
    async end(signal: NodeJS.Signals = "SIGKILL") {
      running.child.kill(signal);
      return running.finished;
    },
  };
}

export function signatureOf(body: string, secret = webhookSecret) {
  return `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
}
