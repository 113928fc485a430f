// What to do about an upgrade that does not start or does not end, whatever built the cluster.
import type { Traced } from "../../base/traced.ts";
import type { Template } from "../../chain/language.ts";
import type { Next } from "../../chain/next-step.ts";
import { adding, at, byWords, edit, inCluster, mend, runApply, waitFor } from "./remedies.ts";

const lookAtOperators = `${inCluster("oc get clusteroperators")}, and mend the operator that is not well`;
const lookAtNodes = `${inCluster("oc get nodes")}, and mend the node that is not updated; a PodDisruptionBudget often keeps one from draining`;

export const failingOperator: Next = () => mend(lookAtOperators, "the cluster-version operator");

export const failingUpgrade: Next = () =>
  adding(
    mend(lookAtOperators, "the cluster-version operator", "failing-upgrade"),
    "leave the version as it is, because an upgrade cannot be taken back",
  );

export const upgradeUnderWay: Next = () => waitFor("an upgrade takes about an hour for each hop", lookAtOperators);
export const nodesUpdating: Next = () => waitFor("the nodes are updated one after another", lookAtNodes);
export const stuckNode: Next = () => mend(lookAtNodes, "the update", "failing-upgrade");

export const notUpgradeable: Next = ({ said, name, origin }) => {
  if (/in progress|yet to report/.test(said)) return undefined;
  if (!/acknowledg|admin/i.test(said))
    return mend(`${inCluster("oc adm upgrade")}, and mend what bars the upgrade`, "the upgrade", "held");
  const find = inCluster("oc describe configmap admin-gates -n openshift-config-managed");
  return edit(`${find}, check what its gate asks, add that gate to adminAcks in ${origin.file.path}`, name, "held");
};

/** The cluster has been asked, and has not accepted the release. */
export function refusedUpgrade(version: Traced<string>): Next {
  return byWords([[/acknowledg|admin/i, notUpgradeable]], ({ name }) =>
    adding(
      mend(
        "mend what the cluster objects to, such as a release or a signature that it cannot get",
        "the cluster-version operator",
        "failing-upgrade",
      ),
      `if the version is wrong, correct it at ${at(version)}, and ${runApply(name)}`,
    ),
  );
}

/** For the reasons that `notOffered`, the graph and the gate before each hop give. */
export function notOfferedNext(version: Traced<string>, running: Template): Next {
  const stay = (otherwise: string): Next => {
    return ({ name, text }) => ({
      text: `To stay where it is, set the version to ${text(running)} in ${at(version)}, and ${runApply(name)}. If you want ${version.value}, ${otherwise}.`,
      retries: true,
      trouble: "held",
    });
  };
  return byWords(
    [
      [/not upgradeable|ClusterVersionUpgradeable/, notUpgradeable],
      [/does not offer/, stay('wait until the channel offers it, or have "slipway upgrade" find a channel and a path')],
      [/acceptRisks/, stay('read its risks in "slipway plan", and name them in acceptRisks')],
      [/conditional update/, stay('run "slipway graph update", and name its risks in acceptRisks')],
      [/update service/, stay('let the cluster reach its update service, or run "slipway graph update"')],
      [/control plane is hosted/, stay("upgrade its HostedCluster, on the hub that has it")],
      [/set architecture/, ({ name, origin }) => edit(`set architecture in ${origin.file.path}`, name, "held")],
      [/must be healthy|holds the next hop|ClusterVersion: /, () => mend(lookAtOperators, "the upgrade", "held")],
      [
        /must be compliant/,
        ({ name }) =>
          waitFor("the element is being enforced", `run "oc get policies -n ${name}", and mend what is not compliant`),
      ],
    ],
    () => waitFor("the upgrade starts once that is over", lookAtOperators),
  );
}
