import type { Install } from "../../model/install.ts";
import type { EngineName, InstallOf } from "../../model/traits.ts";
import { assisted } from "./assisted/index.ts";
import type { Engine } from "./engine.ts";
import { hive } from "./hive/index.ts";
import { hypershift } from "./hypershift/index.ts";
import { siteconfig } from "./siteconfig/index.ts";

const table: { readonly [Name in EngineName]: Engine<InstallOf<Name>> } = {
  hypershift,
  hive,
  siteconfig,
  assisted,
};

export const engineNames = Object.keys(table) as EngineName[];

export function engineNamed(name: EngineName): Engine<Install> {
  return table[name];
}
