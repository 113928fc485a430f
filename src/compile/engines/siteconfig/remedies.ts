// What to do about the conditions of SiteConfig and of the image-based installer.
import type { Next } from "../../../chain/next-step.ts";
import type { SiteConfigInstall, SiteNode } from "../../../model/install.ts";
import { hasJoined } from "../../common/registration.ts";
import { adding, buildAgain, mend, minutes, readLogs, runApply, waitFor } from "../../common/remedies.ts";
import type { HostSource } from "../../inventory/remedies.ts";

export function sourceOf({ install, name }: { install: SiteConfigInstall; name: string }, node: SiteNode): HostSource {
  return { entry: node.hostName, owner: name, password: (node.bmcLogin ?? install.bmcLogin)?.password };
}

export const failedStage: Next = ({ said, name, origin, holds }) => {
  if (/not found/.test(said))
    return mend("create the object that the message names, on the hub", "SiteConfig", "failed");
  const step = mend("mend what the message names", "SiteConfig", "failed");
  const then = holds(hasJoined(name))
    ? `and ${runApply(name)}`
    : "destroy the cluster and build it again, since SiteConfig takes no change before the install";
  return adding(step, `if the mistake is in ${origin.file.path}, correct it, ${then}`);
};

export const pausedOperator: Next = () => ({
  text: "Mend what the message names, and take the annotation clusterinstance.siteconfig.open-cluster-management.io/paused off the ClusterInstance. SiteConfig does nothing until then.",
  retries: false,
  trouble: "failed",
});

export const unmetRequirement: Next = (seen) =>
  waitFor("the installer is making the image and preparing the host", readLogs(seen), 30 * minutes);

export const starting: Next = () =>
  waitFor(
    "an image-based install takes about a quarter of an hour",
    "open the server's console, and mend what keeps it from starting",
    60 * minutes,
  );

/** The installer goes on watching after its timeout. */
export function timedOut(install: SiteConfigInstall): Next {
  return (seen) => {
    const { name, holds } = seen;
    const step = mend("open the server's console, and mend what keeps it from starting", "the installer", "failed");
    return holds(hasJoined(name))
      ? step
      : adding(step, `if the server has to be imaged again, ${buildAgain(seen, install)}`);
  };
}

/** SiteConfig never takes up a request that has failed, but does go on trying to import the cluster. */
export const reinstalling: Next = (seen) => {
  const { said, origin } = seen;
  if (!said) return waitFor("SiteConfig takes the cluster down and installs it again", readLogs(seen));
  if (!/error executing task/i.test(said)) return mend(readLogs(seen), "SiteConfig", "failed");
  const cure = /not configured for cluster reinstalls/.test(said)
    ? 'Set allowReinstalls to "true" in the ConfigMap siteconfig-operator-configuration on the hub'
    : "Mend what the message names";
  const again = `give reinstall a new value in ${origin.file.path}, and run "slipway status ${seen.name}" for the command that confirms it`;
  return {
    text: `${cure}. SiteConfig will not try this request again, so then ${again}.`,
    retries: false,
    trouble: "failed",
  };
};
