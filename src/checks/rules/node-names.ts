import type { Rule } from "../rule.ts";

export const ignoredHostName: Rule = {
  name: "ignored-host-name",
  severity: "error",
  why: "A node is named by its key, so it would be installed under another name than the file suggests.",
  *cluster({ values }) {
    const site = values.at("install", "siteconfig");
    if (site.at("verbatim").value === true || values.at("install", "asWritten").value === true) return;
    for (const [key, node] of site.at("nodes").entries()) {
      const at = node.text("hostName");
      if (!at || at.value === key) continue;
      yield {
        at,
        message: `this node is named ${key}, as its key says, and not ${at.value}`,
        hint: `before it is installed, make ${at.value} its key; on a node that runs, remove hostName`,
      };
    }
  },
};
