// Standalone clusters from an inventory's hosts, by late binding.
import { all } from "../../chain/build.ts";
import type { Owner } from "../../chain/chain.ts";
import type { Selection } from "../../chain/language.ts";
import { ownerLabels } from "../../chain/marks.ts";
import type { AssistedInstall } from "../../model/install.ts";
import { deploymentRef } from "../common/cluster-deployment.ts";
import type { Build, Context, Engine, Teardown } from "../engine.ts";

export const assisted: Engine<AssistedInstall> = { build, recognise, teardown };

function recognise(owner: Owner): Selection {
  return { ...deploymentRef(owner.name), labels: ownerLabels(owner), where: { spec: { clusterInstallRef: {} } } };
}

function build(_install: AssistedInstall, { name }: Context): Build {
  const stops = [{ when: all(), phase: "blocked", message: "the assisted engine is not built yet" } as const];
  return {
    root: deploymentRef(name),
    stops,
    prepare: [],
    install: [],
    configure: [],
    settle: [],
    built: all(),
    outputs: {},
    notes: [],
  };
}

function teardown({ name }: Owner): Teardown {
  return { roots: [deploymentRef(name)], companions: [], causes: [], leaves: [] };
}
