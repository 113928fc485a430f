// Names that a person would take for the name of a file that Slipway reads.
import { distance } from "fastest-levenshtein";
import type { Finding } from "../base/finding.ts";
import { wholeFile } from "../base/place.ts";
import type { Tree } from "../repo/tree.ts";
import { problem } from "./rules.ts";

/** What editors, merges and downloads add to a name. */
const leftoverEnding = /(~|\.(orig|bak|rej|save|swp|tmp|new|txt))+$/i;
const yamlEnding = /(\.(ya?ml|ymal|yalm|yam|json))+$/i;

/** It may be an old copy, so it counts only where the file itself is missing. */
export function isLeftover(path: string): boolean {
  return leftoverEnding.test(path) || /\.json$/i.test(path);
}

/** The same for all spellings of one path: in lower case, and without its endings. */
export function meaningOf(path: string): string {
  return path.trim().replace(leftoverEnding, "").replace(yamlEnding, "").trim().toLowerCase();
}

export function looksLikeYaml(path: string): boolean {
  return yamlEnding.test(path.trim().replace(leftoverEnding, ""));
}

/** The top-level names that differ from a folder's only in letter case or a final s. */
export function misspeltFolders(tree: Tree, folder: string): string[] {
  const singular = (name: string): string => name.toLowerCase().replace(/s$/, "");
  return tree.topNames().filter((name) => name !== folder && singular(name) === singular(folder));
}

/** One slip of the hand apart. Names that differ in their digits are siblings, as site-12 and site-13 are. */
export function isSlipOf(written: string, name: string): boolean {
  const digits = (text: string): string => text.replace(/\D/g, "");
  const letters = (text: string): string => text.split("").sort().join("");
  if (digits(written) !== digits(name)) return false;
  const apart = distance(written.replaceAll("_", "-"), name);
  return apart <= 1 || (apart === 2 && letters(written) === letters(name));
}

export function unreadFile(path: string, why: string, hint: string, revision?: string): Finding {
  return problem("unread-file", wholeFile({ path, text: "", revision }), `${path} is not read, ${why}`, hint);
}

/** A dead link or a submodule, or a link that Git has checked out as a file. */
export function noFolder(path: string, revision?: string): Finding {
  const hint = "make it a folder, or a link to a folder in this repository";
  return unreadFile(path, "because it does not lead to a folder", hint, revision);
}
