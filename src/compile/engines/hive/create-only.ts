import type { CreateOnly } from "../../../chain/chain.ts";
import { paths } from "../../common/field-paths.ts";

/** What Hive's install-config said, without its secrets: Hive ignores a later edit without a word. */
export const installConfigAnnotation = "slipway.dev/install-config";

const newPool =
  "add a new pool, and mark this one state: absent; after a failed install, raise installAttemptsLimit instead";

export const clusterDeployment: readonly CreateOnly[] = [
  {
    path: ["spec"],
    except: paths(
      "certificateBundles",
      "clusterMetadata",
      "controlPlaneConfig",
      "ingress",
      "installed",
      "preserveOnDelete",
      "powerState",
      "hibernateAfter",
      "installAttemptsLimit",
      // Never changed: it is read back from the live object, and the version is reached by an upgrade.
      "provisioning.releaseImage",
      "platform.agentBareMetal.agentSelector",
      "platform.aws.privateLink.additionalAllowedPrincipals",
      "platform.gcp.discardLocalSsdOnHibernate",
    ),
  },
  {
    path: ["metadata", "annotations", installConfigAnnotation],
    serialised: "install-config",
    addable: true,
    onlyWhere: { spec: { installed: true } },
    onceBuilt: true,
    hint: "restore it; workers are changed with install.hive.machinePools",
  },
];

export const machinePool: readonly CreateOnly[] = [
  {
    path: ["spec", "platform"],
    unlessWhere: { metadata: { annotations: { "hive.openshift.io/override-machinepool-platform": "true" } } },
    hint: newPool,
  },
];
