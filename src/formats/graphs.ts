// The files of graphs/: replies of the update service, as they came.
import * as z from "zod";
import { InputError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import { formatPath, type Path } from "../base/json.ts";
import { type SourceFile, wholeFile } from "../base/place.ts";
import { compareVersions } from "../base/version.ts";
import { architectures, type ChannelGraph, type Graph, type Risk } from "../model/graph.ts";
import type { Tree } from "../repo/tree.ts";
import { unreadFile } from "./lookalikes.ts";
import { attempt } from "./reading.ts";
import { asWarning, problem } from "./rules.ts";

const text = z.string();
const risk = z.object({ name: text.min(1), message: text.default(""), url: text.default("") });
const replySchema = z.object({
  nodes: z.array(z.object({ version: text, payload: text })),
  edges: z.array(z.tuple([z.int(), z.int()])),
  conditionalEdges: z
    .array(z.object({ edges: z.array(z.object({ from: text, to: text })), risks: z.array(risk).min(1) }))
    .nullish(),
});

export function readGraphs(tree: Tree): { graphs: ChannelGraph[]; findings: Finding[] } {
  const graphs: ChannelGraph[] = [];
  const findings: Finding[] = [];
  const paths = tree.list("graphs").filter((path) => /\.json$/i.test(path));
  tree.prefetch(paths);
  for (const path of paths) {
    const [, channel, suffix] = /^graphs\/([^/]+)-(\w+)\.json$/.exec(path) ?? [];
    const architecture = architectures.find((known) => known === suffix);
    if (channel === undefined || architecture === undefined) {
      const hint = `name it graphs/<channel>-<arch>.json, with one of ${architectures.join(", ")}`;
      findings.push(asWarning(unreadFile(path, "because of its name", hint)));
      continue;
    }
    const read = attempt(() => parseGraph(tree.read(path)));
    graphs.push({
      payloads: new Map(),
      edges: new Map(),
      ...read.value,
      channel,
      architecture,
      findings: read.findings,
    });
    findings.push(...read.findings);
  }
  return { graphs, findings };
}

/** Throws InputError. */
export function parseGraph(file: SourceFile): Graph {
  const { nodes, edges: recommended, conditionalEdges } = replyIn(file);
  const payloads = new Map(nodes.map(({ version, payload }) => [version, payload]));
  const edges = new Map<string, Map<string, readonly Risk[]>>();
  const join = (from: string, to: string, risks: readonly Risk[]): void => {
    if (!payloads.has(from) || !payloads.has(to) || (compareVersions(from, to) ?? 0) >= 0) return;
    const targets = edges.get(from) ?? new Map<string, readonly Risk[]>();
    const known = targets.get(to) ?? [];
    targets.set(to, [...known, ...risks.filter(({ name }) => !known.some((other) => other.name === name))]);
    edges.set(from, targets);
  };
  for (const [index, ends] of recommended.entries()) {
    const [from, to] = ends.map((end) => nodes[end]?.version);
    if (from === undefined || to === undefined) throw noGraph(file, `edges[${index}] names a node that is not there`);
    join(from, to, []);
  }
  // The service lists some edges both ways, and a cluster then takes them as conditional.
  for (const group of conditionalEdges ?? []) for (const { from, to } of group.edges) join(from, to, group.risks);
  return { payloads, edges };
}

function replyIn(file: SourceFile): z.infer<typeof replySchema> {
  let json: unknown;
  try {
    json = JSON.parse(file.text);
  } catch (error) {
    throw noGraph(file, "it is not JSON", Number(/position (\d+)/.exec(String(error))?.[1] ?? 0));
  }
  const reply = replySchema.safeParse(json);
  if (reply.success) return reply.data;
  throw noGraph(
    file,
    `${formatPath((reply.error.issues[0]?.path ?? []) as Path) || "its content"} is missing or wrong`,
  );
}

function noGraph(file: SourceFile, why: string, offset = 0): InputError {
  const hint = 'fetch it again with "slipway graph update"';
  return new InputError([
    problem("unreadable-file", { ...wholeFile(file), offset }, `this is no update graph: ${why}`, hint),
  ]);
}
