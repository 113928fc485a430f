import { readFleet } from "../../src/formats/read-fleet.ts";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { folderWith } from "../support/files.ts";

export const hubFile = { "fleet/hubs/hub.yaml": "revision: main\n" };

export const head = "hub: hub\nversion: 4.20.8\n";
export const credential = "  credential: {namespace: ns, name: login}\n";
export const hosted = `${head}install:\n  platform: KubeVirt\n${credential}`;
export const standalone = (engine: string) =>
  `${head}install:\n  engine: ${engine}\n${credential}  baseDomain: example.com\n  ${engine}:\n`;

export const fleetOf = (files) => readFleet({ directory: folderWith({ ...hubFile, ...files }) });

/** Each finding as `rule file:line`. */
export const placesOf = ({ findings }) =>
  findings.map(toDiagnostic).map(({ rule, file, line }) => `${rule} ${file}:${line}`);

export const namesOf = (items) => items.map(({ name }) => name.value ?? name);

export const oddValues = [
  null,
  0,
  -1.5,
  true,
  "",
  "x",
  "absent",
  "constructor",
  [],
  {},
  [null],
  [[]],
  [{}],
  { a: null },
  { a: {} },
  { state: "absent" },
];

export const pathsIn = (value) =>
  value && typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
    : [];
