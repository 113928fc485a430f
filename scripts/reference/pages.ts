import { commandsPage } from "./commands.ts";
import { filesPage } from "./files.ts";
import { rulesPage } from "./rules.ts";

/** The generated pages, by their paths in the project. */
export function referencePages(): Record<string, string> {
  return {
    "docs/reference/commands.md": commandsPage(),
    "docs/reference/files.md": filesPage(),
    "docs/reference/rules.md": rulesPage(),
  };
}
