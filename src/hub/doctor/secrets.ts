// Secret stores, and what HostedClusters name beside their credentials.
import { groupBy, sortedBy } from "../../base/collections.ts";
import { textAt } from "../../base/json.ts";
import { count, joinWords } from "../../base/words.ts";
import { ClusterSecretStore, Event, ExternalSecret } from "../../kube/kinds.ts";
import { type KubeObject, ref } from "../../kube/object.ts";
import type { Referred, StoredCredential } from "../setup/demands.ts";
import { shellWord } from "../setup/print.ts";
import type { Survey } from "../setup/survey.ts";
import { type Check, type Examination, failed, passed, someOf, unmet, type Verdict } from "./check.ts";

export function secretChecks({ needs: { demands }, survey }: Examination): Check[] {
  const stores = [...groupBy(demands.storedCredentials, ({ store }) => store)].map(([store, credentials]) => ({
    name: "secret-store",
    subject: store,
    judge: () => judgeStore(survey, store, credentials),
  }));
  const references = demands.references.map((reference) => ({
    name: "reference",
    subject: `${reference.object.namespace}/${reference.object.name}`,
    judge: () => judgeReference(survey, reference),
  }));
  return [stores, references].flatMap((checks) => sortedBy(checks, ({ subject }) => subject));
}

async function judgeStore(survey: Survey, name: string, credentials: readonly StoredCredential[]): Promise<Verdict> {
  const store = await survey.get(ref(ClusterSecretStore, name));
  const users = someOf(credentials.flatMap((credential) => [...credential.users]));
  if (!store) return failed(`is missing, for ${users}`, `create the ClusterSecretStore ${name}`);
  const trouble = await troubleOf(survey, store);
  if (trouble) return failed(`is not ready: ${trouble}`, `repair the ClusterSecretStore ${name}`);
  const namespace = credentials[0]?.secret.namespace;
  const onHub = new Map((await survey.list(ExternalSecret, { namespace })).map((one) => [one.metadata.name, one]));
  const faults: string[] = [];
  for (const credential of credentials) {
    const external = onHub.get(credential.secret.name);
    const fault = external && ((await troubleOf(survey, external)) ?? (await lackOf(survey, credential)));
    if (fault) faults.push(`key ${credential.key}, for ${someOf(credential.users)}: ${fault}`);
  }
  if (faults.length > 0) return failed(someOf(faults), "correct the key in the store, or in the file");
  const unfetched = credentials.filter(({ secret }) => !onHub.has(secret.name)).length;
  const given = `is ready, and has given ${count(credentials.length - unfetched, "credential")}`;
  return passed(unfetched > 0 ? `${given}; apply has yet to ask for ${unfetched}` : given);
}

/** The operator's condition says only what failed. The provider's own error is in an Event. */
async function troubleOf(survey: Survey, object: KubeObject): Promise<string | undefined> {
  const condition = unmet(object, "Ready");
  if (condition === undefined) return undefined;
  const fieldSelector = `involvedObject.kind=${object.kind},type=Warning`;
  const events = await survey.list(Event, { namespace: object.metadata.namespace, fieldSelector });
  const own = events.filter((event) => textAt(event, "involvedObject", "uid") === object.metadata.uid);
  return textAt(sortedBy(own, (event) => textAt(event, "lastTimestamp") ?? "").at(-1), "message") ?? condition;
}

async function lackOf(survey: Survey, { secret, keys }: StoredCredential): Promise<string | undefined> {
  const live = await survey.get(secret);
  const lacking = [...keys].filter((key) => !textAt(live, "data", key)).sort();
  return lacking.length > 0 ? `it lacks ${joinWords(lacking)}` : undefined;
}

async function judgeReference(survey: Survey, { object, field, users }: Referred): Promise<Verdict> {
  if (await survey.get(object)) return passed(`the ${object.kind} is there`);
  const create = object.kind === "Secret" ? "secret generic" : "configmap";
  const words = [object.name, "-n", object.namespace ?? "", "--from-file=KEY=FILE"].map(shellWord).join(" ");
  return failed(`the ${object.kind} is missing, for ${field} of ${someOf(users)}`, `oc create ${create} ${words}`);
}
