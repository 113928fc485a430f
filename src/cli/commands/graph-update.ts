import { join } from "node:path";
import { fetchGraph, type GraphName, graphsNeeded, redHatService } from "../../authoring/update-service.ts";
import { InputError, UsageError, UserError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";
import { readFleet } from "../../formats/read-fleet.ts";
import { graphPath } from "../../model/graph.ts";
import { workingTree } from "../../repo/tree.ts";
import { writeFiles } from "../../repo/write.ts";
import type { Invocation } from "../invocation.ts";
import { print, printJson, table } from "../terminal.ts";

interface Fetched extends GraphName {
  readonly file: string;
  readonly changed: boolean;
  readonly releases: number;
  readonly bytes: Buffer;
}

export async function run(invocation: Invocation): Promise<number> {
  const service = URL.parse(invocation.text("upstream") ?? redHatService);
  if (!service || !/^https?:$/.test(service.protocol) || service.username || service.password)
    throw new UsageError(`--upstream takes an http or https URL without a login, such as ${redHatService}`);
  const directory = invocation.text("directory") ?? ".";
  const fleet = readFleet({ directory });
  const broken = fleet.broken.filter(({ kind }) => kind === "cluster" || kind === "hub");
  if (broken.length > 0) throw new InputError([...new Set(broken.flatMap(({ findings }) => findings))]);
  const needed = graphsNeeded(fleet, invocation.operands);
  if (needed.length === 0) throw new UserError("no cluster has a version or a channel; name the channels to fetch");

  const tree = workingTree(directory);
  const graphs: Fetched[] = [];
  for (const { channel, architecture } of needed) {
    const file = graphPath(channel, architecture);
    const { bytes, releases } = await fetchGraph(service, { channel, architecture }, process.env).catch((error) => {
      throw error instanceof UserError ? new UserError(`no file was changed: for ${file}, ${error.message}`) : error;
    });
    graphs.push({ channel, architecture, file, changed: !tree.bytes(file)?.equals(bytes), releases, bytes });
  }
  const fresh = graphs.filter(({ changed }) => changed);
  writeFiles(fresh.map(({ file, bytes }) => ({ location: join(directory, file), content: bytes })));
  const rows = graphs.map(({ file, releases, changed }) => [
    printable(file),
    String(releases),
    changed ? "written" : "unchanged",
  ]);
  if (invocation.format === "json") printJson({ graphs: graphs.map((graph) => ({ ...graph, bytes: undefined })) });
  else print(table(["FILE", "RELEASES", "STATE"], rows));
  return 0;
}
