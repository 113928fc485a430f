// Short ways to name fields in the engines' tables of create-only fields and effects.
import type { Path } from "../../base/json.ts";
import { oncePerText } from "../../base/remember.ts";
import type { CreateOnly } from "../../chain/chain.ts";

// Every chain names the same fields.
const pathOf = oncePerText((dotted): Path => dotted.split("."));

export function paths(...dotted: string[]): Path[] {
  return dotted.map(pathOf);
}

export function fixed(...dotted: string[]): CreateOnly[] {
  return paths(...dotted).map((path) => ({ path }));
}
