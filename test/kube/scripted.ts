// Loopback servers that answer as a test tells them to.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { type AddressInfo, connect as dial } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type ConnectOptions, connect } from "../../src/kube/connect.ts";
import { ConfigMap } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { folderWith } from "../support/files.ts";
import { writeKubeconfig } from "../support/kubeconfig.ts";

export const target = ref(ConfigMap, "a", "default");
export const found = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a", namespace: "default" } };

type Script = (response: http.ServerResponse, request: http.IncomingMessage, index: number) => unknown;

export function reply(response: http.ServerResponse, status = 200, body: object = found, headers = {}) {
  response.writeHead(status, headers).end(JSON.stringify(body));
}

/** It stops when the test ends. */
export async function serve(script: Script = (response) => reply(response), tls?: https.ServerOptions) {
  const requests: http.IncomingMessage[] = [];
  const handle: http.RequestListener = (request, response) =>
    void script(response, request, requests.push(request) - 1);
  const server = tls ? https.createServer(tls, handle) : http.createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `${tls ? "https" : "http"}://127.0.0.1:${port}`, requests, stop };
}

/** An HTTP proxy that leads every tunnel to one loopback port, whatever host it was asked for. */
export async function tunnelTo(port: number) {
  const proxy = await serve();
  const tunnels: http.IncomingMessage[] = [];
  proxy.server.on("connect", (request, socket) => {
    tunnels.push(request);
    const onward = dial(port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    onward
      .on("error", () => socket.destroy())
      .pipe(socket.on("error", () => onward.destroy()))
      .pipe(onward);
  });
  return { ...proxy, tunnels };
}

export async function open(options: ConnectOptions) {
  const api = await connect({ env: {}, ...options, patience: { backOff: 1, ...options.patience } });
  onTestFinished(() => api.close());
  return api;
}

export function clientOf(cluster: object, user?: object, options: ConnectOptions = {}) {
  return open({ kubeconfig: writeKubeconfig(folderWith(), cluster, user), ...options });
}

/** A self-signed certificate, which is therefore its own authority. */
export function certificateFor(name: string, alternative = `DNS:${name}`) {
  const folder = folderWith();
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "key"];
  const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=${alternative}`];
  execFileSync("openssl", ["req", "-x509", ...key, ...subject, "-out", "cert"], { cwd: folder, stdio: "ignore" });
  return { cert: readFileSync(join(folder, "cert"), "utf8"), key: readFileSync(join(folder, "key"), "utf8") };
}
