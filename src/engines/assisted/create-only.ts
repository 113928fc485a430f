import type { CreateOnly } from "../../chain/chain.ts";
import { paths } from "../common/field-paths.ts";

export const agentClusterInstall: readonly CreateOnly[] = [
  {
    path: ["spec"],
    except: paths("clusterMetadata", "ignitionEndpoint", "provisionRequirements", "holdInstallation"),
    // The webhook freezes the spec when the installation starts; until then it waits for its requirements.
    unlessWhere: { status: { conditions: [{ type: "Completed", reason: "InstallationNotStarted" }] } },
  },
];
