// Edits that know nothing of NMState's rules: they misspell, drop, move, retype and cross what is already there.
import { isList, isMap, valueAt } from "../../../src/base/json.ts";
import { everyday, unusual } from "./documents.ts";

function partsOf(value, path = []) {
  const keys = isList(value) ? [...value.keys()] : isMap(value) ? Object.keys(value) : [];
  return keys.flatMap((key) => [{ holder: value, key, path: [...path, key] }, ...partsOf(value[key], [...path, key])]);
}

const documents = [...everyday, ...everyday, ...unusual];
const everything = partsOf(documents);
const odd = [
  0,
  1,
  -1,
  7,
  33,
  129,
  1000,
  4095,
  70000,
  2 ** 32,
  1.5,
  true,
  false,
  null,
  "",
  "yes",
  "24",
  "down",
  "absent",
  "ignore",
  "lo",
];
const section = (path) => path.findLast((key) => typeof key === "string");

const misspellings = [
  (word, at) => word.slice(0, at) + word.slice(at + 1),
  (word, at) => word.slice(0, at + 1) + word.slice(at),
  (word) => word.replace(/[-_](.)/g, (_, letter) => letter.toUpperCase()),
  (word) => (word.includes("-") ? word.replaceAll("-", "_") : word.replaceAll("_", "-")),
  (word) => (word.endsWith("s") ? word.slice(0, -1) : `${word}s`),
  (word) => word.toUpperCase(),
];

/** `random(n)` gives a whole number below n. */
export function mutated(random: (below: number) => number) {
  const pick = (items) => items[random(items.length)];
  const misspelt = (word) => pick(misspellings)(word, random(word.length));
  const copyOf = (part) => structuredClone(part.holder[part.key]);
  const remove = ({ holder, key }) => (isList(holder) ? holder.splice(key, 1) : delete holder[key]);
  const document = JSON.parse(JSON.stringify(pick(documents)));
  const edits = [
    remove,
    remove,
    ({ holder, key }) => isMap(holder) && ([holder[misspelt(key)]] = [holder[key], delete holder[key]]),
    ({ holder, key }) => (holder[key] = typeof holder[key] === "string" ? misspelt(holder[key]) : String(holder[key])),
    ({ holder, key }) => (holder[key] = pick(odd)),
    ({ holder, key }) =>
      (holder[key] =
        typeof holder[key] === "boolean"
          ? !holder[key]
          : isList(holder[key])
            ? (holder[key][0] ?? null)
            : [holder[key]]),
    ({ holder, key }) => isList(holder) && holder.push(structuredClone(holder[key])),
    // Another value of this document, such as another interface's name.
    ({ holder, key }) =>
      (holder[key] = copyOf(
        pick(partsOf(document).filter((part) => typeof part.holder[part.key] === typeof holder[key])),
      )),
    // Indented too little.
    (part) => {
      const above = valueAt(document, part.path.slice(0, -2));
      if (isMap(above) && isMap(part.holder) && above !== part.holder) [above[part.key]] = [copyOf(part), remove(part)];
    },
    // Pasted from the same section of another document. These are the likeliest to be readable and still wrong.
    ...Array(6).fill(({ holder, path }) => {
      const isLike = (other) =>
        isList(other.holder) === isList(holder) && section(other.path.slice(0, -1)) === section(path.slice(0, -1));
      const source = pick(everything.filter(isLike));
      if (source) holder[isList(holder) ? holder.length : source.key] = copyOf(source);
    }),
  ];
  for (let left = 1 + random(3); left > 0; left--) {
    const part = pick(partsOf(document));
    if (part) pick(edits)(part);
  }
  return JSON.parse(JSON.stringify(document));
}
