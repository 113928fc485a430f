// What the assisted service cannot install, though every value in the file is valid by itself.
import { keyOf } from "../../base/place.ts";
import { joinWords } from "../../base/words.ts";
import { architectureOf } from "../../compile/inventory/architecture.ts";
import { hintsWithoutBmc } from "../../compile/inventory/root-disk.ts";
import { inventoryClaimedBy } from "../../model/membership.ts";
import { isPresent } from "../../model/servers.ts";
import type { Rule } from "../rule.ts";
import { shapeOf } from "../views/install.ts";

export const singleNodePlatform: Rule = {
  name: "single-node-platform",
  severity: "error",
  why: "The assisted service's webhook refuses the cluster: a single node has no VIPs for a platform to manage.",
  *install(view) {
    const { installer, network } = view;
    if (installer !== "assisted" || shapeOf(view) !== "single") return;
    const platform = network.vipSettings.text("platformType");
    const managed = network.settings.at("userManagedNetworking");
    if (platform && !["", "None", "External"].includes(platform.value))
      yield { at: platform, message: `a single node cannot have platform ${platform.value}`, hint: "leave it out" };
    else if (managed.value === false)
      yield { at: managed, message: "a single node's networking is always user-managed", hint: "leave it out" };
  },
};

export const wrongArchitecture: Rule = {
  name: "wrong-architecture",
  severity: "error",
  why: "The assisted service refuses the cluster, or will not bind its hosts to it.",
  *fleet({ fleet, installs }) {
    for (const { claims: install, cluster, owner } of installs) {
      if (!install) continue;
      const inventory = inventoryClaimedBy(fleet, cluster);
      const ofHosts = inventory && (architectureOf(inventory)?.value ?? "x86_64");
      const ofRelease = /-(multi|x86_64|aarch64|ppc64le|s390x)$/.exec(install.releaseImage?.value ?? "")?.[1];
      const fourth = install.hosts.filter((host) => isPresent(host) && host.role.value === "master")[3];
      const other = [ofHosts, ofRelease].find((architecture) => architecture && architecture !== "x86_64");
      if (fourth && other) {
        const hint = "use x86_64 hosts and the x86_64 release, or three control-plane nodes";
        yield { owner, at: fourth.name, message: `more than three control-plane nodes cannot be ${other}`, hint };
      } else if (install.releaseImage && ofHosts && ofRelease && ofRelease !== "multi" && ofRelease !== ofHosts) {
        const message = `the release is for ${ofRelease}, and the hosts of inventory ${install.inventory.value} are ${ofHosts}`;
        yield { owner, at: install.releaseImage, message, hint: `use the -${ofHosts} or the -multi release` };
      }
    }
  },
};

export const unusableRootDevice: Rule = {
  name: "unusable-root-device",
  severity: "error",
  why: "No disk is chosen, and the host is never installed.",
  *inventory({ hosts }) {
    for (const host of hosts.filter((one) => isPresent(one) && !one.bmc)) {
      for (const [key, value] of host.bareMetalHost.at("spec", "rootDeviceHints").entries()) {
        if (hintsWithoutBmc.includes(key)) continue;
        const message = `${key} cannot choose the disk of a host without a BMC`;
        yield { at: keyOf(value), message, hint: `use ${joinWords(hintsWithoutBmc, "or")}` };
      }
    }
  },
};

export const operatorsField: Rule = {
  name: "operators-field",
  severity: "error",
  why: "The assisted service sets it to boot the host, so it and Slipway overwrite each other without end.",
  *inventory({ hosts }) {
    for (const host of hosts.filter(isPresent)) {
      for (const [key, value] of host.bareMetalHost.at("spec").entries()) {
        // An object that was saved from a hub has the service's own method.
        const isOwnMethod = value.text("method")?.value === "start_assisted_install";
        if (key === "image" || (key === "customDeploy" && !isOwnMethod))
          yield { at: keyOf(value), message: `${key} belongs to the assisted service`, hint: "remove it" };
      }
    }
  },
};
