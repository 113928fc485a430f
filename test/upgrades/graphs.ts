// A made-up update graph from 4.16 to 4.20.
import { createHash } from "node:crypto";

export const digestOf = (version: string) => `sha256:${createHash("sha256").update(version).digest("hex")}`;
export const payloadOf = (version: string) => `quay.io/openshift-release-dev/ocp-release@${digestOf(version)}`;

export const risk = { name: "EtcdStalls", message: "etcd may stall.", url: "https://example.com/ETCD-1" };

const recommended = `4.16.9>4.17.9 4.17.9>4.18.5 4.18.5>4.18.9 4.18.5>4.19.3 4.18.5>4.19.7 4.18.9>4.19.7
  4.19.3>4.20.8 4.19.7>4.20.8 4.19.3>4.19.7`;

export function graphText(payload = payloadOf) {
  const pairs = recommended.split(/\s+/).map((edge) => edge.split(">"));
  const versions = [...new Set([...pairs.flat(), "4.20.9", "4.20.11"])];
  return JSON.stringify({
    nodes: versions.map((version) => ({ version, payload: payload(version), metadata: {} })),
    edges: pairs.map((pair) => pair.map((version) => versions.indexOf(version))),
    conditionalEdges: [
      { edges: [{ from: "4.20.8", to: "4.20.9" }], risks: [{ ...risk, matchingRules: [{ type: "Always" }] }] },
    ],
  });
}

export const graphs = {
  "graphs/eus-4.20-amd64.json": graphText(),
  "graphs/eus-4.20-multi.json": graphText(),
};
