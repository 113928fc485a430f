import type { Traced } from "../../base/traced.ts";
import type { Inventory } from "../../model/inventory.ts";

const kernelNames = new Map([
  ["arm64", "aarch64"],
  ["amd64", "x86_64"],
]);

/** As the kernel spells it. The assisted service takes either spelling, but Metal3 compares the text. */
export function architectureOf({ infraEnv }: Inventory): Traced<string> | undefined {
  const given = infraEnv.text("cpuArchitecture");
  return given?.with(kernelNames.get(given.value) ?? given.value);
}

export function otherSpellingOf(architecture: string | undefined): string | undefined {
  return [...kernelNames].find(([, kernelName]) => kernelName === architecture)?.[0];
}
