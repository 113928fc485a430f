// An Ignition config as the assisted service parses it, which is by specification 3.2 or 3.1.

import { posix } from "node:path";
import { hasReference } from "../../base/secrets/keys.ts";
import type { Traced } from "../../base/traced.ts";
import { wordsOf } from "../../base/words.ts";
import type { Problem } from "../rule.ts";
import { column, distinct, isSet, needs, notBoth, oneOf, required, within } from "./demands.ts";
import { all, decode, type Struct } from "./go-json.ts";

const resource: Struct = {
  ...all("text", "compression source"),
  httpHeaders: [all("text", "name value")],
  verification: { hash: "text" },
};
const node: Struct = { path: "text", overwrite: "flag", ...all({ id: "whole", name: "text" }, "user group") };
const partition: Struct = {
  ...all("text", "guid label typeGuid"),
  ...all("whole", "number sizeMiB startMiB"),
  ...all("flag", "resize shouldExist wipePartitionEntry"),
};
const clevis: Struct = {
  custom: { config: "text", needsNetwork: "flag", pin: "text" },
  tang: [all("text", "thumbprint url")],
  threshold: "whole",
  tpm2: "flag",
};

const config: Struct = {
  ignition: {
    version: "text",
    config: { merge: [resource], replace: resource },
    proxy: { ...all("text", "httpProxy httpsProxy"), noProxy: ["text"] },
    security: { tls: { certificateAuthorities: [resource] } },
    timeouts: all("whole", "httpResponseHeaders httpTotal"),
  },
  passwd: {
    groups: [{ ...all("text", "name passwordHash"), gid: "whole", ...all("flag", "shouldExist system") }],
    users: [
      {
        ...all("text", "gecos homeDir name passwordHash primaryGroup shell"),
        ...all("flag", "noCreateHome noLogInit noUserGroup shouldExist system"),
        ...all(["text"], "groups sshAuthorizedKeys"),
        uid: "whole",
      },
    ],
  },
  storage: {
    directories: [{ ...node, mode: "whole" }],
    files: [{ ...node, mode: "whole", append: [resource], contents: resource }],
    links: [{ ...node, hard: "flag", target: "text" }],
    disks: [{ device: "text", partitions: [partition], wipeTable: "flag" }],
    filesystems: [
      {
        ...all("text", "device format label path uuid"),
        ...all(["text"], "mountOptions options"),
        wipeFilesystem: "flag",
      },
    ],
    luks: [
      { ...all("text", "device label name uuid"), clevis, keyFile: resource, options: ["text"], wipeVolume: "flag" },
    ],
    raid: [{ ...all("text", "level name"), ...all(["text"], "devices options"), spares: "whole" }],
  },
  systemd: {
    units: [
      { ...all("text", "contents name"), ...all("flag", "enabled mask"), dropins: [all("text", "contents name")] },
    ],
  },
};

/** Ignition only warns of these, and drops them. */
export function ignoredByIgnition(document: Traced): readonly Problem[] {
  return decode(config, document).unknown;
}

export function* refusedByIgnition(document: Traced): Iterable<Problem> {
  const { value, mistyped } = decode(config, document);
  const version = value.text("ignition", "version")?.value;
  if (version !== "3.2.0" && version !== "3.1.0") {
    const message = version ? `the assisted service cannot read version ${version}` : "ignition.version is missing";
    yield { at: document, message, hint: 'write "ignition": {"version": "3.2.0"}, and use only what 3.2.0 has' };
    return;
  }
  yield* mistyped;
  const lists = [
    value.at("ignition", "config", "merge"),
    value.at("ignition", "security", "tls", "certificateAuthorities"),
  ];
  const fetched = lists.flatMap((list) => list.items());
  for (const at of lists) {
    const sources = column(at, "source").map((source) => source.value);
    if (new Set(sources).size < sources.length) yield { at, message: "one source is fetched twice", hint: "keep one" };
  }
  for (const each of fetched) yield* required(each, ["source"], "a config or certificate to fetch");
  for (const each of [...fetched, value.at("ignition", "config", "replace")]) yield* resourceProblems(each);
  yield* nodeProblems(value.at("storage"));
  yield* diskProblems(value.at("storage"));
  yield* volumeProblems(value.at("storage"), version);
  yield* unitProblems(value.at("systemd", "units"));
  yield* distinct(column(value.at("passwd", "users"), "name"), "user");
  yield* distinct(column(value.at("passwd", "groups"), "name"), "group");
  for (const at of value.at("passwd", "users").items()) {
    const keys = at
      .at("sshAuthorizedKeys")
      .items()
      .map((key) => key.value);
    if (new Set(keys).size < keys.length) yield { at, message: "a user has one SSH key twice", hint: "keep one" };
    yield* distinct(at.at("groups").items(), "group");
  }
}

