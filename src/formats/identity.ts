// What makes a cluster, a hub or an inventory addressable: a valid name of its own, and a hub that exists.

import { groupBy } from "../base/collections.ts";
import type { Finding } from "../base/finding.ts";
import type { JsonObject } from "../base/json.ts";
import { type Place, type SourceFile, wholeFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import { isDnsLabel } from "../kube/names.ts";
import type { Broken } from "../model/fleet.ts";
import type { Reading } from "./reading.ts";
import { problem } from "./rules.ts";

interface Named {
  readonly name: Traced<string>;
  readonly file: SourceFile;
  readonly hub?: Traced<string>;
  readonly values?: Traced<JsonObject>;
}

/** Moves to `broken` what shares its name with another, and what `mistakesOf` finds fault with. */
export function sift<T extends Named>(
  kind: Broken["kind"],
  reading: Reading<T>,
  mistakesOf: (item: T) => Finding[],
): Reading<T> {
  const claims = [
    ...reading.items.map(({ name }) => ({ name: name.value, place: (): Place => name.place })),
    ...reading.broken
      .filter((entry) => entry.kind === kind)
      .map(({ name, file }) => ({ name, place: (): Place => wholeFile(file) })),
  ];
  const clashes = new Map<string, Finding>();
  for (const [name, [first, second, ...others]] of groupBy(claims, (claim) => claim.name)) {
    if (!first || !second) continue;
    const finding = problem(
      "duplicate-name",
      second.place(),
      `two files describe the ${kind} ${name}`,
      "keep one of them, or rename the other",
    );
    clashes.set(name, {
      ...finding,
      related: [first, ...others].map(({ place }) => ({ at: place(), message: "also described here" })),
    });
  }
  const items: T[] = [];
  const broken = [...reading.broken];
  for (const item of reading.items) {
    const clash = clashes.get(item.name.value);
    const findings = [...(clash ? [clash] : []), ...mistakesOf(item)];
    if (findings.length === 0) items.push(item);
    else
      broken.push({
        kind,
        name: item.name.value,
        hub: item.hub?.value,
        file: item.file,
        values: item.values,
        findings,
      });
  }
  return { items, broken, findings: [...reading.findings, ...clashes.values()] };
}

export function nameMistakes(name: Traced<string>): Finding[] {
  if (isDnsLabel(name.value)) return [];
  const what = name.place.path.length === 0 ? "rename the file" : "change it";
  return [
    problem(
      "invalid-name",
      name.place,
      `the name ${name.value} is not a DNS label`,
      `${what}, using up to 63 lower-case letters, digits and inner hyphens`,
    ),
  ];
}
