// The command as one script, and V8's compiled code for it: see src/cli/launch.ts.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";

const forNode = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };
const asScript = { ...forNode, format: "cjs", minifySyntax: true, minifyWhitespace: true, legalComments: "none" };

/** These are over half of the code, and only talking to a server needs them, so they get a file of their own. */
function networkLibrariesApart(names) {
  return {
    name: "network-libraries-apart",
    setup(build) {
      const filter = /^(undici|prom-client|hono|@hono\/|@kubernetes\/)/;
      build.onResolve({ filter }, ({ path }) => ({ path, namespace: "apart" }));
      build.onResolve({ filter: /^\.\/libraries\.cjs$/ }, () => ({ external: true }));
      build.onLoad({ filter, namespace: "apart" }, ({ path }) => {
        names.add(path);
        return { contents: `module.exports = require("./libraries.cjs")["${path}"]();` };
      });
    },
  };
}

export async function buildScript() {
  const libraries = new Set();
  await build({ ...forNode, entryPoints: ["src/cli/launch.ts"], outfile: "dist/slipway.js", format: "cjs" });
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
  const { outputFiles } = await build({
    ...asScript,
    entryPoints: ["src/cli/main.ts"],
    write: false,
    plugins: [networkLibrariesApart(libraries)],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__url" },
    banner: { js: '(function(require,__url){"use strict";' },
    footer: { js: "})" },
  });
  // esbuild escapes other characters everywhere but in regular expressions.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync("dist/program.cjs", outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped));
  const contents = [...libraries].map((name) => `exports["${name}"] = () => require("${name}");`);
  await build({
    ...asScript,
    stdin: { contents: contents.join("\n"), resolveDir: "." },
    outfile: "dist/libraries.cjs",
  });
}

/** Enough of a CRD to take a check through CEL. */
const practiceCrd = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  spec: {
    group: "hypershift.openshift.io",
    names: { kind: "HostedCluster" },
    versions: [
      {
        name: "v1beta1",
        served: true,
        schema: {
          openAPIV3Schema: {
            "x-kubernetes-preserve-unknown-fields": true,
            "x-kubernetes-validations": [
              { rule: "!has(self.spec.x) || self.spec.services.all(s, s.service.matches('^.') && size(s) > 0)" },
              { rule: "self.spec.platform.type == 'x' ? false : self.spec.services.exists(s, s.service != 'x')" },
            ],
          },
        },
      },
    ],
  },
};

/** Each run adds the code that it needed. If one fails, the command only starts more slowly. */
export function compileScript() {
  const folder = mkdtempSync(join(tmpdir(), "slipway-build-"));
  cpSync("examples/fleet", folder, { recursive: true });
  mkdirSync(join(folder, "crds"));
  writeFileSync(join(folder, "crds/practice.json"), JSON.stringify(practiceCrd));
  // A caller's GIT_DIR, as in a hook, must not turn these on its own repository.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"));
  const env = { ...Object.fromEntries(inherited), GIT_CONFIG_GLOBAL: devNull, SLIPWAY_BUILD_CACHE: "1" };
  for (const step of ["init", "add --all", "-c user.name=build -c user.email=build@example.com commit --message=fleet"])
    spawnSync("git", step.split(" "), { cwd: folder, env });
  appendFileSync(join(folder, "fleet/shop.yaml"), "paused: false\n");
  for (const command of ["check", "render", "plan --since HEAD"])
    spawnSync(process.execPath, ["dist/slipway.js", "-C", folder, ...command.split(" ")], { env });
  rmSync(folder, { recursive: true });
}
