import { hasErrors } from "../../base/finding.ts";
import { checkFleet } from "../../checks/check.ts";
import { githubAnnotation } from "../../checks/report/github.ts";
import { sarifReport } from "../../checks/report/sarif.ts";
import { summaryOf, textReport } from "../../checks/report/text.ts";
import { crdFolder, openCrds } from "../../checks/schemas.ts";
import { ownersToCheck, readRevisions } from "../../checks/since.ts";
import { toDiagnostic } from "../../repo/excerpt.ts";
import { runGit } from "../../repo/git.ts";
import type { Invocation } from "../invocation.ts";
import { paintFor, print, printJson, progress } from "../terminal.ts";
import { locationOf, openFleet } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const location = locationOf(invocation);
  const since = invocation.text("since");
  const revisions = since === undefined ? undefined : readRevisions(location, since);
  const fleet = revisions?.after ?? openFleet(invocation);
  const crds = await openCrds(location.directory, invocation.text("crds"));
  const owners =
    revisions && ownersToCheck(location.directory, crdFolder(location.directory, invocation.text("crds")), revisions);
  const findings = checkFleet(fleet, { before: revisions?.before, owners, crds, allow: invocation.list("allow") });
  if (!crds)
    progress('note: schemas were not checked, since there is no crds/; "slipway hub crds" saves the hub\'s there');
  const { format } = invocation;
  if (format === "text") print(textReport(findings, fleet, paintFor(process.stdout), owners));
  else if (format === "json") printJson({ diagnostics: findings.map(toDiagnostic) });
  else {
    // A code host knows files by their path in the Git repository, of which the fleet may be one folder.
    const root = runGit(location.directory, ["rev-parse", "--show-prefix"])?.toString().trim() ?? "";
    if (format === "sarif") printJson(sarifReport(findings, root));
    else
      print(
        [...findings.map((finding) => githubAnnotation(finding, root)), summaryOf(findings, fleet, owners)].join("\n"),
      );
  }
  return hasErrors(findings) ? 1 : 0;
}
