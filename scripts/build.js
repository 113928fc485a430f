// Bundles the command into dist/. Each command is a chunk of its own, so start-up loads only what runs.
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { writeNotices } from "./notices.js";
import { quickForms } from "./quick-forms.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

const entryPoints = {
  main: "src/cli/main.ts",
  demo: "src/cli/demo.ts",
  "second-thread": "src/cli/second-thread.ts",
  "sandbox-daemon": "src/sandbox/daemon.ts",
};

const command = build({
  entryPoints,
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  plugins: [quickForms],
  minifySyntax: true,
  minifyWhitespace: true,
  logLevel: "warning",
  metafile: true,
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});

// The same as one script, and what chooses between the two: see src/cli/launch.ts.
const forNode = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };
const launcher = build({ ...forNode, entryPoints: ["src/cli/launch.ts"], outfile: "dist/slipway.js", format: "esm" });
const script = build({
  ...forNode,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/program.cjs",
  format: "cjs",
  plugins: [quickForms],
  minifySyntax: true,
  minifyWhitespace: true,
  legalComments: "none",
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "__url" },
  banner: { js: '(function(require,__url){"use strict";' },
  footer: { js: "})" },
});

// What `slipway serve` sends to the browser.
const page = build({
  entryPoints: {
    page: "src/web/page/main.tsx",
    index: "src/web/page/index.html",
    icon: "src/web/page/icon.svg",
  },
  outdir: "dist/page",
  bundle: true,
  format: "esm",
  minify: true,
  loader: { ".html": "copy", ".svg": "copy" },
  logLevel: "warning",
  metafile: true,
});

writeNotices("dist/THIRD-PARTY-NOTICES.txt", await Promise.all([command, page]));
await Promise.all([launcher, script]);
chmodSync("dist/slipway.js", 0o755);
// A run leaves its compiled code behind. If it fails, the command only starts more slowly.
spawnSync(process.execPath, ["dist/slipway.js", "-C", "examples/fleet", "check"], {
  env: { ...process.env, SLIPWAY_BUILD_CACHE: "1" },
});
