// What the scenarios of a worker's replacement share.
import { editedFiles, planReplacement } from "../../../src/authoring/replace/index.ts";
import type { Facts } from "../../../src/authoring/replace/replacement.ts";
import { readFleet } from "../../../src/formats/read-fleet.ts";
import { Node } from "../../../src/kube/kinds.ts";
import { commit, folderWith } from "../../support/files.ts";
import { agentOf, hostStateOf } from "../metal/common.ts";
import type { Compared, Edit, HubState } from "../rig/scenario.ts";

/** The files of a scenario as its steps leave them. */
export class Edits {
  private readonly directory = folderWith();

  write(edit: Edit) {
    commit(this.directory, edit);
    return edit;
  }

  /** What `slipway hosts replace` writes. */
  replace(old: string, name: string, facts: Partial<Facts> = {}) {
    const request = { old, new: name, facts: { macs: [], addresses: [], ...facts } };
    const files = editedFiles(planReplacement(readFleet({ directory: this.directory }), undefined, request));
    return this.write(Object.fromEntries(files.map(({ original, text }) => [original.path, text])));
  }
}

/** The hub's API server is also the cluster's. The stand-ins have no Nodes. */
export const nodes: Compared = { kind: Node, only: () => false };

export const isGone = (hub: HubState, name: string) => !agentOf(hub, name) && !hostStateOf(hub, name);

export const isInstalling = (hub: HubState, name: string) =>
  agentOf(hub, name)?.status?.progress?.currentStage === "Writing image to disk";

export const isSchedulable = (hub: HubState, name: string) =>
  hub.get(Node, name) !== undefined && !hub.get(Node, name).spec?.unschedulable;
