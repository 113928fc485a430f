import type { JsonObject } from "../../../base/json.ts";
import type { CreateOnly } from "../../../chain/chain.ts";
import { paths } from "../../common/field-paths.ts";
import { wordsAnnotation } from "./reinstall.ts";
import type { Site } from "./site.ts";

const manifestControls = ["extraAnnotations", "extraLabels", "suppressedManifests", "pruneManifests"];

/** The parts of a ClusterInstance's spec that may change, though only once it is provisioned. */
export const mutableInClusterInstance: readonly string[] = [
  ...manifestControls,
  "clusterImageSetNameRef",
  "holdInstallation",
  "reinstall",
  "nodes",
];

const whileHeld = { spec: { holdInstallation: true } };

const instanceSpec: CreateOnly = {
  path: ["spec"],
  except: paths(...mutableInClusterInstance),
  defaults: { networkType: "OVNKubernetes", cpuArchitecture: "x86_64", cpuPartitioningMode: "None" },
  unlessWhere: whileHeld,
};

const instanceNodes = {
  path: ["spec", "nodes"],
  itemKey: "hostName",
  defaults: { role: "master", bootMode: "UEFI", automatedCleaningMode: "disabled" },
  except: paths(...manifestControls, "cpuArchitecture"),
  unlessWhere: whileHeld,
};

/**
 * SiteConfig's webhook lets it through, but the installer's does not, and nothing more is then applied. That is why
 * it may still be put back.
 */
const imageSet: CreateOnly = {
  path: ["spec", "clusterImageSetNameRef"],
  unlessWhere: { status: { conditions: [{ type: "RenderedTemplatesValidated", status: "False" }] } },
  hint: "restore it; to upgrade the cluster, set the annotation slipway.dev/version",
};

const builtWith = (word: string): JsonObject => ({ metadata: { annotations: { [wordsAnnotation]: word } } });

/** A new reinstall generation frees the image set, and what identifies a node's hardware. */
export function clusterInstance({ install, reinstall, word }: Site): readonly CreateOnly[] {
  const isStock = install.templates.value === "ai" || install.templates.value === "ibi";
  const untilReinstalled = [instanceNodes, ...(isStock ? [imageSet] : [])];
  if (!reinstall) return [instanceSpec, ...untilReinstalled];
  const hardware = paths("bmcAddress", "bootMACAddress", "rootDeviceHints", "nodeNetwork.interfaces");
  const onlyWhere = { spec: { reinstall: { generation: reinstall.value } } };
  return [
    instanceSpec,
    { ...instanceNodes, except: [...instanceNodes.except, ...hardware] },
    {
      path: ["spec", "reinstall"],
      onlyWhere,
      defaults: { preservationMode: "None" },
      hint: "restore it, or give reinstall a new generation",
    },
    ...untilReinstalled.map((rule) => ({ ...rule, onlyWhere })),
    ...(word ? untilReinstalled.map((rule) => ({ ...rule, onlyWhere: builtWith(word.value) })) : []),
  ];
}
