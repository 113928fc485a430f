import { valueAt } from "../../../base/json.ts";
import { compose, type Traced } from "../../../base/traced.ts";
import { all, any, exists, field, isSet, matches, not, when } from "../../../chain/build.ts";
import type { Owner } from "../../../chain/chain.ts";
import { Secret } from "../../../kube/kinds.ts";
import { ref } from "../../../kube/object.ts";
import { deploymentRef } from "../../common/cluster-deployment.ts";
import type { Teardown } from "../engine.ts";
import { deploymentConditions, troubleCauses } from "./conditions.ts";

const protectedDelete = "hive.openshift.io/protected-delete";

export function teardown({ name }: Owner, _install: unknown, values: Traced<unknown>): Teardown {
  const root = deploymentRef(name);
  const inCloud = { ...root, where: { spec: { provisioning: {} } } };
  const given = values.at("install", "hive", "clusterDeployment");
  const preserve = given.at("spec", "preserveOnDelete");
  // Whatever is not plainly a no, such as a quoted "true", is taken the safe way. A no is never written here.
  const preserves = (preserve.value ?? false) !== false;
  const isGuarded = [true, "true"].some(
    (yes) => valueAt(given.value, ["metadata", "annotations", protectedDelete]) === yes,
  );
  const preserved = preserves ? all() : matches(inCloud, { spec: { provisioning: {}, preserveOnDelete: true } });
  return {
    companions: ["pull-secret", "creds", "install-config", "certs"].map((suffix) =>
      ref(Secret, `${name}-${suffix}`, name),
    ),
    stops: [
      {
        when: any(
          isGuarded ? exists(root) : any(),
          matches(root, { metadata: { annotations: { [protectedDelete]: "true" } } }),
        ),
        phase: "blocked",
        message: `its ClusterDeployment is guarded by the annotation ${protectedDelete}`,
        hint: 'first apply it as "false" with state: present',
        at: values.at("state"),
      },
      {
        when: all(
          preserved,
          matches(root, { spec: { powerState: "Hibernating" } }),
          not(isSet(field(root, "metadata", "deletionTimestamp"))),
        ),
        phase: "blocked",
        message: "it is hibernating, and preserveOnDelete would leave it powered off with no Hive to wake it",
        hint: "first apply hibernate: false with state: present",
        at: values.at("state"),
      },
    ],
    settings: preserves ? [{ object: root, body: compose(preserve, { spec: { preserveOnDelete: true } }) }] : [],
    causes: troubleCauses(root, deploymentConditions, "destroy"),
    leaves: [
      {
        when: exists(inCloud),
        say: when(
          preserved,
          "Its cloud resources stay, because preserveOnDelete is set.",
          "Hive deletes its cloud resources, so nothing is left behind.",
        ),
      },
    ],
  };
}
