// The one place where histories meet Slipway.

import type { Decision } from "../../src/chain/decision.ts";
import type { Live } from "../../src/chain/live.ts";
import { sourceFile, unreadable } from "../../src/repo/decode.ts";
import type { Tree } from "../../src/repo/tree.ts";
import type { Job } from "../../src/runtime/job.ts";
import type { Files } from "./files.ts";
import type { Checkout } from "./git.ts";

export interface Product {
  /** What `apply` would work on. It rejects with a UserError where `apply` would stop at once. */
  jobsAt(checkout: Checkout, live: Live, recordedHub: string): Promise<readonly Job[]>;
  assess(job: Job, live: Live, now: string): Decision;
  /** What `plan` says of it. */
  callsHarmless(decision: Decision, job: Job): boolean;
}

/** Today's source, or with SLIPWAY_TEST_OLD_SOURCE a checkout of version 0.1.0, to see what the histories find there. */
export async function loadProduct(): Promise<Product> {
  const old = process.env.SLIPWAY_TEST_OLD_SOURCE;
  return old ? (await import("./old-product.ts")).oldProduct(old) : (await import("./this-product.ts")).thisProduct;
}

export function treeOf(files: Files): Tree {
  const paths = Object.keys(files).sort();
  return {
    list: (folder) => paths.filter((path) => folder === "" || path.startsWith(`${folder}/`)),
    topNames: () => [...new Set(paths.map((path) => path.split("/")[0] as string))],
    has: (path) => path in files,
    prefetch: () => {},
    bytes: (path) => (files[path] === undefined ? undefined : Buffer.from(files[path])),
    read(path) {
      const text = files[path];
      if (text === undefined) throw unreadable(sourceFile(path, ""), "the file does not exist", "check its path");
      return sourceFile(path, text);
    },
  };
}
