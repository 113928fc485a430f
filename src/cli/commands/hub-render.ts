import { UsageError } from "../../base/errors.ts";
import { count, printable } from "../../base/words.ts";
import { type PageSetup, pageSteps, routeHost } from "../../hub/page-setup.ts";
import type { BackupRole } from "../../hub/setup/backup.ts";
import { needsOf, type Runner } from "../../hub/setup/needs.ts";
import { originOf, withoutLogin } from "../../hub/setup/origin.ts";
import { prerequisiteSteps } from "../../hub/setup/prerequisites.ts";
import { commandOutsideYaml, stepsAsScript, stepsAsYaml } from "../../hub/setup/print.ts";
import { type RunnerSetup, runnerSteps } from "../../hub/setup/runners.ts";
import type { SetupStep } from "../../hub/setup/step.ts";
import { Survey } from "../../hub/setup/survey.ts";
import type { Fleet } from "../../model/fleet.ts";
import { chooseHub } from "../../session/choose-hub.ts";
import type { Invocation } from "../invocation.ts";
import { hubInReach } from "../optional-hub.ts";
import { warnOfBroken } from "../output/refusals.ts";
import type { CommandHandler } from "../spec.ts";
import { print, printJson, progress } from "../terminal.ts";
import { locationOf, type OpenHub, openFleet } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  const runner = invocation.text("runner") as Runner | undefined;
  const host = invocation.parsed("page", "a host name such as fleet.apps.hub.example.com", routeHost);
  const stray = ["repo", "branch", "path", "image"].find((flag) => invocation.text(flag) !== undefined);
  if (host && runner) throw new UsageError("--page and --runner are printed one at a time; drop one");
  if (!host && invocation.text("proxyImage") !== undefined)
    throw new UsageError("--proxy-image describes the page; add --page");
  if (stray && !runner && !host)
    throw new UsageError(`--${stray} describes a runner; add --runner argo-cd or --runner controller`);
  if (invocation.text("as") !== undefined && runner !== "argo-cd")
    throw new UsageError("--as goes with --runner argo-cd");
  if (invocation.text("as") === "manifests" && invocation.text("path") === undefined)
    throw new UsageError(
      '--as manifests needs --path: the folder, within the repository, that "slipway render --out" writes',
    );
  const roles = (["restore", "passive"] as const).filter((flag) => invocation.flag(flag));
  const role: BackupRole = roles[0] ?? "active";
  if (roles.length > 1 || (role !== "active" && (runner ?? host)))
    throw new UsageError("give only one of --restore, --passive, --runner and --page");
  const fleet = openFleet(invocation);
  warnOfBroken(fleet);
  if (host) {
    show(pageSteps(fleet, pageSetup(invocation, fleet, host)), invocation.format);
    return 0;
  }
  const live = invocation.flag("offline") ? undefined : await lookAtHub(invocation, fleet, runner);
  try {
    const hub = live ? live.name : chooseHub(fleet, invocation.text("hub"));
    const survey = live && new Survey(live.api);
    const steps = runner
      ? await runnerSteps(runner, fleet, runnerSetup(invocation, hub), survey)
      : await prerequisiteSteps(needsOf(fleet, hub), survey, role);
    show(steps, invocation.format);
    return 0;
  } finally {
    await live?.api.close();
  }
};

async function lookAtHub(invocation: Invocation, fleet: Fleet, runner?: Runner): Promise<OpenHub | undefined> {
  const hub = await hubInReach(invocation, fleet);
  // All of the controller is printed each time. The hub only tells whether it has the kinds for alerts.
  if (runner === "controller") return typeof hub === "string" ? undefined : hub;
  if (typeof hub === "string") progress(`Writing for a hub that has none of this, because ${hub}`);
  else progress(`Leaving out what ${hub.api.server} already has; --offline prints it all.`);
  return typeof hub === "string" ? undefined : hub;
}

function runnerSetup(invocation: Invocation, hub: string | undefined): RunnerSetup {
  const origin = originOf(locationOf(invocation).directory);
  const given = invocation.text("repo");
  if (given !== undefined && withoutLogin(given) !== given)
    throw new UsageError("--repo holds a login, which would be stored on the hub in plain text; give the URL alone");
  const asManifests = invocation.text("as") === "manifests";
  return {
    hub,
    asManifests,
    repository: given ?? origin.repository ?? placeholder("repo", "https://git.example.com/fleet.git"),
    image: invocation.text("image") ?? (asManifests ? "" : placeholder("image", "registry.example.com/slipway:latest")),
    branch: invocation.text("branch"),
    path: invocation.text("path") ?? origin.path,
  };
}

function pageSetup(invocation: Invocation, fleet: Fleet, host: string): PageSetup {
  const proxyImage =
    invocation.text("proxyImage") ??
    placeholder('proxy-image "$(oc adm release info --image-for=oauth-proxy)"', "registry.example.com/oauth-proxy");
  return { ...runnerSetup(invocation, chooseHub(fleet, invocation.text("hub"))), host, proxyImage };
}

function placeholder(flag: string, value: string): string {
  progress(`${value} is a placeholder: give the real one with --${flag}.`);
  return value;
}

function show(steps: readonly SetupStep[], format: string): void {
  if (format === "json") return printJson({ steps: steps.map(({ asCommand: _asCommand, ...step }) => step) });
  print(format === "sh" ? stepsAsScript(steps) : stepsAsYaml(steps));
  if (steps.length === 0) progress("The hub has it all.");
  for (const { note, object, patch } of steps)
    if (note && (!(object || patch) || (object ?? patch?.target)?.kind === "KubeletConfig")) progress(printable(note));
  const commands = steps.filter(commandOutsideYaml).length;
  if (format === "yaml" && commands > 0)
    progress(
      `Also run the ${count(commands, "command")} in the comments, which \`oc apply\` skips; --format sh does it all.`,
    );
}
