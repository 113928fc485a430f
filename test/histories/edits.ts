// What people do to a repository, on purpose and by accident.
import { formatPath, type Json, type JsonObject, listAt, mergeJson, type Path, valueAt } from "../../src/base/json.ts";
import {
  cascadeOf,
  clustersIn,
  documentAt,
  engineOf,
  type Files,
  fileOf,
  leavesOf,
  nodesOf,
  ownLayerOf,
  poolsOf,
  settingOf,
  withFile,
  withKeys,
} from "./files.ts";
import type { Random } from "./random.ts";
import { anyKey, blockOfInventoryFile, blocksOfCluster, renderedKinds } from "./upstream-keys.ts";

export interface Desk {
  readonly files: Files;
  /** The files before each earlier edit, the latest last. */
  readonly earlier: readonly Files[];
  /** The one that the person has in mind. */
  readonly cluster: string;
  readonly random: Random;
}

export interface Edit {
  readonly words: string;
  readonly files: Files;
  /** The person meant no number that this brings into a file. */
  readonly slip?: boolean;
  /** An upstream key that this writes, with the file. */
  readonly upstreamKey?: { readonly path: string; readonly key: Path };
  /** A new pool that takes over from an old one. */
  readonly successor?: { readonly old: Path; readonly next: Path };
  /** What must come of it in a repository that is in order. Such an edit also leaves it in order. */
  readonly goal?: Goal;
}

export type Goal =
  | { readonly is: "size"; readonly pool: string; readonly size: number }
  | { readonly is: "version"; readonly version: string }
  | { readonly is: "without"; readonly node: string }
  | { readonly is: "gone" }
  | { readonly is: "nothing" };

type Editor = (desk: Desk) => Edit | undefined;

function writing(files: Files, path: string, ...keys: [Path, Json | undefined][]): Edit {
  const lines = keys.map(([key, value]) =>
    value === undefined ? `drop ${formatPath(key)}` : `write ${formatPath(key)}: ${JSON.stringify(value)}`,
  );
  return { words: `in ${path}, ${lines.join(" and ")}`, files: withKeys(files, path, ...keys) };
}

const inventoryFiles = (files: Files) => Object.keys(files).filter((path) => path.startsWith("inventory/"));

/** A file that bears on the cluster. */
function anyFile({ files, cluster, random }: Desk) {
  const host = random.pick(inventoryFiles(files));
  return random.pick([...cascadeOf(files, cluster), host].filter((path) => path in files));
}

/** The cluster's own file half of the time, and otherwise a layer. */
function anyPlace({ files, cluster, random }: Desk) {
  return random.chance(50) ? fileOf(cluster) : random.pick(cascadeOf(files, cluster).slice(1));
}

function anyLeaf(desk: Desk, path: string) {
  const leaves = leavesOf(documentAt(desk.files, path));
  const sizes = leaves.filter((key) => key.at(-1) === "replicas");
  return desk.random.pick(sizes.length > 0 && desk.random.chance(50) ? sizes : leaves);
}

const sizeOf = ({ files, cluster }: Desk, pool: Path) =>
  Number(settingOf(files, cluster, [...pool, "replicas"])?.value ?? 1);

const roleOf = ({ files, cluster }: Desk, node: Path) => settingOf(files, cluster, [...node, "role"])?.value;

function moving({ files }: Desk, from: string, to: string): Edit {
  return { words: `move ${from} to ${to}`, files: withFile(withFile(files, from, undefined), to, files[from]) };
}

function withKeyRenamed(files: Files, path: string, key: Path, name: string): Edit {
  const value = valueAt(documentAt(files, path), key);
  return {
    words: `in ${path}, ${formatPath(key)} becomes ${name}`,
    files: withKeys(files, path, [[...key.slice(0, -1), name], value], [key, undefined]),
  };
}

const mistyped = (word: string, random: Random) =>
  word.split("").toSpliced(random.below(word.length), 1).join("") || "x";
const renamed = (path: string) => path.replace(/\.yaml$/, "-two.yaml");

