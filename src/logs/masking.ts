// What keeps secrets out of a timeline and a bundle, beyond what their look gives away.
import { stripVTControlCharacters } from "node:util";
import { type Json, leafPaths, textAt } from "../base/json.ts";
import { wholeFile } from "../base/place.ts";
import { conceal } from "../base/secrets/find.ts";
import { reference } from "../base/secrets/keys.ts";
import { secretsNear } from "../base/secrets/read.ts";
import { hidden, maskText } from "../base/secrets/text.ts";
import { failedWith, type KubeApi } from "../kube/api.ts";
import { Secret } from "../kube/kinds.ts";
import { ref } from "../kube/object.ts";
import type { Fleet } from "../model/fleet.ts";
import { inventoriesOf, inventoryClaimedBy } from "../model/membership.ts";
import { clusterIn } from "../provenance/digests.ts";

/** Hive drops the line that gives it, unless an annotation tells it not to. */
const kubeadminPassword = /(?<![\w-])[A-Za-z\d]{5}(?:-[A-Za-z\d]{5}){3}(?![\w-])/g;
const quotedPassword = /(?<=password:? \\*")[^"\n]*[^"\\\n]/gi;

export class Mask {
  constructor(
    private readonly secrets: readonly string[],
    /** False when an object may hold a secret that is not among them. */
    readonly isComplete: boolean,
  ) {}

  text(text: string): string {
    // A colour's code between a key and its value would hide the one from the other.
    return maskText(stripVTControlCharacters(text), this.secrets)
      .replace(quotedPassword, hidden)
      .replace(kubeadminPassword, (found) => (/[A-Z]/.test(found) ? hidden : found));
  }

  value(value: Json): Json {
    return conceal(value, (_path, text) => this.secrets.filter((secret) => text.includes(secret))).shown;
  }
}

/** With the secrets that the cluster's files hold or refer to, which operators copy and quote under any key. */
export async function maskFor(api: KubeApi, fleet: Fleet, name: string): Promise<Mask> {
  const cluster = clusterIn(fleet, name);
  if (!cluster) return new Mask([], false);
  const inventories = [...inventoriesOf(fleet, name), inventoryClaimedBy(fleet, cluster) ?? []].flat();
  const parts = [
    cluster.values,
    ...(cluster.install?.manifests ?? []).map(({ object }) => object),
    ...inventories.flatMap(({ infraEnv, hosts }) => [infraEnv, ...hosts.map(({ bareMetalHost }) => bareMetalHost)]),
  ];
  const files = new Set(parts.flatMap((part) => leafPaths(part.value).map((path) => part.locate(path).file)));
  const written = [...files].flatMap((file) => secretsNear(wholeFile(file)));
  const texts = JSON.stringify(parts.map(({ value }) => value));
  const references = new Map([...texts.matchAll(reference)].map((match) => [match[0], match]));
  const referred = await Promise.all([...references.values()].map((match) => valueOf(api, match)));
  return new Mask(
    [...written, ...referred.flatMap((value) => value || [])],
    referred.every((value) => value !== undefined),
  );
}

async function valueOf(api: KubeApi, [, namespace, name = "", key = ""]: string[]): Promise<string | undefined> {
  try {
    const encoded = textAt(await api.get(ref(Secret, name, namespace)), "data", key);
    return encoded && Buffer.from(encoded, "base64").toString().trim();
  } catch (error) {
    if (failedWith(error, "forbidden", "unavailable")) return undefined;
    throw error;
  }
}
