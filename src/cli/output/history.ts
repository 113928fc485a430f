import type { Paint, Style } from "../../base/paint.ts";
import { printable } from "../../base/words.ts";
import type { ClusterChange, ClusterHistory, OnHub } from "../../history/change.ts";
import { fieldLine } from "./plan-text.ts";

const verdicts: Readonly<Record<OnHub, readonly [Style, string]>> = {
  yes: ["green", "on the hub"],
  partly: ["yellow", "partly on the hub"],
  no: ["yellow", "not on the hub yet"],
  unknown: ["dim", "the hub does not tell"],
};

export function formatHistory({ cluster, changes, notes }: ClusterHistory, hasHub: boolean, paint: Paint): string {
  const block = (change: ClusterChange): string => {
    const { commit, time, author, subject, revision, files, fields, remarks, onHub } = change;
    const who = commit
      ? [paint("bold", commit.slice(0, 12)), time?.replace(/\.\d+/, ""), author]
      : [paint("bold", "not committed")];
    const [style, verdict] = verdicts[onHub];
    const details = [
      ...(subject ? [subject] : []),
      paint("dim", files.join(", ") + (revision ? ` at ${revision}` : "")),
      ...[...remarks, ...fields.map(fieldLine)].map((line) => `  ${printable(line)}`),
    ];
    const heading = [...who, ...(hasHub ? [paint(style, verdict)] : [])].join("  ");
    return [heading, ...details.map((line) => `  ${line}`)].join("\n");
  };
  const blocks = changes.length > 0 ? changes.map(block) : [`Git shows no change of ${cluster}.`];
  return [...blocks, ...(notes.length > 0 ? [notes.join("\n")] : [])].join("\n\n");
}
