// A BMC on loopback that replays a Redfish tree, adding what a recording lacks: logins, sessions and $expand.
import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

// oxlint-disable-next-line typescript/no-explicit-any
export type RedfishTree = Record<string, any>;

export const login = { SLIPWAY_BMC_USERNAME: "operator", SLIPWAY_BMC_PASSWORD: "s3cret-Pa55" };

/** A self-signed certificate for 127.0.0.1, which is its own CA. */
export function makeCertificate(folder: string) {
  const keyFile = join(folder, "bmc.key");
  const file = join(folder, "bmc.pem");
  const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=bmc -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", keyFile, "-out", file], { stdio: "ignore" });
  const cert = readFileSync(file);
  return { file, keyFile, cert, key: readFileSync(keyFile), pin: new X509Certificate(cert).fingerprint256 };
}

export interface BmcOptions {
  /** It has no sessions to give, as when they are all in use. */
  basicOnly?: boolean;
  expand?: "fills" | "ignores" | "refuses";
  /** Milliseconds before each answer. */
  delay?: number;
  /** Return true to have answered. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => unknown;
}

export async function startBmc(
  tree: RedfishTree,
  { key, cert }: { key: Buffer; cert: Buffer },
  options: BmcOptions = {},
) {
  const requests: { method?: string; path: string; hasLogin: boolean }[] = [];
  const sessions = new Set<string>();
  const basic = `Basic ${btoa(`${login.SLIPWAY_BMC_USERNAME}:${login.SLIPWAY_BMC_PASSWORD}`)}`;
  const at = (path = "") => tree[decodeURIComponent(path).replace(/\/$/, "")];

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const { method, headers, url = "" } = request;
    const token = String(headers["x-auth-token"]);
    requests.push({
      method,
      path: url,
      hasLogin: method === "POST" || !!headers.authorization || !!headers["x-auth-token"],
    });
    const send = (status: number, body: object = {}, extra = {}) =>
      response.writeHead(status, extra).end(JSON.stringify(body));
    if (options.delay) await sleep(options.delay);
    if (options.intercept?.(request, response)) return;
    const [path = "", query] = url.split("?$expand=");
    if (method === "POST") {
      const { UserName, Password } = JSON.parse(await text(request));
      if (options.basicOnly) return void send(503);
      if (`Basic ${btoa(`${UserName}:${Password}`)}` !== basic) return void send(401);
      const id = `token-${requests.length}`;
      sessions.add(id);
      return void send(201, {}, { "x-auth-token": id, location: `${path}/${id}` });
    }
    if (at(path) !== tree["/redfish/v1"] && !sessions.has(token) && headers.authorization !== basic)
      return void send(401);
    if (method === "DELETE") return void send(path.endsWith(token) && sessions.delete(token) ? 200 : 404);
    const body = at(path);
    if (!body || body.error) return void send(404, body);
    if (query && options.expand === "refuses") return void send(400);
    const filled =
      query && options.expand !== "ignores" && body.Members?.map((link: RedfishTree) => at(link["@odata.id"]) ?? link);
    send(200, filled ? { ...body, Members: filled } : body);
  }

  const server = createServer({ key, cert }, (request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address, requests, sessions, stop };
}

export function macOf(server: number, nic = 0) {
  return `52:54:00:${[server >> 8, server & 255, nic].map((byte) => byte.toString(16).padStart(2, "0")).join(":")}`;
}

/** A small server with two NICs, of which the second has a link. `system` is laid over its System. */
export function smallServer(number: number, system: object = {}): RedfishTree {
  const link = (path: string) => ({ "@odata.id": `/redfish/v1/${path}` });
  const collection = (path: string, members: object[]) => [
    [`/redfish/v1/${path}`, { Members: members.map((_, index) => link(`${path}/${index + 1}`)) }],
    ...members.map((member, index) => [
      `/redfish/v1/${path}/${index + 1}`,
      { ...link(`${path}/${index + 1}`), Id: String(index + 1), ...member },
    ]),
  ];
  const parts = {
    EthernetInterfaces: [0, 1].map((nic) => ({
      MACAddress: macOf(number, nic),
      LinkStatus: nic ? "LinkUp" : "LinkDown",
    })),
    Processors: [{ ProcessorType: "CPU", TotalCores: 16, InstructionSet: "x86-64" }],
    SimpleStorage: [{ Devices: [{ CapacityBytes: 960e9 }] }],
    VirtualMedia: [{ MediaTypes: ["CD"] }],
  };
  const root = {
    RedfishVersion: "1.15.0",
    Systems: link("Systems"),
    Links: { Sessions: link("SessionService/Sessions") },
  };
  return Object.fromEntries([
    ["/redfish/v1", root],
    ...collection("Systems", [
      {
        Manufacturer: "Example",
        Model: "E1",
        SerialNumber: `SRV${number}`,
        PowerState: "On",
        MemorySummary: { TotalSystemMemoryGiB: 64 },
        Boot: {},
        Actions: { "#ComputerSystem.Reset": {} },
        ...Object.fromEntries(Object.keys(parts).map((name) => [name, link(`Systems/1/${name}`)])),
        ...system,
      },
    ]),
    ...Object.entries(parts).flatMap(([name, members]) => collection(`Systems/1/${name}`, members)),
  ]);
}
