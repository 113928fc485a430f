import { join } from "node:path";
import { count } from "../../base/words.ts";
import { saveCrds } from "../../checks/crd/save.ts";
import type { CommandHandler } from "../spec.ts";
import { print, printJson, table } from "../terminal.ts";
import { connectHub } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  const directory = invocation.text("crds") ?? join(invocation.text("directory") ?? ".", "crds");
  const api = await connectHub(invocation);
  const crds = await saveCrds(api, directory).finally(() => api.close());
  if (invocation.format === "json") {
    printJson({ directory, crds: crds.map(({ name, change }) => ({ name, result: change })) });
    return 0;
  }
  const changes = crds.filter(({ change }) => change !== "unchanged" && change !== "missing");
  const saved = crds.filter(({ change }) => change !== "removed" && change !== "missing").length;
  if (changes.length > 0)
    print(
      table(
        ["CRD", "RESULT"],
        changes.map(({ name, change }) => [name, change]),
      ),
    );
  print(
    `${directory} holds ${count(saved, "CRD")} of the hub, which lacks ${count(crds.length - saved, "other kind")} that Slipway knows.`,
  );
  return 0;
};
