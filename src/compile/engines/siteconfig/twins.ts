// A node whose server the hub already knows as something else.
import { textAt } from "../../../base/json.ts";
import { absent, all, any, exists, field, isSet, matches, not, when } from "../../../chain/build.ts";
import type { Condition } from "../../../chain/language.ts";
import { ownerLabel } from "../../../chain/marks.ts";
import { describeRef } from "../../../kube/object.ts";
import type { SiteNode } from "../../../model/install.ts";
import { deploymentRef } from "../../common/cluster-deployment.ts";
import { type Twin, twinOf } from "../../common/known-server.ts";
import type { Site } from "./site.ts";

export function twinOfNode(site: Site, node: SiteNode): Twin {
  const { root, name } = site;
  const hostName = node.hostName.value;
  const bootMACAddress = textAt(node.spec.value, "bootMACAddress");
  const bmcAddress = textAt(node.spec.value, "bmcAddress");
  const isNew = not(matches(root, { spec: { nodes: [{ hostName, bootMACAddress, bmcAddress }] } }));
  const host = site.host(node);
  return twinOf(`node ${hostName}`, { mac: bootMACAddress, bmc: bmcAddress }, isNew, [
    `node ${hostName} of ${describeRef(root)}`,
    when(mayTakeHost(site, node), describeRef(host)),
    when(exists(host), `a node of cluster ${name}`),
  ]);
}

/** A host that is there before its entry is the node's own in an adoption, or one that is set aside for `hostRef`. */
function mayTakeHost(site: Site, node: SiteNode): Condition {
  const host = site.host(node);
  const ofInventory = isSet(field(host, "metadata", "labels", ownerLabel));
  const isAdopted = all(absent(site.root), exists(deploymentRef(site.name)));
  const isRunning = any(
    matches(host, { status: { provisioning: { state: "provisioned" } } }),
    matches(host, { spec: { online: true, externallyProvisioned: true } }),
  );
  return any(site.isListed(node), isAdopted, not(any(ofInventory, isRunning)));
}
