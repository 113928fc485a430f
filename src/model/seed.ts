import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";

/** One file of `seeds/`: the image that image-based sites are installed from. */
export interface Seed {
  readonly name: string;
  /** Unset when its file has errors. */
  readonly settings?: Traced<SeedSettings>;
}

/** What the seed cluster was built with, which no site can change. */
export type SeedSettings = {
  readonly image: string;
  readonly version: string;
  readonly recertImage?: string;
  readonly architecture: "amd64" | "arm64";
  readonly ipFamilies: readonly ("IPv4" | "IPv6")[];
  readonly clusterNetwork?: readonly string[];
  readonly serviceNetwork?: readonly string[];
  readonly proxy: boolean;
  readonly trustBundle: boolean;
  readonly mirror: boolean;
  readonly fips: boolean;
  readonly cpuPartitioning: boolean;
  readonly iso?: JsonObject;
};
