// Hubs as the real operators left them.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { convert } from "../../src/authoring/import/objects/convert.ts";
import { Found } from "../../src/authoring/import/objects/found.ts";
import { mapAt, mapValues } from "../../src/base/json.ts";
import { expand } from "../operators/rig/compact.ts";
import { readRecording, recordingsFolder, statesOf } from "../operators/rig/recording.ts";
import { folderWith } from "../support/files.ts";

const directory = folderWith();
// No cluster of the one that is left out is ever ready.
const names = readdirSync(recordingsFolder)
  .flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? [])
  .filter((name) => name !== "assisted-inputs");
/** What is said of an Agent that nobody has approved, and of a server that must be kept on. */
const expected = /is not approved|adds BareMetalHost to its node/;

/** As if another tool had sent the same objects. */
function unmarked(object) {
  const others = (marks) =>
    marks && mapValues(marks, (value, key) => (key.startsWith("slipway.dev/") ? undefined : value));
  const { labels, annotations } = object.metadata;
  return { ...object, metadata: { ...object.metadata, labels: others(labels), annotations: others(annotations) } };
}

test.each(names)("every state of %s in which a cluster is ready comes over whole", (name) => {
  const recording = readRecording(name);
  const ready = statesOf(recording).filter(
    (_, at) => at > 0 && Object.values(recording.steps[at - 1]?.shown ?? {}).some((shown) => shown.startsWith("ready")),
  );
  expect(ready.length).toBeGreaterThan(0);
  const converted = ready.map((state) => {
    const found = new Found();
    for (const title of Object.keys(state))
      if (!title.startsWith("ManifestWork")) found.add(unmarked(expand(title, mapAt(state, title))));
    return convert(found, { directory, hubFor: () => "central" }, { hub: "central" });
  });
  const said = converted
    .flatMap(({ arrivals, leftBehind }) => [...arrivals, ...leftBehind])
    .flatMap(({ findings }) => findings.map(({ message }) => message));
  expect([...new Set(said)].filter((message) => !expected.test(message))).toEqual([]);
  const texts = converted.flatMap(({ arrivals }) => arrivals.flatMap(({ files }) => files.map(({ text }) => text)));
  expect(texts.length).toBeGreaterThan(0);
});
