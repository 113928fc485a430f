// An installed host is detached from Metal3, which then does not notice that it is given the same server again.
import { isSet, knownAs, text } from "../../chain/build.ts";
import type { Hardware } from "../../chain/known-servers.ts";
import type { Condition, Template } from "../../chain/language.ts";

export interface Twin {
  readonly when: Condition;
  readonly because: Template;
}

/** The hub already knows a new server as something other than `itself`, as after a file is renamed or copied. */
export function twinOf(server: string, hardware: Hardware, isNew: Condition, itself: readonly Template[]): Twin {
  const other = knownAs(hardware, isNew, itself);
  return {
    when: isSet(other),
    because: text(
      `${server} has the boot MAC or BMC of `,
      other,
      ", and would install over that server; restore its name, or retire it there first",
    ),
  };
}
