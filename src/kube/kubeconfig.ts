// Finds, merges and selects as `oc` does. The official client's own loader does not: it refuses a name that
// two files share, misreads `tokenFile`, and falls back on localhost.
import { existsSync, readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { UserError } from "../base/errors.ts";
import { isMap, type JsonObject, listAt, mapAt, textAt } from "../base/json.ts";
import { closest } from "../base/words.ts";
import { readDocuments } from "./documents.ts";

export interface KubeconfigChoice {
  /** Otherwise $KUBECONFIG, then ~/.kube/config, then the pod's service account. */
  readonly kubeconfig?: string;
  readonly context?: string;
}

/** The body of a `cluster` or `user` entry, and the folder that its paths are relative to. */
export interface Entry {
  readonly fields: JsonObject;
  readonly folder: string;
}

export interface Login {
  readonly server: URL;
  readonly cluster: Entry;
  readonly user: Entry;
}

interface Kubeconfig {
  readonly path: string;
  readonly content: JsonObject;
}

const serviceAccountFolder = "/var/run/secrets/kubernetes.io/serviceaccount";

export function findLogin(choice: KubeconfigChoice, env: NodeJS.ProcessEnv = process.env): Login {
  const named = choice.kubeconfig ? [choice.kubeconfig] : (env.KUBECONFIG ?? "").split(delimiter).filter(Boolean);
  const paths = named.length > 0 ? named : [join(env.HOME ?? homedir(), ".kube", "config")];
  const files = paths.filter((path) => existsSync(path)).map(readKubeconfig);
  if (files.length > 0) return select(files, choice.context);
  // A kubeconfig that was named but is missing must not quietly become some other cluster.
  if (named.length === 0 && !choice.context && env.KUBERNETES_SERVICE_HOST) return inCluster(env);
  throw new UserError(
    `there is no kubeconfig at ${paths.join(" or ")}; log in to the hub with \`oc login\`, pass --kubeconfig, or try \`slipway sandbox up\``,
  );
}

function readKubeconfig(path: string): Kubeconfig {
  const [content] = readDocuments(path, "kubeconfig");
  if (content !== undefined && !isMap(content)) throw new UserError(`${path} is not a kubeconfig`);
  return { path, content: content ?? {} };
}

function select(files: readonly Kubeconfig[], chosen: string | undefined): Login {
  const source = files.map((file) => file.path).join(delimiter);
  const name = chosen ?? files.map((file) => textAt(file.content, "current-context")).find(Boolean);
  if (!name) throw new UserError(`${source} has no current context; pass --context, or log in with \`oc login\``);
  const lookUp = (type: string, wanted: string): Entry => {
    const entries = entriesOf(files, type);
    const found = entries.get(wanted);
    if (found) return found;
    const guess = closest(wanted, entries.keys());
    throw new UserError(`${source} has no ${type} named "${wanted}"${guess ? `; did you mean "${guess}"?` : ""}`);
  };
  const context = lookUp("context", name).fields;
  const cluster = lookUp("cluster", textAt(context, "cluster") ?? "");
  const userName = textAt(context, "user");
  const user = userName ? lookUp("user", userName) : { fields: {}, folder: cluster.folder };
  const address = textAt(cluster.fields, "server") ?? "";
  const server = URL.parse(address.includes("://") ? address : `https://${address}`);
  if (!server || !/^https?:$/.test(server.protocol)) {
    throw new UserError(
      `the cluster of context "${name}" in ${source} needs a server such as https://api.example.com:6443`,
    );
  }
  return { server, cluster, user };
}

/** The first file to define a name wins. */
function entriesOf(files: readonly Kubeconfig[], type: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const { path, content } of files.toReversed()) {
    for (const entry of listAt(content, `${type}s`)) {
      entries.set(textAt(entry, "name") ?? "", { fields: mapAt(entry, type), folder: dirname(resolve(path)) });
    }
  }
  return entries;
}

function inCluster({ KUBERNETES_SERVICE_HOST: host = "", KUBERNETES_SERVICE_PORT: port }: NodeJS.ProcessEnv): Login {
  return {
    server: new URL(`https://${isIPv6(host) ? `[${host}]` : host}:${port ?? 443}`),
    cluster: { fields: { "certificate-authority": "ca.crt" }, folder: serviceAccountFolder },
    user: { fields: { tokenFile: "token" }, folder: serviceAccountFolder },
  };
}

/** The content of the file that a field names. */
export function fileNamedBy({ fields, folder }: Entry, field: string): Buffer | undefined {
  const path = textAt(fields, field);
  if (!path) return undefined;
  try {
    return readFileSync(resolve(folder, path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(`the kubeconfig's ${field}, ${resolve(folder, path)}, cannot be read (${code})`);
  }
}

/** A certificate or key in base64, whether the kubeconfig holds it or names its file. */
export function pemData(entry: Entry, field: string): string | undefined {
  return textAt(entry.fields, `${field}-data`) || fileNamedBy(entry, field)?.toString("base64");
}
