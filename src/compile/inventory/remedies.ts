// What to do about a host that Metal3 or the assisted service reports on.
import type { Traced } from "../../base/traced.ts";
import { changedAt, field } from "../../chain/build.ts";
import type { Selection } from "../../chain/language.ts";
import type { Next, NextStep, Seen } from "../../chain/next-step.ts";
import type { Inventory } from "../../model/inventory.ts";
import type { SecretValue } from "../../model/secret.ts";
import {
  adding,
  at,
  dated,
  edit,
  inCluster,
  mend,
  minutes,
  readLogs,
  runApply,
  secretSource,
  waitFor,
} from "../common/remedies.ts";

const service = "the assisted service";

/** Where the files describe a host, and whose apply carries an edit of it to the hub. */
export interface HostSource {
  readonly entry: Traced<unknown>;
  readonly owner: string;
  /** Of its BMC. Unset where the hub's Secret is used as it is. */
  readonly password?: SecretValue;
}

export type HostSources = (host: string | undefined) => HostSource | undefined;

export function sourcesIn({ hosts, name, cluster }: Inventory): HostSources {
  return (wanted) => {
    const host = hosts.find((each) => [each.name.value, each.hostname.value].includes(wanted ?? ""));
    return host && { entry: host.name, owner: (cluster ?? name).value, password: host.bmc?.login?.password };
  };
}

export function bmcNext(bareMetalHost: Selection, sources?: HostSources): Next {
  const step = ({ said, text }: Seen): NextStep => {
    const of = (...path: string[]): string | undefined => text(field(bareMetalHost, ...path));
    const source = sources?.(of("metadata", "name"));
    const where = source ? ` at ${at(source.entry)}` : " in the host's file";
    if (/certificate|x509|SSL/i.test(said))
      return adding(
        mend("give the BMC a certificate that the hub trusts", "Metal3", "host-error"),
        `if it cannot have one, turn its verification off${where}`,
      );
    if (!/\b40[13]\b|unauthori|authenticat|credential|password/i.test(said))
      return mend(
        `check that the hub reaches the BMC that is given${where}, and mend what the message names`,
        "Metal3, at growing intervals,",
        "host-error",
      );
    const inUse = `Secret ${of("metadata", "namespace")}/${of("spec", "bmc", "credentialsName")}`;
    const order = source?.password
      ? `correct the BMC's login in ${secretSource(source.password)}, and ${runApply(source.owner)}`
      : `correct the BMC's login in ${inUse}, or in what that Secret is made from`;
    return adding(
      mend(order, "Metal3", "host-error"),
      "if that login is right for other hosts, set it on this BMC instead",
    );
  };
  return dated(step, changedAt(bareMetalHost, "Ready"));
}

export const failedValidation: Next = () =>
  mend("mend what the failing validation names, on the host or in its network", service, "host-error");

export const disconnected: Next = () =>
  mend("check that the host is on and reaches the hub, and boot it again if it does not", "its agent", "host-error");

export const failedPull: Next = () =>
  mend("let the host reach the registry of the release, with a pull secret that it accepts", service, "host-error");

export const failedInstall: Next = () => ({
  text: 'Mend what the message names on the host. Nothing repeats its install, so then follow "slipway status" for the cluster that has it.',
  retries: false,
  trouble: "host-error",
});

export const installingHost: Next = (seen) => waitFor("a host takes about half an hour to install", readLogs(seen));

export const unbinding: Next = () =>
  waitFor(
    "Metal3 boots a host that has a BMC again by itself",
    'boot it from the ISO that "slipway hosts list" gives',
    30 * minutes,
  );

export const failedCleanup: Next = () =>
  mend("let the hub reach the host's cluster, so that its node can be removed", service, "host-error");

/** An Agent also reports this for a moment, while the cluster that it is bound to is being registered. */
export function refusedHostSetting(source: HostSource | undefined): Next {
  return ({ said, origin, name }) => {
    const order = `correct the host's ${/disk/.test(said) ? "root disk" : "setting"} at ${source ? at(source.entry) : origin.file.path}`;
    const owner = source?.owner ?? name;
    return /input error/.test(said) && !/not found/.test(said)
      ? edit(order, owner, "host-error")
      : waitFor(`${service} tries again by itself`, `${order}, and ${runApply(owner)}`, 15 * minutes);
  };
}

/** `settings` is where the files describe the image and the hosts' networks. `then` is what else a change takes. */
export function imageNext(settings: string, owner: string, then?: (seen: Seen) => string | undefined): Next {
  return (seen) =>
    /valid|nmstate|does not match|not supported/i.test(seen.said)
      ? edit([`correct what the message names in ${settings}`, then?.(seen) ?? []].flat().join(", "), owner)
      : waitFor(
          "the hub builds the discovery image within minutes",
          'run "slipway hub doctor", and mend what it names',
          15 * minutes,
        );
}

export const booting: Next = () =>
  waitFor(
    "a server takes up to half an hour to boot and report",
    "open its console, and mend what keeps it from booting or from reaching the hub",
    60 * minutes,
  );

export const bootByHand: Next = () => ({
  text: 'Boot the host from the ISO that "slipway hosts list" gives. It then reports to the hub by itself.',
  retries: true,
});

export const draining: Next = () =>
  waitFor(
    "its node is drained, and the host released",
    `${inCluster("oc get pods -A -o wide")}, and mend what cannot leave that node`,
  );
