import { describe, expect, test } from "vitest";
import { isMap, type Json, type JsonObject, listAt, mapAt, textAt } from "../../src/base/json.ts";
import { type Crds, loadCrds, validateObject } from "../../src/checks/crd/index.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { byIdentity, casesOf, caseText, objectsIn } from "./conformance.ts";
import { fleetOf, hubObjects } from "./repository.ts";

/** Each leaf by its path, so that a difference can be named. */
function leaves(value: Json | undefined, path = ""): [string, Json | undefined][] {
  const parts = isMap(value) || Array.isArray(value) ? Object.entries(value as JsonObject) : [];
  return parts.length > 0 ? parts.flatMap(([key, part]) => leaves(part, `${path} ${key}`)) : [[path.trim(), value]];
}

function differences(ours: readonly KubeObject[], theirs: readonly KubeObject[]) {
  const left = byIdentity(ours);
  const right = byIdentity(theirs);
  return [...new Set([...Object.keys(left), ...Object.keys(right)])].flatMap((identity) => {
    const own = left[identity];
    const other = right[identity];
    if (!own || !other) return [`${own ? "only ours" : "only the chart's"}: ${identity}`];
    const a = new Map(leaves(own));
    const b = new Map(leaves(other));
    const shown = (value: unknown) => JSON.stringify(value) ?? "nothing";
    return [...new Set([...a.keys(), ...b.keys()])]
      .filter((path) => shown(a.get(path)) !== shown(b.get(path)))
      .map((path) => `${own.kind} ${path}: ${shown(b.get(path))} -> ${shown(a.get(path))}`);
  });
}

/** The rows of the table in docs/guides/moving.md that these cases show. */
const listed = [
  /^only the chart's: (ServiceAccount|Role|RoleBinding) .*\/hypershift-installer/,
  /^only ours: (ManifestWork|ManagedCluster|KlusterletAddonConfig) /,
  /^IPAddressPool spec (autoAssign: false -> true|serviceAllocation .*: nothing)/,
  /^\w+ metadata (labels|annotations) slipway\.dev\/[\w-]+: nothing/,
  /^\w+ metadata annotations helm\.sh\/hook-weight: .* -> nothing/,
  /^(NMStateConfig metadata labels|InfraEnv spec nmStateConfigLabelSelector matchLabels) (nmstate-cluster|slipway\.dev\/infra-env)/,
  /^InfraEnv spec osImageVersion: "" -> nothing|^NMStateConfig spec interfaces \d macAddress: null -> "/,
  /^NMStateConfig spec config interfaces \d (macAddress: .* -> nothing|mac-address: nothing)/,
];

describe.skipIf(lacksShared())("an install-config", () => {
  let crds: Crds | undefined;
  const objectsOf = (name: string) =>
    hubObjects(fleetOf({ "fleet/cluster.yaml": caseText("install-config", name, "install-config.yaml") }));

  test.each(casesOf("install-config"))("%s gives the chart's objects, but for the listed differences", (name) => {
    const found = differences(objectsOf(name), objectsIn(caseText("install-config", name, "expected.yaml")));
    expect(found.filter((difference) => !listed.some((pattern) => pattern.test(difference)))).toEqual([]);
  });

  test.each(casesOf("install-config"))("%s passes the real CRDs, in the guest too", (name) => {
    crds ??= loadCrds(sharedPath("crds"));
    const loaded = crds;
    const objects = objectsOf(name);
    const inGuest = objects.flatMap((object) => listAt(object, "spec", "workload", "manifests") as KubeObject[]);
    expect([...objects, ...inGuest].flatMap((object) => validateObject(loaded, object))).toEqual([]);
  });

  test("gives the guest both ingress addresses, or no MetalLB when Ingress is disabled", () => {
    const guestOf = (name: string) =>
      listAt(
        objectsOf(name).find(({ kind }) => kind === "ManifestWork"),
        "spec",
        "workload",
        "manifests",
      );
    const pool = guestOf("dual-stack-disconnected").find((object) => textAt(object, "kind") === "IPAddressPool");
    expect(mapAt(pool, "spec").addresses).toEqual(["198.51.100.10/32", "2001:db8:2::10/128"]);
    const kinds = guestOf("full").map((object) => textAt(object, "kind"));
    expect(kinds).toEqual(expect.arrayContaining(["OperatorHub", "CatalogSource"]));
    expect(kinds).not.toContain("MetalLB");
  });
});
