import { InputError, UserError } from "../../base/errors.ts";
import { formatPath } from "../../base/json.ts";
import { hasReference } from "../../base/secrets/keys.ts";
import { concealTraced } from "../../base/secrets/read.ts";
import type { Traced } from "../../base/traced.ts";
import { printable, withGuess } from "../../base/words.ts";
import { describeOwner } from "../../chain/marks.ts";
import { errorsByOwner } from "../../checks/gate.ts";
import { installationConfig, seedGenerator } from "../../generators/seed.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Mirror } from "../../model/mirror.ts";
import type { SeedSettings } from "../../model/seed.ts";
import { emitYaml } from "../../repo/emit.ts";
import { chooseHub } from "../../session/choose-hub.ts";
import type { CommandHandler } from "../spec.ts";
import { print, progress } from "../terminal.ts";
import { clusterNamed, openFleet } from "../workspace.ts";

export const generator: CommandHandler = async (invocation) => {
  const [name = ""] = invocation.operands;
  print(emitYaml(seedGenerator(seedNamed(openFleet(invocation), name).value)));
  progress(
    "The seed cluster must be detached from its hub, and have the Secret openshift-lifecycle-agent/seedgen, " +
      "whose key seedAuth may push the image.",
  );
  return 0;
};

export const iso: CommandHandler = async (invocation) => {
  const fleet = openFleet(invocation);
  const [operand = ""] = invocation.operands;
  const site = siteNamed(fleet, operand);
  const name = site?.seed?.value ?? operand;
  const seed = seedNamed(fleet, name);
  const hub = (): string | undefined => site?.hub?.value ?? chooseHub(fleet, invocation.text("hub"));
  const config = installationConfig(name, seed, {
    site,
    mirror: seed.value.mirror ? mirrorOf(fleet, hub()) : undefined,
  });
  const hints = site?.install?.engine === "siteconfig" && site.install.nodes[0]?.spec.map("rootDeviceHints");
  // The ISO overwrites its disk unasked, so the seed's usual one is never taken for a disk that the site describes.
  if (hints && hints.entries().length > 0 && !hints.text("deviceName") && !hints.text("wwn"))
    throw new UserError(
      `the ISO takes its disk only by path; give the rootDeviceHints of ${operand} a deviceName or a wwn`,
    );
  const disk = config.text("installationDisk")?.value;
  if (disk === undefined)
    throw new UserError(
      `no disk is named; set iso.installationDisk in seeds/${name}.yaml, or rootDeviceHints.deviceName on a cluster's node`,
    );
  const { shown, secrets } = concealTraced(config);
  print(emitYaml(shown));
  const masked = new Set(secrets.map(({ path }) => formatPath(path)));
  for (const [key, { value }] of config.entries()) if (hasReference(JSON.stringify(value))) masked.add(key);
  for (const key of masked) progress(printable(`${key} holds a secret, which is not printed; fill it in.`));
  progress(printable(`Add pullSecret. The ISO overwrites ${disk} as soon as it boots.`));
  return 0;
};

function seedNamed({ seeds, findings }: Fleet, name: string): Traced<SeedSettings> {
  const seed = seeds.find((candidate) => candidate.name === name);
  const names = seeds.map((candidate) => candidate.name);
  if (!seed) throw new UserError(withGuess(`there is no seeds/${name}.yaml`, name, names));
  if (!seed.settings) throw new InputError(findings.filter(({ at }) => at.file.path.startsWith(`seeds/${name}.`)));
  return seed.settings;
}

/** Unset for a seed's name, even if a cluster has it too, as the seed cluster may. A site must fit its seed. */
function siteNamed(fleet: Fleet, name: string): Cluster | undefined {
  const isCluster = [...fleet.clusters.map((one) => one.name.value), ...fleet.broken.map((one) => one.name)].includes(
    name,
  );
  const hasOwnSeed = fleet.clusters.some((one) => one.name.value === name && one.seed);
  if (!isCluster || (!hasOwnSeed && fleet.seeds.some((seed) => seed.name === name))) return undefined;
  const site = clusterNamed(fleet, name);
  if (!site.seed) throw new UserError(`${site.file.path} names no seed; add seed: NAME, for seeds/NAME.yaml`);
  const errors = errorsByOwner(fleet, {}).get(describeOwner({ kind: "cluster", name })) ?? [];
  const mismatches = errors.filter(({ rule }) => rule === "seed-mismatch");
  if (mismatches.length > 0) throw new InputError(mismatches);
  return site;
}

function mirrorOf({ hubs, broken }: Fleet, hub: string | undefined): Mirror | undefined {
  const unread = broken.find(({ kind, name }) => kind === "hub" && name === hub);
  if (unread) throw new InputError(unread.findings);
  return hubs.find(({ name }) => name.value === hub)?.mirror;
}
