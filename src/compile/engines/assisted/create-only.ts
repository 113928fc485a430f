import type { CreateOnly } from "../../../chain/chain.ts";
import { fixed, paths } from "../../common/field-paths.ts";
import { frozenReasons } from "./conditions.ts";

/** A spec that is refused, held or still waiting for its hosts can be corrected. */
export const agentClusterInstall: readonly CreateOnly[] = [
  ...fixed("spec.imageSetRef"),
  ...frozenReasons.map((reason): CreateOnly => {
    const isBuilt = reason === "InstallationCompleted";
    return {
      path: ["spec"],
      except: paths("imageSetRef", "clusterMetadata", "ignitionEndpoint", "provisionRequirements", "holdInstallation"),
      onlyWhere: { status: { conditions: [{ type: "Completed", status: isBuilt ? "True" : "False", reason }] } },
      onceBuilt: isBuilt,
    };
  }),
];
