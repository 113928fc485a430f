// A standalone cluster keeps the pull secret and the SSH key that it was installed with, whatever the hub's copies
// become. Its file must ask for new ones to be sent. Until it does, the hub only remembers that they are due.
import type { Traced } from "../../base/traced.ts";
import {
  all,
  any,
  base64,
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
import type { Await, DesiredObject, Step } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { hashAnnotation, ownerLabels } from "../../chain/marks.ts";
import { ConfigMap, Secret } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { HostedInstall, Install } from "../../model/install.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Build, Context } from "../engines/engine.ts";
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
  if (!installedWith || traits.installer === "hosted") return none;
  const given = parts.flatMap((part) => {
    const secret = traits[part];
    return secret ? [{ part, value: secretText(secret), choice: install.rotate?.get(part) }] : [];
  });
  const wanted = (part: Part): Template => given.find((one) => one.part === part)?.value.value ?? "";
  const { memory, isDue } = pullSecretMemory(installedWith.pullSecret, wanted("pullSecret"), built, cluster.name);
  const [had, keys] = [sshKeys(installedWith.sshKeys), sshKeys(wanted("sshKey"))];
  const due = { pullSecret: isDue, sshKey: all(isSet(had), isSet(keys), not(equal(had, keys))) };
  const asks = given
    .filter(({ choice }) => choice?.value === undefined)
    .map(({ part }) =>
      when(
        all(built, due[part]),
        `it was installed with an older ${partNames[part]}; install.rotate.${part}: true sends the new one`,
      ),
    );

  const sent = given.flatMap(({ part, value, choice }) =>
    choice?.value ? [{ part, value, at: choice as Traced<unknown> }] : [],
  );
  if (sent.length === 0) {
    const effect = { harm: "none", does: "stop reading its credentials" } as const;
    const old = install.rotate
      ? [remove("old-rotation", [{ delete: { ...workOf(name), labels: ownerLabels(owner) }, effect }])]
      : [];
    return { ...none, remember: [memory], configure: old, remarks: asks };
  }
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

/** HyperShift sends a hosted cluster whatever the hub's copy has, so that is what waits for its turn. */
function heldSshKey({ sshKey, namespace }: HostedInstall, built: Condition): Template[] {
  if (!sshKey) return [];
  const had = field(ref(Secret, sshKey.name, namespace.value), "data", "id_rsa.pub");
  return [when(all(built, differs(had, secretText(sshKey.value).value)), `it still has the old ${partNames.sshKey}`)];
}

function differs(data: Template, wanted: Template): Condition {
  return all(isSet(data), isSet(wanted), not(equal(data, base64(wanted))));
}

/** The hub's copy is the only trace of the old pull secret, so its hash is noted before it is first replaced. */
function pullSecretMemory(
  copy: ObjectRef,
  wanted: Template,
  built: Condition,
  cluster: Traced<string>,
): { memory: DesiredObject; isDue: Condition } {
  const record = ref(ConfigMap, `${cluster.value}-installed-with`, copy.namespace);
  const hash = field(copy, "metadata", "annotations", hashAnnotation);
  const had = field(copy, "data", ".dockerconfigjson");
  const isNew = differs(had, wanted);
  const noted = field(record, "data", "pullSecret");
  const memory = own(record, cluster, { data: { pullSecret: firstOf(hash, "unknown") } });
  return {
    memory: { ...memory, once: true, onlyIf: any(exists(record), all(built, isNew)), unexported: true },
    // A credential that is put back gives the copy its old hash again.
    isDue: any(isNew, all(isSet(noted), not(equal(noted, hash)))),
  };
}

/** Those that are set, with semicolons between them. */
export function joinedRemarks(remarks: readonly (Template | undefined)[]): Template {
  return lines(text(...remarks.flatMap((remark) => [remark ?? "", "\n"])), "; ");
}
