// An image-based site is a copy of its seed cluster, with only its name, addresses and credentials changed.
import { valueAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { didYouMean, joinWords } from "../../base/words.ts";
import { formatCidr, parseCidr } from "../../model/address.ts";
import type { Mirror } from "../../model/mirror.ts";
import type { SeedSettings } from "../../model/seed.ts";
import type { Problem, Rule } from "../rule.ts";
import { clusterOwner, type InstallView, overridesText, subnetsOf } from "../views/install.ts";
import { parseJson } from "../views/syntax.ts";

export const unknownSeed: Rule = {
  name: "unknown-seed",
  severity: "error",
  why: "Without its seed's file, nothing says whether the site fits the image on its disk.",
  *fleet({ fleet: { seeds }, clusters, installs }) {
    const names = seeds.map(({ name }) => name);
    for (const cluster of clusters.filter(({ seed }) => seed)) {
      const { seed: at = cluster.name } = cluster;
      const owner = clusterOwner(cluster);
      const installer = installs.find((view) => view.cluster === cluster)?.installer;
      const seed = seeds.find(({ name }) => name === at.value);
      if (installer !== "image" && installer !== "custom") {
        const hint = "use the engine siteconfig with templates: ibi, or remove seed";
        yield { owner, at, message: "only an image-based install has a seed", hint };
      } else if (!seed) {
        const hint = didYouMean(at.value, names) ?? "describe the seed in that file";
        yield { owner, at, message: `there is no seeds/${at.value}.yaml`, hint };
      } else if (!seed.settings) {
        yield { owner, at, message: `the file of seed ${at.value} has errors`, hint: "correct them" };
      }
    }
  },
};

interface Difference {
  readonly key: keyof SeedSettings;
  /** Unset where the site differs by leaving something out. */
  readonly at?: Traced<unknown>;
  /** Each completes "has ...". */
  readonly site: string;
  readonly seed: string;
  readonly hint?: string;
}

export const seedMismatch: Rule = {
  name: "seed-mismatch",
  severity: "error",
  why: "The server boots what its seed was built with: it then fails to reconfigure, or runs without the setting.",
  *fleet({ fleet, installs }) {
    for (const view of installs) {
      const { seed: named, hub } = view.cluster;
      const settings = named && fleet.seeds.find(({ name }) => name === named.value)?.settings;
      if (!named || !settings) continue;
      const mirror = fleet.hubs.find(({ name }) => name.value === hub?.value)?.mirror;
      yield* differences(view, settings.value, mirror).map(
        ({ key, at = named, site, seed, hint }): Problem => ({
          owner: view.owner,
          at,
          message: `it has ${site}, and its seed ${named.value} has ${seed}`,
          hint: hint ?? "make the site match its seed, or name a seed that was built this way",
          related: [
            { at: settings.at(key), message: "the seed" },
            ...(view.cluster.reinstall ? [{ at: view.cluster.reinstall, message: "a reinstall boots the seed" }] : []),
          ],
        }),
      );
    }
  },
};

function differences(view: InstallView, seed: SeedSettings, mirror: Mirror | undefined): Difference[] {
  const { instanceSpec: spec, network } = view;
  const proxy = ["httpProxy", "httpsProxy"].some((key) => network.proxy?.text(key)?.value) ? network.proxy : undefined;
  const overrides = overridesText(view.install);
  const fips = valueAt(parseJson(overrides?.value ?? ""), ["fips"]) === true ? overrides : undefined;
  const partitioning = spec?.text("cpuPartitioningMode");
  const bundle = spec?.at("caBundleRef").given();
  const feature = (key: Difference["key"], what: string, isOn: boolean, at?: Traced<unknown>): Difference[] => {
    const said = (has: unknown): string => (has ? what : `no ${what.replace(/^an? /, "")}`);
    return isOn === seed[key] ? [] : [{ key, at, site: said(isOn), seed: said(seed[key]) }];
  };
  return [
    ...ofVersion(view, seed),
    ...ofArchitecture(view, seed),
    ...ofNetworks(view, seed),
    ...feature("proxy", "a proxy", proxy !== undefined, proxy),
    ...feature("mirror", "a mirror", mirror !== undefined),
    ...feature("trustBundle", "a trust bundle", (bundle ?? mirror?.ca) !== undefined, bundle),
    // A site that is silent on these two gets the seed's.
    ...(fips ? feature("fips", "FIPS mode", true, fips) : []),
    ...(partitioning?.value === "AllNodes"
      ? feature("cpuPartitioning", "workload partitioning", true, partitioning)
      : []),
  ];
}

function ofVersion({ cluster, version, instanceSpec }: InstallView, seed: SeedSettings): Difference[] {
  // The name of an image set may tell only the minor.
  if (version === undefined || `${seed.version}.`.startsWith(`${version}.`)) return [];
  return [
    {
      key: "version",
      at: cluster.version ?? instanceSpec?.at("clusterImageSetNameRef"),
      site: `version ${version}`,
      seed: seed.version,
      hint: `name a seed of ${version}; to upgrade an installed site without one, remove seed`,
    },
  ];
}

function ofArchitecture({ nodes = [], instanceSpec }: InstallView, seed: SeedSettings): Difference[] {
  const at = nodes[0]?.spec.text("cpuArchitecture") ?? instanceSpec?.text("cpuArchitecture");
  const site = at?.value === "aarch64" ? "arm64" : "amd64";
  return site === seed.architecture
    ? []
    : [{ key: "architecture", at, site: `an ${site} server`, seed: `an ${seed.architecture} one` }];
}

function ofNetworks(view: InstallView, seed: SeedSettings): Difference[] {
  const machine = subnetsOf(view, "machine") ?? [];
  const families = machine.map(({ cidr }) => `IPv${cidr.family}`);
  const found: Difference[] = [];
  if (machine.length > 0 && families.join() !== seed.ipFamilies.join()) {
    const [site, wanted] = [families.join(" then "), seed.ipFamilies.join(" then ")];
    found.push({ key: "ipFamilies", at: machine[0]?.text, site: `machine networks of ${site}`, seed: wanted });
  }
  for (const kind of ["cluster", "service"] as const) {
    const key = `${kind}Network` as const;
    const own = subnetsOf(view, kind) ?? [];
    const fixed = seed[key]?.flatMap((text) => parseCidr(text) ?? []).map(formatCidr);
    const written = own.map(({ cidr }) => formatCidr(cidr));
    if (own.length === 0 || written.join() === fixed?.join()) continue;
    const site = `the ${kind} network ${joinWords(written)}`;
    const hint = fixed ? undefined : `remove it, or write the seed cluster's own ${key} in the seed's file`;
    found.push({ key, at: own[0]?.text, site, seed: fixed ? joinWords(fixed) : `no ${key} in its file`, hint });
  }
  return found;
}