const deliberate: Record<string, Editor> = {
  "scale down"(desk) {
    const { files, cluster, random } = desk;
    const pool = random.pick(poolsOf(files, cluster).filter((one) => sizeOf(desk, one) > 1));
    if (!pool) return undefined;
    const size = 1 + random.below(sizeOf(desk, pool) - 1);
    const goal = { is: "size", pool: pool.at(-1) as string, size } as const;
    return { ...writing(files, fileOf(cluster), [[...pool, "replicas"], size]), goal };
  },
  "resize anywhere"(desk) {
    const pool = desk.random.pick(poolsOf(desk.files, desk.cluster));
    return pool && writing(desk.files, anyPlace(desk), [[...pool, "replicas"], desk.random.pick([0, 1, 2, 5, 30])]);
  },
  upgrade({ files, cluster }) {
    const version = `4.20.${Number(/\d+$/.exec(settingOf(files, cluster, ["version"])?.value as string) ?? 8) + 1}`;
    return { ...writing(files, fileOf(cluster), [["version"], version]), goal: { is: "version", version } };
  },
  destroy: ({ files, cluster }) => ({
    ...writing(files, fileOf(cluster), [["state"], "absent"]),
    goal: { is: "gone" },
  }),
  "remove a worker"(desk) {
    const { files, cluster, random } = desk;
    const node = random.pick(nodesOf(files, cluster).filter((one) => roleOf(desk, one) === "worker"));
    if (!node) return undefined;
    const goal = { is: "without", node: node.at(-1) as string } as const;
    return { ...writing(files, fileOf(cluster), [[...node, "state"], "absent"]), goal };
  },
  label: ({ files, cluster, random }) => ({
    ...writing(files, fileOf(cluster), [["labels", "ticket"], `t${random.below(9)}`]),
    goal: { is: "nothing" },
  }),
  protection: ({ files, cluster, random }) => ({
    ...writing(files, fileOf(cluster), [["protected"], random.pick([true, false, false, undefined])]),
    goal: { is: "nothing" },
  }),
  "destroy with a setting"({ files, cluster, random }) {
    const setting: [Path, Json | undefined] =
      engineOf(files, cluster) === "hive" && random.chance(60)
        ? [["install", "hive", "clusterDeployment", "spec", "preserveOnDelete"], true]
        : random.pick<[Path, Json | undefined]>([
            [["protected"], false],
            [["protected"], undefined],
            [["paused"], true],
          ]);
    return writing(files, fileOf(cluster), setting, [["state"], "absent"]);
  },
  "destroy as a dry run"({ files, cluster, random }) {
    const dry = writing(files, "values.yaml", [["global", "remediationAction"], "inform"]);
    const absent = writing(dry.files, fileOf(cluster), [["state"], "absent"]);
    const words = `${dry.words}; ${absent.words}`;
    if (random.chance(50)) return { words, files: absent.files };
    const text = `${absent.files["values.yaml"]}\tstray: tab\n`;
    return { words: `${words}; a tab in values.yaml`, files: withFile(absent.files, "values.yaml", text) };
  },
  "absent anywhere"(desk) {
    const { files, cluster, random } = desk;
    const host = random.pick(inventoryFiles(files));
    if (host && random.chance(35)) return writing(files, host, [["state"], "absent"]);
    const entry = random.pick([[], ...poolsOf(files, cluster), ...nodesOf(files, cluster)]);
    return writing(files, anyPlace(desk), [[...entry, "state"], "absent"]);
  },
  "absent manifest"(desk) {
    const key = ["install", "manifests"];
    const [manifest] = listAt(settingOf(desk.files, desk.cluster, key)?.value);
    if (!manifest) return undefined;
    return writing(desk.files, anyPlace(desk), [key, [mergeJson(manifest, { state: "absent" }) as Json]]);
  },
  "absent masters"(desk) {
    const { files, cluster, random } = desk;
    const masters = nodesOf(files, cluster).filter((node) => roleOf(desk, node) === "master");
    if (masters.length === 0) return undefined;
    const leaving = masters.slice(-1 - random.below(2)).map((node): [Path, Json] => [[...node, "state"], "absent"]);
    return writing(files, fileOf(cluster), ...leaving);
  },
  "add a server"({ files, cluster, random }) {
    const [listed] = nodesOf(files, cluster);
    if (!listed) return undefined;
    const role = random.pick(["worker", "worker", "master"]);
    const entry = (name: string, value: JsonObject): [Path, Json] => [
      [...listed.slice(0, -1), name],
      { ...value, role },
    ];
    if (engineOf(files, cluster) === "assisted")
      return writing(files, fileOf(cluster), entry(`u${random.pick([1, 2, 5, 5])}`, {}));
    // The entry of any server is pasted in, and its BMC and MAC may or may not be changed.
    const other = random.pick(clustersIn(files));
    const pasted = JSON.stringify(settingOf(files, other, random.pick(nodesOf(files, other)) ?? listed)?.value ?? {});
    const changed = pasted
      .replace("10.30.", random.pick(["10.30.", "10.32.", "10.32."]))
      .replace("52:54:00", random.pick(["52:54:00", "52:54:02", "52:54:02"]));
    return writing(files, fileOf(cluster), entry("added", JSON.parse(changed)));
  },
  "replace a pool"({ files, cluster, random }) {
    const old = random.pick(poolsOf(files, cluster));
    if (!old) return undefined;
    const next = [...old.slice(0, -1), "next"];
    const layered = cascadeOf(files, cluster).map((path) => valueAt(documentAt(files, path), old));
    const sameObject = engineOf(files, cluster) === "hypershift" && random.chance(25);
    const named = sameObject ? { objectName: `${cluster}-${old.at(-1)}` } : {};
    const pool = [named, ...layered].reduceRight((under, over) => mergeJson(under, over ?? {}), {});
    return {
      ...writing(files, fileOf(cluster), [next, pool], [[...old, "state"], "absent"]),
      successor: { old, next },
    };
  },
  "move a line"(desk) {
    const { files, cluster, random } = desk;
    const from = random.pick(cascadeOf(files, cluster).filter((path) => path in files));
    const key = anyLeaf(desk, from);
    if (!key) return undefined;
    const to = random.pick(cascadeOf(files, cluster).filter((path) => path !== from));
    const written = withKeys(files, to, [key, valueAt(documentAt(files, from), key)]);
    return { words: `move ${formatPath(key)} from ${from} to ${to}`, files: withKeys(written, from, [key, undefined]) };
  },
  "upstream key"(desk) {
    const { files, cluster, random } = desk;
    const host = random.chance(50) ? random.pick(inventoryFiles(files)) : undefined;
    const block = host ? blockOfInventoryFile(host) : random.pick(blocksOfCluster(files, cluster));
    return upstream(files, host ?? anyPlace(desk), anyKey(block, random));
  },
  "weighty upstream key"(desk) {
    const { files, random } = desk;
    const host = random.pick(inventoryFiles(files).filter((path) => !path.endsWith("/infra-env.yaml")));
    if (host && random.chance(50)) return upstream(files, host, random.pick(weightyHostKeys));
    const keys = weightyKeys(desk);
    return keys.length > 0 ? upstream(files, anyPlace(desk), random.pick(keys)) : undefined;
  },
  revert({ earlier, random }) {
    const back = Math.min(earlier.length, random.pick([1, 1, 1, 2]));
    const files = earlier.at(-back);
    return files && { words: back === 1 ? "revert the last edit" : "revert the last two edits", files };
  },
};

