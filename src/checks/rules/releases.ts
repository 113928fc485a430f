import { compareVersions, minorIndex, minorOf, versionOfImage } from "../../base/version.ts";
import { describeOwner } from "../../chain/marks.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Problem, Rule } from "../rule.ts";

function* channelProblems({ channel, version }: Pick<Cluster, "channel" | "version">): Iterable<Problem> {
  const [, stream, minor] = /^(.+)-(\d+\.\d+)$/.exec(channel?.value ?? "") ?? [];
  if (!channel || !version || minor === undefined || minorIndex(minor) >= minorIndex(version.value)) return;
  yield {
    at: channel,
    message: `channel ${channel.value} does not carry version ${version.value}`,
    hint: `use ${stream === "eus" ? "stable" : stream}-${minorOf(version.value)}`,
    related: [{ at: version, message: "the version" }],
  };
}

export const channelBehindVersion: Rule = {
  name: "channel-behind-version",
  severity: "error",
  why: "The cluster reports VersionNotFound, and its upgrade waits for ever.",
  cluster: channelProblems,
  fleet: ({ fleet }) =>
    fleet.hubs.flatMap((hub) => {
      const owner = describeOwner({ kind: "hub", name: hub.name.value });
      return [...channelProblems(hub)].map((problem) => ({ ...problem, owner }));
    }),
};

export const unsupportedRelease: Rule = {
  name: "unsupported-release",
  severity: "error",
  why: "HyperShift marks the release as invalid, and rolls out no control plane.",
  *install({ installer, cluster: { version } }) {
    if (installer !== "hosted" || !version || minorIndex(version.value) >= minorIndex("4.14")) return;
    const message = `a hosted cluster needs OpenShift 4.14 or later, and this is ${version.value}`;
    yield { at: version, message, hint: "choose a release that the hub's HyperShift operator supports" };
  },
};

export const unsupportedNetworkType: Rule = {
  name: "unsupported-network-type",
  severity: "error",
  why: "No hosted cluster can be installed with OpenShiftSDN, nor any cluster from 4.15.",
  *install({ installer, version, network: { networkType } }) {
    if (networkType?.value !== "OpenShiftSDN") return;
    if (installer !== "hosted" && (version === undefined || minorIndex(version) < minorIndex("4.15"))) return;
    const message = `OpenShiftSDN cannot be installed on ${installer === "hosted" ? "a hosted cluster" : version}`;
    yield { at: networkType, message, hint: "use OVNKubernetes" };
  },
};

export const poolVersionSkew: Rule = {
  name: "pool-version-skew",
  severity: "error",
  why: "HyperShift supports nodes that are no newer than their control plane, and at most three minors older.",
  *install({ pools, cluster: { version } }) {
    for (const { name, releaseImage } of pools) {
      const own = releaseImage && versionOfImage(releaseImage.value);
      if (!version || !releaseImage || own === undefined) continue;
      const newer = (compareVersions(own, version.value) ?? 0) > 0;
      if (!newer && minorIndex(version.value) - minorIndex(own) <= 3) continue;
      const relation = newer ? "newer than" : "over three minors behind";
      yield {
        at: releaseImage,
        message: `pool ${name.value} is at ${own}, ${relation} the control plane at ${version.value}`,
        hint: newer ? "upgrade the control plane first" : "upgrade the pool first",
        related: [{ at: version, message: "the control plane's release" }],
      };
    }
  },
};
