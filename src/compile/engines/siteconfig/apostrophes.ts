// SiteConfig's stock templates put JSON between single quotes. A lone apostrophe ends it, which freezes the
// ClusterInstance, and two in a row are read as one.
import { type JsonObject, textAt } from "../../../base/json.ts";
import { equal, when } from "../../../chain/build.ts";
import type { Template, TemplateObject } from "../../../chain/language.ts";
import type { SiteConfigInstall } from "../../../model/install.ts";

const inJson = "\\u0027";

/** The operator may encode the install-config's overrides again, which would undo a JSON escape, so those get YAML's. */
const escapes = { ignitionConfigOverride: inJson, installerArgs: inJson, installConfigOverrides: "''" };

interface Override {
  readonly key: string;
  readonly written: string;
  readonly escape: string;
}

/** Of a spec or of a node. */
function overridesOf(level: JsonObject, { templates }: SiteConfigInstall): Override[] {
  if (templates.value !== "ai" && templates.value !== "hcp") return [];
  return Object.entries(escapes).flatMap(([key, escape]) => {
    const written = textAt(level, key);
    return written === undefined ? [] : { key, written, escape };
  });
}

function hasLoneApostrophe(text: string): boolean {
  return text.replaceAll("''", "").includes("'");
}

/** Each apostrophe, plain or as JSON escapes it, as YAML does. */
function doubled(text: string): string {
  return text.replace(/\\u0027|\\.|'/g, (found) => (found === inJson || found === "'" ? "''" : found));
}

/** Unset where the templates can take it as it is. */
function mended({ key, written, escape }: Override, level: JsonObject): string | undefined {
  const isEncodedAgain =
    key === "installConfigOverrides" && (level.cpuPartitioningMode === "AllNodes" || written.includes('"networking"'));
  if (isEncodedAgain && written.includes(inJson) && !hasOnlyPairs(written)) return doubled(written);
  return hasLoneApostrophe(written) ? written.replaceAll("'", escape) : undefined;
}

function hasOnlyPairs(text: string): boolean {
  return text.includes("'") && !hasLoneApostrophe(text);
}

/** Those of a spec's or a node's fields that the templates could not parse, in a form that they can. */
export function withoutApostrophes(level: JsonObject, install: SiteConfigInstall): JsonObject {
  return Object.fromEntries(
    overridesOf(level, install).flatMap((override) => {
      const text = mended(override, level);
      return text === undefined ? [] : [[override.key, text]];
    }),
  );
}

/** The fields whose pairs may each stand for one apostrophe or for two. They are passed on, and so give one. */
export function ambiguousOverrides(level: JsonObject, install: SiteConfigInstall): string[] {
  return overridesOf(level, install).flatMap(({ key, written }) => (hasOnlyPairs(written) ? key : []));
}

/** The webhook refuses a changed override, so a cluster keeps the spelling that it was built with. */
export function mendedOverrides(
  level: JsonObject,
  install: SiteConfigInstall,
  onHub: (key: string) => Template,
): TemplateObject {
  return Object.fromEntries(
    overridesOf(level, install).flatMap((override): [string, Template][] => {
      const { key, written } = override;
      const inPairs = doubled(written);
      if (inPairs === written || hasOnlyPairs(written)) return [];
      const wanted = mended(override, level) ?? written;
      if (wanted !== inPairs) return [[key, when(equal(onHub(key), inPairs), inPairs, wanted)]];
      return [[key, hasLoneApostrophe(written) ? wanted : when(equal(onHub(key), written), written, wanted)]];
    }),
  );
}
