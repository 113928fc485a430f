import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";

/** One folder of `stack/`: Day-2 configuration that clusters switch on. */
export interface Element {
  readonly name: Traced<string>;
  readonly file: SourceFile;
}
