import { join } from "node:path";
import { type ImportResult, importClusters } from "../../authoring/import/index.ts";
import { headerScore, importSheet, readRowTemplate } from "../../authoring/import/sheet.ts";
import type { Counted } from "../../authoring/import/source-kind.ts";
import { groupBy } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { count, joinWords, printable } from "../../base/words.ts";
import { locate } from "../../formats/cluster-instance/source.ts";
import { clusterInstancesOf } from "../../formats/site-config/index.ts";
import { readCsvFile, readTable } from "../../hosts/csv/table.ts";
import { emitDocuments } from "../../repo/emit.ts";
import { toDiagnostic } from "../../repo/excerpt.ts";
import { readSourceFile } from "../../repo/tree.ts";
import { printFindings } from "../output/refusals.ts";
import type { CommandHandler } from "../spec.ts";
import { print, printJson } from "../terminal.ts";

const mostListed = 100;

export const run: CommandHandler = async (invocation) => {
  const [source = ""] = invocation.operands;
  const directory = invocation.text("directory") ?? ".";
  const report = (data: object, findings: readonly Finding[], text: string): number => {
    if (invocation.format === "json") printJson({ ...data, diagnostics: findings.map(toDiagnostic) });
    else {
      printFindings(findings);
      print(text);
    }
    return 0;
  };
  const fromHub = invocation.flag("fromHub");
  if (fromHub ? source !== "" || invocation.text("as") !== "fleet" : source === "" || invocation.text("selector"))
    throw new UsageError("name a file or a folder, or else pass --from-hub, with --selector if you like");
  if (fromHub) {
    const result = await (await import("./import-hub.ts")).importFromHub(invocation, directory);
    return report(toJson(result), result.findings, summary(result, directory, true).map(printable).join("\n"));
  }
  if (invocation.text("as") === "cluster-instance") {
    const { objects, findings } = clusterInstancesOf(locate(source, directory));
    return report({ objects }, findings, emitDocuments(objects));
  }
  const hub = invocation.text("hub");
  const template = invocation.text("template");
  if (template === undefined && /\.[ct]sv$/i.test(source))
    throw new UsageError("a spreadsheet needs --template, a cluster's file with ${column} wherever a cell goes");
  const options = { sourceCrs: invocation.text("sourceCrs"), release: invocation.text("release") };
  const result =
    template === undefined
      ? importClusters({ source, directory, hub, ...options })
      : importRows(locate(source, directory), locate(template, directory), directory, hub);
  return report(toJson(result), result.findings, summary(result, directory).map(printable).join("\n"));
};

function importRows(path: string, templatePath: string, directory: string, hub: string | undefined): ImportResult {
  const template = readRowTemplate(readSourceFile(templatePath));
  const header = {
    score: headerScore(template),
    needs: 'a column that names the clusters, headed "name" or "cluster"',
  };
  const { columns, rows } = readTable(readCsvFile(path), path, header);
  return importSheet({ path, headings: columns.map(({ heading }) => heading), rows }, template, directory, hub);
}

function toJson({ clusters, cameOver, leftBehind, files, secretFiles, moved, newHub }: ImportResult): object {
  const named = ({ kind, name }: Counted): object => ({ kind, name });
  return {
    clusters: clusters.map((name) => ({ name })),
    files: [...files, ...secretFiles].map((file) => ({ file, secret: secretFiles.includes(file) })),
    cameOver: cameOver.map(named),
    leftBehind: leftBehind.map(named),
    moved,
    newHub,
  };
}

function tally(things: readonly Counted[]): string {
  const counts = [...groupBy(things, ({ kind }) => kind)].map(([kind, { length }]) =>
    count(length, kind, `${kind.replace(/([^aeiou])y$/, "$1ie").replace(/s$/, "se")}s`),
  );
  return joinWords(counts) || "nothing";
}

function summary(result: ImportResult, directory: string, fromHub = false): string[] {
  const { clusters, cameOver, leftBehind, files, secretFiles, moved, newHub } = result;
  const shown = (path: string): string => join(directory, path);
  return [
    ...(moved ? [`moved ${shown(moved.from)} to ${shown(moved.to)}`] : []),
    ...(files.length > mostListed
      ? [
          `wrote ${count(files.length, "file")} in ${joinWords([...new Set(files.map((path) => shown(`${path.split("/")[0]}/`)))])}`,
        ]
      : files.map((path) => `wrote ${shown(path)}`)),
    ...secretFiles.map((path) => `wrote ${shown(path)} (secrets: only you can read it, and Git ignores it)`),
    "",
    "Next:",
    ...(newHub ? [`  The hub is called ${newHub} in these files. Rename it now if it has another name.`] : []),
    ...secretFiles.map((path) => `  kubectl apply --server-side -f ${shown(path)}`),
    ...(secretFiles.length > 0
      ? ["  Change those secrets if the source was ever committed: Git's history keeps them."]
      : []),
    "  slipway check",
    ...(fromHub
      ? ["  slipway plan --adopt-all", "  slipway apply --adopt-all"]
      : [["  slipway plan", ...(clusters.length > 5 ? [] : clusters)].join(" ")]),
    "",
    `Came over: ${tally(cameOver)}. Left behind: ${tally(leftBehind)}.`,
  ];
}
