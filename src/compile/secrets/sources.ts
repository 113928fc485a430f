// The credentials that a chain brings onto the hub itself: from a store, or through one of the user's manifests.
import { groupBy, uniqueBy } from "../../base/collections.ts";
import { reference } from "../../base/secrets/keys.ts";
import type { Traced } from "../../base/traced.ts";
import {
  absent,
  all,
  awaiting,
  changedAt,
  conditionCause,
  createdAt,
  exists,
  field,
  hasCondition,
  isSet,
  not,
  own,
  text,
} from "../../chain/build.ts";
import type { Await, Cause, DesiredObject } from "../../chain/chain.ts";
import type { Condition } from "../../chain/language.ts";
import { systemNamespace } from "../../chain/marks.ts";
import { ClusterSecretStore, ExternalSecret, Secret } from "../../kube/kinds.ts";
import { describeRef, isSameRef, type ObjectRef, ref } from "../../kube/object.ts";
import type { CredentialKey } from "../../model/credentials.ts";
import type { Manifest } from "../../model/install.ts";
import type { Credential, StoreKey } from "../../model/secret.ts";
import { sharedNamespace } from "../common/credentials.ts";
import { manifestRef } from "../common/manifests.ts";
import { credentialSource, mend, minutes, waitFor } from "../common/remedies.ts";
import { secretMadeBy, whyNotMade } from "./producers.ts";

export interface Sources {
  /** The ExternalSecrets, after their namespace. */
  readonly objects: readonly DesiredObject[];
  /** Before anything that copies a credential. */
  readonly arrived: Await;
  /** Last of all: a Secret outlasts a failure of its store, so that must hold nothing up. */
  readonly current: readonly Await[];
}

interface Source {
  readonly credential: Traced<Credential>;
  readonly secret: ObjectRef;
  readonly keys: readonly string[];
  readonly producer: ObjectRef;
}

/** Undefined when every credential is someone else's to put on the hub. `home` is the manifests' default namespace. */
export function sourcesOf(
  needs: readonly CredentialKey[],
  manifests: readonly Manifest[],
  home: string,
): Sources | undefined {
  const bySecret = groupBy(needs, ({ secret: { value } }) => `${value.namespace}/${value.name}`);
  const sources = [...bySecret.values()].flatMap((group): Source[] => {
    const credential = group[0]?.secret;
    if (!credential) return [];
    const { name, namespace, stored } = credential.value;
    const secret = ref(Secret, name, namespace);
    const producer = stored ? ref(ExternalSecret, name, namespace) : producerOf(secret, manifests, home);
    return producer ? [{ credential, secret, producer, keys: [...new Set(group.map(({ key }) => key))] }] : [];
  });
  if (sources.length === 0) return undefined;
  const stored = sources.filter(({ credential }) => credential.value.stored);
  return {
    objects: [
      ...stored.slice(0, 1).map(({ credential }) => sharedNamespace(systemNamespace, credential)),
      ...stored.flatMap(externalSecret),
    ],
    arrived: awaitArrival(sources),
    current: stored.length > 0 ? [awaitCurrent(stored)] : [],
  };
}

/** What the files read with `$(secret:…)`. */
export function keysReferredTo(values: Traced<unknown>): CredentialKey[] {
  return Array.from(JSON.stringify(values.value).matchAll(reference), ([, namespace = "", name = "", key = ""]) => ({
    secret: values.derive({ namespace, name }),
    key,
  }));
}

function producerOf(secret: ObjectRef, manifests: readonly Manifest[], home: string): ObjectRef | undefined {
  const makesIt = (manifest: Manifest): boolean => {
    const made = secretMadeBy(manifestRef(manifest, home), manifest.object.value);
    return manifest.state.value === "present" && made !== undefined && isSameRef(made, secret);
  };
  const found = manifests.find(makesIt);
  return found && manifestRef(found, home);
}

function externalSecret({ credential, producer }: Source): DesiredObject[] {
  const { stored } = credential.value;
  if (!stored) return [];
  const spec = {
    secretStoreRef: { kind: ClusterSecretStore.kind, name: stored.store },
    dataFrom: [{ extract: { key: stored.key } }],
    // Without a template, the operator would copy our marks to its Secret.
    target: { template: { type: "Opaque" } },
  };
  return [{ ...own(producer, credential, { spec }), ownership: stored.isOwn ? "own" : "share" }];
}

const lookAtStore = 'run "slipway hub doctor", and mend the store or the key that it names';

function has(secret: ObjectRef, key: string): Condition {
  return isSet(field(secret, "data", key));
}

function awaitArrival(sources: readonly Source[]): Await {
  const until = all(...sources.flatMap(({ secret, keys }) => keys.map((key) => has(secret, key))));
  const lacks = ({ credential, secret, keys }: Source): Cause[] => {
    const { stored } = credential.value;
    const where = stored ? describeKey(stored) : describeRef(secret);
    return keys.map((key) => ({
      when: all(exists(secret), not(has(secret, key))),
      say: `${where} has no ${key}; add it`,
      next: () => mend(`add ${key} to ${credentialSource(credential)}`, "the operator that fetches it", "held"),
    }));
  };
  const unmade = ({ secret, producer }: Source): Cause => ({
    when: absent(secret),
    say: `${describeRef(producer)} has not made its Secret yet`,
  });
  return awaiting("secrets", "its credentials", until, {
    phase: "pending",
    secrets: sources.map(({ secret }) => secret),
    causes: () => [...troubles(sources), ...sources.flatMap(lacks), ...sources.map(unmade)],
    next: () => waitFor("an operator makes the Secret", lookAtStore, 5 * minutes),
    since: sources.slice(0, 1).map(({ producer }) => createdAt(producer)),
  });
}

function awaitCurrent(sources: readonly Source[]): Await {
  const until = all(
    ...storesOf(sources).map(exists),
    ...sources.map(({ producer }) => not(hasCondition(producer, "Ready", "False"))),
  );
  return awaiting("store", "its store to answer again", until, {
    // The cluster itself is well, and a rollout must not count it as failed.
    phase: "pending",
    causes: () => troubles(sources),
    next: () => mend(lookAtStore, "the External Secrets operator", "held"),
    since: sources.slice(0, 1).map(({ producer }) => changedAt(producer, "Ready")),
  });
}

function storesOf(sources: readonly Source[]): ObjectRef[] {
  const stored = sources.flatMap(({ credential }) => credential.value.stored ?? []);
  return uniqueBy(stored, ({ store }) => store).map(({ store }) => ref(ClusterSecretStore, store));
}

function troubles(sources: readonly Source[]): Cause[] {
  return [
    ...storesOf(sources).flatMap((store) => [
      { when: absent(store), say: `${describeRef(store)} is not on the hub; create it` },
      conditionCause(store, "Ready", "False"),
    ]),
    ...sources.flatMap(
      ({
        credential: {
          value: { stored },
        },
        producer,
      }): Cause[] => {
        if (!stored) return whyNotMade(producer);
        const message = field(producer, "status", "conditions", { type: "Ready" }, "message");
        // The provider's own error is only in an Event.
        const say = text(`${describeKey(stored)}: `, message, '; "slipway hub doctor" says why');
        return [{ when: hasCondition(producer, "Ready", "False"), say }];
      },
    ),
  ];
}

export function describeKey({ store, key }: StoreKey): string {
  return `key ${key} of store ${store}`;
}