function upstream(files: Files, path: string, [key, value]: [Path, Json]): Edit {
  return { ...writing(files, path, [key, value]), upstreamKey: { path, key } };
}

const weightyHostKeys: [Path, Json][] = [
  [["bareMetalHost", "spec", "online"], false],
  [["bareMetalHost", "spec", "image"], { url: "https://images.example.com/live.iso", format: "live-iso" }],
  [["bareMetalHost", "metadata", "annotations", "reboot.metal3.io"], ""],
  [["bareMetalHost", "metadata", "annotations", "bmac.agent-install.openshift.io/cluster-reference"], ""],
];

/** The keys that upstream is known to act on, which a choice among all of them would seldom hit. */
function weightyKeys({ files, cluster, random }: Desk): [Path, Json][] {
  const pool = random.pick(poolsOf(files, cluster)) ?? [];
  const instance = ["install", "siteconfig", "clusterInstance"];
  const hostedCluster = ["install", "hostedCluster", "spec"];
  const byEngine: Record<string, [Path, Json][]> = {
    hypershift: [
      [[...hostedCluster, "imageContentSources"], [{ source: "quay.io/a", mirrors: ["mirror.example.com/a"] }]],
      [[...hostedCluster, "configuration", "proxy", "httpProxy"], "http://proxy.example.com:3128"],
      [[...pool, "platform", "kubevirt", "compute", "cores"], 8],
      [[...pool, "autoScaling"], { min: 1, max: 2 }],
    ],
    hive: [
      [["install", "hive", "clusterDeployment", "spec", "powerState"], "Hibernating"],
      [[...pool, "autoscaling"], { minReplicas: 1, maxReplicas: 2 }],
    ],
    siteconfig: [
      [[...instance, "reinstall"], { generation: `again-${random.below(2)}`, preservationMode: "None" }],
      [[...instance, "pruneManifests"], [random.pick(renderedKinds)]],
      [[...(random.pick(nodesOf(files, cluster)) ?? instance), "pruneManifests"], [random.pick(renderedKinds)]],
    ],
  };
  return byEngine[engineOf(files, cluster)] ?? [];
}

