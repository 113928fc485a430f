// Gives each draft its folder under stack/. Source CRs that elements have in common are written once.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../../../base/finding.ts";
import { enforces } from "../../../kube/policy.ts";
import { emitYaml } from "../../../repo/emit.ts";
import { readSourceFile } from "../../../repo/tree.ts";
import { secretFiles } from "../imported.ts";
import type { Arrival, Destination } from "../source-kind.ts";
import type { Draft } from "./drafts.ts";

export function arrivalsOf(drafts: readonly Draft[], { directory }: Destination): Arrival[] {
  const names = new Set(["source-crs"]);
  const shared = new Map<string, string>();
  return drafts.map((draft) => {
    const name = freeName(draft.name, names);
    names.add(name);
    const files = [...draft.files].flatMap(([path, { text }]) => {
      const own = { path: `stack/${name}/${path}`, text };
      if (!path.startsWith("source-crs/") || !isListed(path, draft)) return own;
      const location = join(directory, "stack", path);
      if (existsSync(location)) return readSourceFile(location).text === text ? [] : own;
      if (!shared.has(path)) shared.set(path, text);
      return shared.get(path) === text ? { path: `stack/${path}`, text } : own;
    });
    return {
      kind: "element",
      name,
      files: [{ path: `stack/${name}/element.yaml`, text: emitYaml(draft.listing) }, ...files],
      secretFiles: secretFiles(`element-${name}`, draft.secrets),
      findings: [...draft.findings, ...enforcementWarnings(draft)],
    };
  });
}

/** By its own name. A folder that is named as a whole stays the element's own, or it would gain others' files. */
function isListed(path: string, { files, listing }: Draft): boolean {
  const name = path.slice("source-crs/".length);
  return (listing.generators ?? []).some((generator) => files.get(generator)?.text.includes(name));
}

function freeName(wanted: string, taken: ReadonlySet<string>): string {
  const fitted = (length: number): string =>
    wanted
      .toLowerCase()
      .replace(/[^a-z\d]+/g, "-")
      .slice(0, length)
      .replace(/^-|-$/g, "") || "policies";
  let name = fitted(50);
  for (let number = 2; taken.has(name); number++) name = `${fitted(45)}-${number}`;
  return name;
}

function enforcementWarnings({ objects }: Draft): Finding[] {
  return objects
    .filter(({ value }) => enforces(value))
    .map(({ value, place }) => ({
      rule: "enforcing-policy",
      severity: "warning",
      at: place,
      message: `Policy ${value.metadata.namespace}/${value.metadata.name} enforces by itself, and waits for no ClusterGroupUpgrade`,
      hint: "if slipway plan would create it, it does not run yet: set it to inform, unless it is to start now",
    }));
}
