// On Node 20, a literal that starts with a spread and then adds a key gets a new hidden class every time that it runs.
// That is several times slower, and so is all the code that the object later passes through. One that starts
// with a spread of nothing means the same and does not.
import { readFile } from "node:fs/promises";

export const steadyShapes = {
  name: "steady-shapes",
  setup(build) {
    build.onLoad({ filter: /[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      // The formatter puts a space or a line break after a literal's brace. The minifier would drop a plain `undefined`.
      const contents = source.replace(/(?<!\$)\{(?=\s+\.\.\.[\w(])/g, "{ ...NOTHING_TO_SPREAD,");
      return { contents: contents === source ? source : `${contents}\nvar NOTHING_TO_SPREAD;`, loader: "ts" };
    });
  },
};
