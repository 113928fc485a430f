// Bundles the command into dist/. Each command is a chunk of its own, so start-up loads only what runs.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundledPackages, noticesOf, sbomOf } from "./bundled-packages.js";
import { buildScript, compileScript } from "./quick-start.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

const entryPoints = {
  main: "src/cli/main.ts",
  demo: "src/cli/demo.ts",
  "sandbox-daemon": "src/sandbox/daemon.ts",
  "page-listener": "src/web/listener/thread.ts",
};

const command = build({
  entryPoints,
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  sourcemap: true,
  sourcesContent: false,
  minifySyntax: true,
  minifyWhitespace: true,
  logLevel: "warning",
  metafile: true,
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});

const script = buildScript();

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

const packages = bundledPackages(await Promise.all([command, page]));
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesOf(packages));
writeFileSync("dist/sbom.cdx.json", sbomOf(packages));
await script;
chmodSync("dist/slipway.js", 0o755);
compileScript();