function* pathProblems(block: Traced, key: string, subject: string): Iterable<Problem> {
  yield* required(block, [key], subject);
  const at = block.text(key);
  const plain = at && posix.resolve("/", at.value);
  if (at?.value && at.value !== plain)
    yield { at, message: `${at.value} is not a plain, absolute path`, hint: `write ${plain}` };
}

/** RFC 2397, with only the characters that a URL may hold. */
function isDataUrl(source: string): boolean {
  const comma = source.indexOf(",");
  const data = source.slice(comma + 1);
  if (comma < 0) return false;
  if (!source.slice(0, comma).endsWith(";base64")) return !/[^!-~]|["<>\\^`{|}[\]#]|%(?![\da-f]{2})/i.test(data);
  return data.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(data);
}

function* resourceProblems(block: Traced): Iterable<Problem> {
  yield* oneOf(block, ["compression"], ["gzip"]);
  const source = block.text("source");
  // What a reference reads is known only on the hub.
  const isKnown = !hasReference(source?.value ?? "");
  if (isKnown && source?.value && !/^(https?|tftp|gs|s3|data):/i.test(source.value)) {
    const hint = "write text as data:;base64,… or give an http, https, tftp, s3 or gs URL";
    yield { at: source, message: "a source is not a URL that Ignition can fetch", hint };
  } else if (isKnown && source?.value.startsWith("data:") && !isDataUrl(source.value)) {
    yield {
      at: source,
      message: "a data URL is malformed",
      hint: "write data:;base64, and then the whole base64 text",
    };
  }
  const hash = block.text("verification", "hash");
  if (hash && !(source && /^(sha256-.{64}|sha512-.{128})$/.test(hash.value)))
    yield { at: hash, message: "a hash is malformed, or has no source", hint: "write sha512- and its 128 digits" };
  for (const header of block.at("httpHeaders").items()) yield* required(header, ["name"], "an HTTP header");
  yield* distinct(column(block.at("httpHeaders"), "name"), "header");
  if (isSet(block.at("httpHeaders")) && !/^https?:/i.test(source?.value ?? ""))
    yield { at: block, message: "httpHeaders needs an http or https source", hint: "remove it" };
}

function* nodeProblems(storage: Traced): Iterable<Problem> {
  const nodes = ["directories", "files", "links"].flatMap((kind) => storage.at(kind).items());
  const links = column(storage.at("links"), "path");
  yield* distinct(
    nodes.map((each) => each.at("path")),
    "path",
  );
  for (const each of nodes) {
    yield* pathProblems(each, "path", "a file, directory or link");
    yield* within(each, ["mode"], 0, 0o7777);
    for (const owner of ["user", "group"]) yield* notBoth(each.at(owner), "id", "name");
    const path = each.text("path")?.value ?? "";
    if (links.some((link) => path.startsWith(`${link.text()?.value}/`)))
      yield { at: each, message: `${path} lies under a link of the same config`, hint: "use the link's target" };
  }
  for (const file of storage.at("files").items()) {
    for (const each of [file.at("contents"), ...file.at("append").items()]) yield* resourceProblems(each);
    if (file.at("overwrite").value === true && !file.text("contents", "source"))
      yield { at: file, message: "a file has overwrite and no contents.source", hint: "give it one, or data:," };
  }
}

function* diskProblems(storage: Traced): Iterable<Problem> {
  yield* distinct(column(storage.at("disks"), "device"), "disk");
  for (const disk of storage.at("disks").items()) {
    yield* pathProblems(disk, "device", "a disk");
    yield* distinct(column(disk.at("partitions"), "label"), "partition label");
    const numbers = column(disk.at("partitions"), "number").filter(({ value }) => value);
    yield* distinct(
      numbers.map((number) => number.with(JSON.stringify(number.value))),
      "partition",
    );
    let end = 0;
    const start = (each: Traced): number => Number(each.at("startMiB").value ?? 0);
    for (const at of disk
      .at("partitions")
      .items()
      .toSorted((a, b) => start(a) - start(b))) {
      const label = at.text("label")?.value;
      const size = at.at("sizeMiB").value;
      if (!at.at("number").value && label === undefined)
        yield { at, message: "a partition has neither a number nor a label", hint: "give it one" };
      if (label && (label.length > 36 || label.includes(":")))
        yield { at, message: `${label} cannot label a partition`, hint: "use up to 36 characters, and no colon" };
      if (start(at) <= 0 || typeof size !== "number") continue;
      if (start(at) < end) yield { at, message: "two partitions overlap", hint: "correct startMiB or sizeMiB" };
      end = Math.max(end, start(at) + Math.max(size, 1));
    }
  }
}

const longestLabels = new Map(Object.entries({ ext4: 16, btrfs: 256, xfs: 12, swap: 15, vfat: 11 }));
const raidLevels = wordsOf("linear raid0 0 stripe raid1 1 mirror raid4 4 raid5 5 raid6 6 raid10 10");

function* volumeProblems(storage: Traced, version: string): Iterable<Problem> {
  yield* distinct(column(storage.at("filesystems"), "device"), "file system");
  for (const each of storage.at("filesystems").items()) {
    yield* pathProblems(each, "device", "a file system");
    if (isSet(each.at("path"))) yield* pathProblems(each, "path", "a file system");
    yield* oneOf(each, ["format"], [...longestLabels.keys()]);
    for (const key of wordsOf("path label uuid mountOptions options")) yield* needs(each, key, ["format"]);
    const longest = longestLabels.get(each.text("format")?.value ?? "") ?? Infinity;
    if ((each.text("label")?.value.length ?? 0) > longest)
      yield { at: each, message: "a file system's label is too long", hint: `use up to ${longest} characters` };
  }
  for (const each of storage.at("raid").items()) {
    yield* required(each, ["level", "devices"], "a RAID array");
    yield* oneOf(each, ["level"], raidLevels);
  }
  if (version === "3.1.0") return;
  yield* distinct(column(storage.at("luks"), "name"), "LUKS volume");
  for (const each of storage.at("luks").items()) {
    if (each.text("name")?.value.includes("/"))
      yield { at: each, message: "a LUKS volume has a slash in its name", hint: "give a plain name, such as root" };
    yield* distinct(column(each.at("clevis", "tang"), "url"), "Tang server");
    yield* pathProblems(each, "device", "a LUKS volume");
    for (const tang of each.at("clevis", "tang").items()) {
      yield* required(tang, ["url", "thumbprint"], "a Tang server");
      if (!/^https?:/i.test(tang.text("url")?.value ?? "http:"))
        yield { at: tang, message: "a Tang server's url has no scheme", hint: "start it with http://" };
    }
  }
}

const unitName = /\.(service|socket|device|mount|automount|swap|target|path|timer|snapshot|slice|scope)$/;

/** Within a section, each line is a comment, a setting, or the rest of one that ended in a backslash. */
function hasStrayLine(contents: string): boolean {
  const lines = contents.replace(/\\[ \t\r]*\n/g, " ").split("\n");
  const first = lines.findIndex((line) => /^\s*\[/.test(line));
  return first >= 0 && lines.slice(first).some((line) => !/^\s*([#;[]|$)|=/.test(line));
}

function* unitProblems(units: Traced): Iterable<Problem> {
  yield* distinct(column(units, "name"), "unit");
  for (const at of units.items()) {
    const name = at.text("name")?.value ?? "";
    if (!unitName.test(name))
      yield {
        at,
        message: `unit name "${name}" does not end in a type`,
        hint: "end it in .service, .mount or the like",
      };
    if ([at, ...at.at("dropins").items()].some((part) => hasStrayLine(part.text("contents")?.value ?? "")))
      yield { at, message: `${name} has a line that is no setting`, hint: "end the line before it with a backslash" };
    yield* distinct(column(at.at("dropins"), "name"), "drop-in");
    if (column(at.at("dropins"), "name").some((dropIn) => !dropIn.text()?.value.endsWith(".conf")))
      yield { at, message: `a drop-in of ${name} has a name without .conf`, hint: "end it in .conf" };
  }
}
