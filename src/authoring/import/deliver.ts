// Writes what the kinds of source gave. One thing that cannot be written does not stop the others.
import { join } from "node:path";
import { uniqueBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { wholeFile } from "../../base/place.ts";
import { attempt } from "../../formats/reading.ts";
import { asWarning, problem } from "../../formats/rules.ts";
import { hubNames } from "./destination.ts";
import { inheritedSettings, mistakesIn } from "./read-back.ts";
import { withSecretsMoved } from "./secrets.ts";
import type { Arrival, Counted, Destination, Harvest } from "./source-kind.ts";
import { isThere, type NewFile, writeImport } from "./write.ts";

export interface ImportResult {
  readonly clusters: readonly string[];
  readonly cameOver: readonly Counted[];
  readonly leftBehind: readonly Counted[];
  /** To commit. These and the paths below are relative to the repository. */
  readonly files: readonly string[];
  /** To apply to the hub. Git ignores them. */
  readonly secretFiles: readonly string[];
  /** Set when the source was in fleet/, where it would have described its clusters a second time. */
  readonly moved?: { readonly from: string; readonly to: string };
  /** Set when the repository had no hub, and was given one of this name. */
  readonly newHub?: string;
  readonly findings: readonly Finding[];
}

/** `retire` is a source in fleet/. It is moved away, so all of it must come over. Throws UserError. */
export function deliver(harvest: Omit<Harvest, "taken">, destination: Destination, retire?: string): ImportResult {
  const { directory } = destination;
  const { free: arrivals, refused } = withoutClashes(harvest.arrivals.map(withSecretsMoved), destination, retire);
  const leftBehind = [...(harvest.leftBehind ?? []), ...refused];
  const reasons = leftBehind.flatMap(({ findings }) => findings);
  const isClusterLeft = leftBehind.some(({ kind }) => kind === "cluster");
  if (arrivals.length === 0 || (retire !== undefined && isClusterLeft)) throw new InputError(reasons);

  const known = hubNames(destination.fleet);
  const newHubs = [...new Set(arrivals.flatMap(({ hub }) => hub ?? []))].filter((hub) => !known.includes(hub));
  const distinct = (all: readonly NewFile[]): NewFile[] => uniqueBy(all, ({ path }) => path);
  const files = distinct([
    ...arrivals.flatMap((arrival) => arrival.files.filter(({ path }) => path.startsWith("fleet/hubs/"))),
    ...newHubs.map((hub) => ({ path: `fleet/hubs/${hub}.yaml`, text: "revision: HEAD\n" })),
    ...arrivals.flatMap((arrival) => arrival.files),
  ]);
  const secretFiles = distinct(arrivals.flatMap((arrival) => arrival.secretFiles ?? []));
  const paths = files.map(({ path }) => path);
  const { value: written, findings: mistakes } = attempt(() => ({
    moved: writeImport(directory, { files, secretFiles, retire }, () => mistakesIn(directory, paths)),
  }));
  if (!written) {
    const judged = arrivals.map((arrival) => {
      const own = new Set(arrival.files.map(({ path }) => path));
      return { arrival, findings: mistakes.filter(({ at }) => own.has(at.file.path)) };
    });
    const wrong = judged.flatMap(({ arrival, findings }) => (findings.length > 0 ? { ...arrival, findings } : []));
    if (wrong.length === 0) throw new InputError(mistakes);
    const sound = judged.flatMap(({ arrival, findings }) => (findings.length > 0 ? [] : arrival));
    return deliver({ ...harvest, arrivals: sound, leftBehind: [...leftBehind, ...wrong] }, destination, retire);
  }
  const clusters = arrivals.filter(({ kind }) => kind === "cluster").map(({ name }) => name);
  return {
    clusters,
    cameOver: arrivals,
    leftBehind,
    files: paths,
    secretFiles: secretFiles.map(({ path }) => path),
    moved: written.moved,
    newHub: newHubs[0],
    findings: [
      ...(harvest.findings ?? []),
      ...arrivals.flatMap(({ findings }) => findings),
      ...reasons.map(asWarning),
      ...inheritedSettings(directory, clusters),
    ],
  };
}

function withoutClashes(
  arrivals: readonly Arrival[],
  { directory, fleet }: Destination,
  retire: string | undefined,
): { free: Arrival[]; refused: Counted[] } {
  const described = new Map(
    [
      ...(fleet?.clusters.map(({ name, file }) => ({ name: name.value, file })) ?? []),
      ...(fleet?.broken.filter(({ kind }) => kind === "cluster") ?? []),
    ]
      .filter(({ file }) => retire === undefined || !`${file.path}/`.startsWith(`${retire}/`))
      .map(({ name, file }) => [name, file]),
  );
  const texts = new Map<string, string>();
  const clash = (path: string, message: string, hint: string): Finding =>
    problem("duplicate-name", wholeFile({ path, text: "" }), message, hint);
  const clashesOf = ({ kind, name, files, secretFiles = [] }: Arrival): Finding[] => {
    const namesake = kind === "cluster" ? described.get(name) : undefined;
    if (namesake) {
      return [clash(namesake.path, `${namesake.path} already describes the cluster ${name}`, "keep one of the two")];
    }
    return [...files, ...secretFiles].flatMap(({ path, text }) => {
      if ((texts.get(path) ?? text) !== text) {
        return clash(path, `the source describes the ${kind} ${name} twice, and differently`, "import them one by one");
      }
      const isInTheWay = path !== retire && isThere(join(directory, path));
      return isInTheWay ? clash(path, `${path} would be overwritten`, "move what is there away first") : [];
    });
  };
  const free: Arrival[] = [];
  const refused: Counted[] = [];
  for (const arrival of arrivals) {
    const findings = clashesOf(arrival);
    if (findings.length > 0) refused.push({ ...arrival, findings });
    else {
      free.push(arrival);
      for (const { path, text } of [...arrival.files, ...(arrival.secretFiles ?? [])]) texts.set(path, text);
    }
  }
  return { free, refused };
}
