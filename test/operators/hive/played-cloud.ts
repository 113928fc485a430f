// The few calls of EC2 and STS that Hive makes, for one cluster with one instance.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Rig } from "../rig/rig.ts";

export const zones = ["us-east-1a", "us-east-1b", "us-east-1c"];

const element = (name: string, ...content: string[]) => `<${name}>${content.join("")}</${name}>`;
const items = (name: string, contents: string[]) => element(name, ...contents.map((item) => element("item", item)));

/** Gives its address. A subnet's ID ends in the letter of its zone. */
export async function playCloud(rig: Rig) {
  let state = "running";
  const power = (next: string) => () => {
    state = next;
    return "";
  };
  const instance = () => element("instanceId", "i-1") + element("instanceState", element("name", state));
  const subnet = (id: string) => element("subnetId", id) + element("availabilityZone", `us-east-1${id.at(-1)}`);
  const answers: Record<string, (asked: URLSearchParams) => string> = {
    DescribeAvailabilityZones: () =>
      items(
        "availabilityZoneInfo",
        zones.map((zone) => element("zoneName", zone)),
      ),
    DescribeSubnets: (asked) =>
      items(
        "subnetSet",
        [...asked].flatMap(([key, id]) => (key.startsWith("SubnetId.") ? subnet(id) : [])),
      ),
    DescribeInstances: () => items("reservationSet", [items("instancesSet", [instance()])]),
    StopInstances: power("stopped"),
    StartInstances: power("running"),
    GetCallerIdentity: () => element("GetCallerIdentityResult", element("Account", "1")),
  };
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const asked = new URLSearchParams(body);
      const action = asked.get("Action") ?? "";
      if (!answers[action]) rig.log(`the cloud was asked to ${action}`);
      response.writeHead(answers[action] ? 200 : 400).end(element(`${action}Response`, answers[action]?.(asked) ?? ""));
    });
  });
  rig.signal.addEventListener("abort", () => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
