// ACM or the multicluster engine, and their components.
import { textAt } from "../../base/json.ts";
import { joinWords } from "../../base/words.ts";
import { runQuery } from "../../chain/match.ts";
import { ManagedClusterAddOn } from "../../kube/kinds.ts";
import { describeRef, type KubeObject, ref, refOf } from "../../kube/object.ts";
import { isOn, switchOn } from "../setup/components.ts";
import type { Needs } from "../setup/needs.ts";
import { selfManagement } from "../setup/prerequisites.ts";
import { patchCommand } from "../setup/print.ts";
import { allowReinstalls, allowsReinstalls, askingForReinstall, settingsOn } from "../setup/reinstalls.ts";
import type { Survey } from "../setup/survey.ts";
import { acm, agentServiceConfig, type Component, components, mce } from "../setup/upstream.ts";
import {
  type Check,
  checkIf,
  type Examination,
  failed,
  passed,
  someOf,
  unknown,
  unmet,
  type Verdict,
} from "./check.ts";
import { newEnough, takesVSphere } from "./versions.ts";

export function managerChecks({ needs, survey }: Examination): Check[] {
  const has = (name: Component): boolean => needs.components.has(name);
  const component = (line: string, name: Component): Check[] =>
    checkIf(has(name), line, async () => (await switchedOff(survey, [name])) ?? passed(`the component ${name} is on`));
  return [
    { name: "acm-or-mce", judge: () => installed(survey, needs) },
    ...checkIf(has("local-cluster"), "self-management", () => managesItself(survey)),
    ...checkIf(has("hypershift"), "hypershift-addon", () => hyperShift(survey)),
    ...component("hive", "hive"),
    ...checkIf(needs.demands.usesVSphere, "vsphere", () => takesVSphere(survey)),
    ...component("policies", "grc"),
    ...component("siteconfig", "siteconfig"),
    ...checkIf(has("siteconfig"), "reinstalls", () => reinstalls(survey, needs)),
    ...component("image-based-install", "image-based-install-operator"),
    ...checkIf(has("assisted-service"), "agent-service-config", () => inventoryService(survey)),
  ];
}

async function reinstalls(survey: Survey, needs: Needs): Promise<Verdict> {
  const settings = await settingsOn(survey);
  if (allowsReinstalls(await survey.get(settings))) return passed("the SiteConfig operator allows reinstalls");
  const asking = askingForReinstall(needs);
  const isOff = `allowReinstalls is off in ${describeRef(settings)}`;
  return asking.length === 0
    ? passed(`${isOff}, and no file asks for a reinstall`)
    : failed(`${isOff}, and reinstall is set for ${someOf(asking)}`, patchCommand(allowReinstalls(settings)));
}

async function installed(survey: Survey, needs: Needs): Promise<Verdict> {
  const [hub, engine] = await Promise.all([survey.instanceOf(acm), survey.instanceOf(mce)]);
  const running = (
    object: KubeObject,
    product: "acm" | "mce",
    title: string,
    wanted: string,
  ): Promise<Verdict> | Verdict => {
    const phase = textAt(object.status, "phase");
    if (phase === wanted) return newEnough(product, title, textAt(object.status, "currentVersion"), needs, survey);
    return failed(
      `${title} is ${phase ?? "not started"}, not ${wanted}`,
      `wait for it, or read the status of ${describeRef(refOf(object))}`,
    );
  };
  if (hub) return running(hub, "acm", "ACM", "Running");
  if (!engine)
    return failed(needs.acm ? "ACM is not installed" : "neither ACM nor the multicluster engine is installed");
  if (needs.acm) return failed("the hub has only the multicluster engine, and this repository needs ACM");
  return running(engine, "mce", "the multicluster engine", "Available");
}

/** Undefined when they are all on. They belong to one object. */
async function switchedOff(survey: Survey, names: readonly [Component, ...Component[]]): Promise<Verdict | undefined> {
  const { of } = components[names[0]];
  const owner = await survey.instanceOf(of);
  if (!owner) {
    const message = `there is no ${of.instance.kind} to run ${joinWords(names)}`;
    // With half of the pair there, the line of ACM or MCE says what is wrong.
    return (await survey.instanceOf(of === acm ? mce : acm)) ? unknown(message) : failed(message);
  }
  const off = names.filter((name) => !isOn(owner, name));
  return off.length > 0
    ? failed(`the component ${joinWords(off)} is off`, patchCommand(switchOn(off, owner)))
    : undefined;
}

async function managesItself(survey: Survey): Promise<Verdict> {
  const [step] = selfManagement(await survey.instanceOf(acm));
  if (step?.patch) return failed("disableHubSelfManagement is set", patchCommand(step.patch));
  const self = await survey.localCluster();
  if (!self) {
    const fix = "read the status of the MultiClusterEngine, which imports it";
    return (
      (await switchedOff(survey, ["local-cluster"])) ?? failed("no ManagedCluster is labelled local-cluster=true", fix)
    );
  }
  const trouble = unmet(self, "ManagedClusterConditionAvailable");
  if (!trouble) return passed(`the hub manages itself as ${self.metadata.name}`);
  return failed(
    `${self.metadata.name} is not available: ${trouble}`,
    "look at the pods in open-cluster-management-agent",
  );
}

async function hyperShift(survey: Survey): Promise<Verdict> {
  const off = await switchedOff(survey, ["hypershift", "hypershift-local-hosting"]);
  if (off) return off;
  const self = (await survey.localCluster())?.metadata.name;
  if (!self) return unknown("the add-on is installed only once the hub manages itself");
  const addon = await survey.get(ref(ManagedClusterAddOn, "hypershift-addon", self));
  // The add-on stays Available while the HyperShift operator that it installs is missing or down.
  const degraded = runQuery(addon, ["status", "conditions", { type: "Degraded", status: "True" }]);
  const operator = degraded ? textAt(degraded, "message") || "it is degraded" : undefined;
  const trouble = addon ? (unmet(addon, "Available") ?? operator) : "it is missing";
  if (!trouble) return passed("the HyperShift add-on is available");
  return failed(
    `the HyperShift add-on is not available: ${trouble}`,
    `see \`oc describe managedclusteraddon hypershift-addon -n ${self}\``,
  );
}

async function inventoryService(survey: Survey): Promise<Verdict> {
  const config = await survey.get(agentServiceConfig);
  if (!config) return failed(`there is no ${describeRef(agentServiceConfig)}`);
  const off = await switchedOff(survey, ["assisted-service"]);
  const trouble = unmet(config, "DeploymentsHealthy");
  if (off || !trouble) return off ?? passed("the host inventory service is healthy");
  return failed(
    `the host inventory service is not healthy: ${trouble}`,
    `look at its pods and volume claims in ${mce.namespace}`,
  );
}