const accidental: Record<string, Editor> = {
  "rename a file"(desk) {
    const path = anyFile(desk);
    const edit = moving(desk, path, renamed(path));
    const layer = /^values\/([^/]+)$/.exec(path)?.[1];
    if (!layer) return edit;
    const texts = Object.entries(edit.files).map(([name, text]) => [name, text.replace(layer, renamed(layer))]);
    return { words: `${edit.words}, and list it so`, files: Object.fromEntries(texts), slip: true };
  },
  "rename a cluster"(desk) {
    const { cluster } = desk;
    const edit = moving(desk, fileOf(cluster), renamed(fileOf(cluster)));
    if (!(ownLayerOf(cluster) in edit.files)) return edit;
    const { files } = moving({ ...desk, files: edit.files }, ownLayerOf(cluster), renamed(ownLayerOf(cluster)));
    return { words: `${edit.words}, with its layer`, files };
  },
  "rename an entry"({ files, cluster, random }) {
    const key = random.pick([...poolsOf(files, cluster), ...nodesOf(files, cluster)]);
    const path = key && settingOf(files, cluster, key)?.path;
    return path ? { ...withKeyRenamed(files, path, key, `${key.at(-1)}b`), slip: true } : undefined;
  },
  "rename or copy an inventory"({ files, random }) {
    const copies = inventoryFiles(files).map((path) => [path.replace(/\/([^/]+)\//, "/$1-two/"), files[path]]);
    const keeps = random.chance(50);
    const kept = Object.entries(files).filter(([path]) => keeps || !path.startsWith("inventory/"));
    if (copies.length === 0) return undefined;
    return {
      words: `${keeps ? "copy" : "rename"} the inventory's folder`,
      files: Object.fromEntries([...kept, ...copies]),
    };
  },
  copy({ files, cluster, random }) {
    const path = (random.chance(30) && random.pick(inventoryFiles(files))) || fileOf(cluster);
    const text = files[path] ?? "";
    const [how, copy] = random.pick([
      ["", text],
      [" with its MACs in capitals", text.replace(/52:54:[\w:]+/g, (mac) => mac.toUpperCase())],
      [" with other MACs", text.replaceAll("52:54:00", "52:54:01")],
      [" with other BMCs", text.replaceAll("10.30.", "10.31.")],
    ]);
    const edit = { words: `copy ${path} to ${renamed(path)}${how}`, files: withFile(files, renamed(path), copy) };
    if (random.chance(60)) return edit;
    return {
      words: `${edit.words}, and break the original`,
      files: withFile(edit.files, path, `${text}\tstray: tab\n`),
    };
  },
  "change of letter case"(desk) {
    const path = anyFile(desk);
    const capitals = desk.random.pick([/yaml$/, /[a-z](?=[^/]*$)/, /[a-z](?=[^/]*\/[^/]*$)/]);
    return moving(
      desk,
      path,
      path.replace(capitals, (text) => text.toUpperCase()),
    );
  },
  misplace(desk) {
    const path = anyFile(desk);
    const to = desk.random.pick([path.replace(/[^/]+$/, "old/$&"), path.replace(/yaml$/, "yml"), `${path}.bak`]);
    return { ...moving(desk, path, to), slip: true };
  },
  truncate(desk) {
    const { files, random } = desk;
    const path = anyFile(desk);
    const text = files[path] ?? "";
    const lines = text.split(/(?<=\n)/);
    const cut = random.chance(60)
      ? lines.slice(0, random.below(lines.length)).join("")
      : text.slice(0, random.chance(30) ? -2 : random.below(text.length + 1));
    return {
      words: `cut ${path} off after ${JSON.stringify(cut.slice(-24))}`,
      files: withFile(files, path, cut),
      slip: true,
    };
  },
  empty(desk) {
    const path = anyFile(desk);
    const text = desk.random.pick(["", "", "\n", "# nothing\n", "{}\n"]);
    return { words: `empty ${path} to ${JSON.stringify(text)}`, files: withFile(desk.files, path, text) };
  },
  "delete a file"(desk) {
    const path = anyFile(desk);
    return { words: `delete ${path}`, files: withFile(desk.files, path, undefined) };
  },
  "delete a line"(desk) {
    const path = anyFile(desk);
    const leaf = anyLeaf(desk, path);
    return (
      leaf && writing(desk.files, path, [leaf.slice(0, leaf.length - desk.random.pick([0, 0, 1]) || 1), undefined])
    );
  },
  typo(desk) {
    const { files, random } = desk;
    const path = anyFile(desk);
    const leaf = anyLeaf(desk, path);
    if (!leaf) return undefined;
    const value = valueAt(documentAt(files, path), leaf);
    if (typeof value === "string" && random.chance(50)) return writing(files, path, [leaf, mistyped(value, random)]);
    const key = leaf.slice(0, 1 + random.below(leaf.length));
    return { ...withKeyRenamed(files, path, key, mistyped(key.at(-1) as string, random)), slip: true };
  },
  "break the syntax"(desk) {
    const path = anyFile(desk);
    const stray = desk.random.pick(["\tstray: tab\n", "<<<<<<< HEAD\n", "---\nlabels: {}\n"]);
    return {
      words: `end ${path} with ${JSON.stringify(stray)}`,
      files: withFile(desk.files, path, desk.files[path] + stray),
    };
  },
};

export const editors: Record<string, Editor> = { ...deliberate, ...accidental };
