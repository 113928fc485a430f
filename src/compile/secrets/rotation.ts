// A standalone cluster keeps the pull secret and the SSH key that it was installed with, whatever the hub's copies
// become. Its file must ask for new ones to be sent. Until it does, the hub only remembers that they are due.
import type { Traced } from "../../base/traced.ts";
import {
  all,
  any,
  base64,
  digestOf,
  ensure,
  equal,
  exists,
  field,
  firstOf,
  isSet,
  lines,
  not,
  own,
  remove,
  secretText,
  sshKeys,
  text,
  when,
} from "../../chain/build.ts";
import type { Await, DesiredObject, Owner, Step } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { ownerLabels } from "../../chain/marks.ts";
import { ConfigMap, Secret } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import type { HostedInstall, Install } from "../../model/install.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Build, Context, InstalledWith } from "../engines/engine.ts";
import { CredentialsWork, type Part, partNames, parts, workOf } from "./sending.ts";

export interface Rotation {
  /** Before the hub's copies are updated. */
  readonly remember: readonly DesiredObject[];
  readonly configure: readonly Step[];
  readonly settle: readonly Await[];
  /** Says what the cluster still has the old one of. */
  readonly remarks: readonly Template[];
  readonly revision?: Template;
}

const none: Rotation = { remember: [], configure: [], settle: [], remarks: [] };

export function rotationOf(
  install: Install,
  { installedWith, built }: Build,
  { name, owner, cluster }: Context,
): Rotation {
  const traits = traitsOf(install);
  if (traits.hosted) return { ...none, remarks: heldSshKey(traits.hosted, built) };
  if (traits.installer === "hosted") return none;
  const stopReading = [stoppingToRead(owner)];
  if (!installedWith) return { ...none, configure: stopReading };
  const given = parts.flatMap((part) => {
    const secret = traits[part];
    return secret ? [{ part, value: secretText(secret), choice: install.rotate?.get(part) }] : [];
  });
  const record = ref(ConfigMap, `${name}-installed-with`, installedWith.pullSecret.namespace);
  const values = given.map(({ part, value }) => ({ part, ...digestsOf(part, value.value, installedWith) }));
  // The hub's copies are the only trace of the old values, so those are noted before the first is replaced.
  const memory: DesiredObject = {
    ...own(record, cluster.name, { data: Object.fromEntries(values.map(({ part, had }) => [part, had])) }),
    once: true,
    onlyIf: any(exists(record), all(built, any(...values.map(({ had, wanted }) => differ(had, wanted))))),
    unexported: true,
  };
  const asks = values
    .filter(({ part }) => install.rotate?.value[part] === undefined)
    .map(({ part, had, wanted }) =>
      when(
        all(built, differ(firstOf(field(record, "data", part), had), wanted)),
        `it was installed with an older ${partNames[part]}; install.rotate.${part}: true sends the new one`,
      ),
    );

  const sent = given.flatMap(({ part, value, choice }) =>
    choice?.value ? [{ part, value, at: choice as Traced<unknown> }] : [],
  );
  if (sent.length === 0) return { ...none, remember: [memory], configure: stopReading, remarks: asks };
  const roles = [
    ...(traits.nodes ?? []).map(({ spec }) => spec.value.role),
    ...(traits.claims?.hosts ?? []).map(({ role }) => role.value),
  ];
  const work = new CredentialsWork(name, sent, ["master", "worker", ...(roles.includes("arbiter") ? ["arbiter"] : [])]);
  return {
    remember: [memory],
    configure: [ensure("rotation", [work.object(cluster.name)])],
    settle: work.waits(),
    remarks: [...work.remarks(), ...asks],
    revision: work.revision(),
  };
}

/** The work's status holds the cluster's pull secret, so it goes however the setting went. The cluster keeps all. */
function stoppingToRead(owner: Owner): Step {
  const effect = { harm: "none", does: "stop reading its credentials" } as const;
  const work = { ...workOf(owner.name), labels: ownerLabels(owner) };
  return { ...remove("old-rotation", [{ delete: work, effect }]), isRare: true, unexported: true };
}

/** HyperShift sends a hosted cluster whatever the hub's copy has, so that is what waits for its turn. */
function heldSshKey({ sshKey, namespace }: HostedInstall, built: Condition): Template[] {
  if (!sshKey) return [];
  const had = field(ref(Secret, sshKey.name, namespace.value), "data", "id_rsa.pub");
  return [
    when(all(built, differ(had, base64(secretText(sshKey.value).value))), `it still has the old ${partNames.sshKey}`),
  ];
}

function differ(had: Template, wanted: Template): Condition {
  return all(isSet(had), isSet(wanted), not(equal(had, wanted)));
}

/** Each is omitted while there is no such value. */
function digestsOf(part: Part, wanted: Template, installed: InstalledWith): { had: Template; wanted: Template } {
  const digest = (value: Template): Template => when(isSet(value), digestOf(value));
  return part === "sshKey"
    ? { had: digest(sshKeys(installed.sshKeys)), wanted: digest(sshKeys(wanted)) }
    : { had: digest(field(installed.pullSecret, "data", ".dockerconfigjson")), wanted: digest(base64(wanted)) };
}

/** Those that are set, with semicolons between them. */
export function joinedRemarks(remarks: readonly (Template | undefined)[]): Template {
  return lines(text(...remarks.flatMap((remark) => [remark ?? "", "\n"])), "; ");
}
