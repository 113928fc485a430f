// Short ways to name fields in the engines' tables of create-only fields and effects.
import type { Path } from "../../base/json.ts";
import type { CreateOnly } from "../../chain/chain.ts";

export function paths(...dotted: string[]): Path[] {
  return dotted.map((path) => path.split("."));
}

export function fixed(...dotted: string[]): CreateOnly[] {
  return paths(...dotted).map((path) => ({ path }));
}
