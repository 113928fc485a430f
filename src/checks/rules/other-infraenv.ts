import { infraEnvLabel } from "../../compile/inventory/upstream.ts";
import { isPresent } from "../../model/servers.ts";
import type { Rule } from "../rule.ts";

export const otherInfraEnv: Rule = {
  name: "other-infraenv",
  severity: "warning",
  why: "Slipway writes its own InfraEnv's name into that label, so the host leaves the InfraEnv that it names.",
  *inventory({ hosts, infraEnvName }) {
    for (const { name, bareMetalHost } of hosts.filter(isPresent)) {
      const at = bareMetalHost.text("metadata", "labels", infraEnvLabel);
      if (!at || at.value === infraEnvName) continue;
      yield {
        at,
        message: `host ${name.value} names the InfraEnv ${at.value}, and its inventory's is ${infraEnvName}`,
        hint: `set infraEnvName: ${at.value} in infra-env.yaml to keep it, or remove the label`,
      };
    }
  },
};
