// Standalone clusters on AWS, GCP, Azure and vSphere: a ClusterDeployment.
import { compose, overlay } from "../../../base/traced.ts";
import { absent, all, ensure, field, live, not, remove, when } from "../../../chain/build.ts";
import type { DesiredObject, Owner } from "../../../chain/chain.ts";
import { Computed, type Selection, type TemplateObject } from "../../../chain/language.ts";
import { ownerLabels } from "../../../chain/marks.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { HiveInstall } from "../../../model/install.ts";
import { deploymentOutputs, deploymentRef, isInstalled } from "../../common/cluster-deployment.ts";
import { addonConfig, awaitJoined, hasJoined, managedCluster } from "../../common/registration.ts";
import { rootAnnotations } from "../../common/root.ts";
import { standaloneUpgrade } from "../../common/standalone-upgrade.ts";
import type { Build, Context, Engine } from "../engine.ts";
import { attemptsLimit, awaitInstalled, failedInstall, isRetryAsked } from "./attempts.ts";
import { deploymentConditionTypes, poolConditionTypes } from "./conditions.ts";
import * as createOnly from "./create-only.ts";
import { credentials } from "./credentials.ts";
import * as effects from "./effects.ts";
import { installConfigRecord, withVCenterLogin } from "./install-config.ts";
import { lateTakeovers, machinePools, oldMachinePools } from "./machine-pools.ts";
import { awaitMachinePools, awaitSuccessors } from "./pool-waits.ts";
import { Power } from "./power.ts";
import { teardown } from "./teardown.ts";

export const hive: Engine<HiveInstall> = { build, recognise, locate, teardown };

function recognise(owner: Owner): Selection {
  return { ...deploymentRef(owner.name), labels: ownerLabels(owner), where: { spec: { provisioning: {} } } };
}

function locate({ name }: Owner): ObjectRef {
  return deploymentRef(name);
}

function build(install: HiveInstall, context: Context): Build {
  const { name, cluster } = context;
  const root = deploymentRef(name);
  const power = new Power(name, cluster.hibernate);
  const { stops, configure, settle, upgrade, running } = standaloneUpgrade(
    name,
    cluster,
    context,
    power.upgradeObstacles,
  );
  const retrying = isRetryAsked(install, name);
  const unlessRetrying = (object: DesiredObject): DesiredObject =>
    retrying ? { ...object, onlyIf: all(not(retrying), object.onlyIf ?? all()) } : object;
  const pools = machinePools(install, name);
  const poolRefs = pools.map(({ ref }) => ref);
  const { step, installedWith } = credentials(install, context);
  return {
    root,
    stops: [...lateTakeovers(install, name, retrying), ...stops],
    prepare: [step],
    installedWith,
    install: [
      remove("retry", failedInstall(install, name, poolRefs)),
      ensure("cluster", [
        // The pools first, so that the install never starts without one that the hub refuses.
        ...[...pools, clusterDeployment(install, context, power)].map(unlessRetrying),
        managedCluster(context),
        ...(install.asWritten ? [] : [addonConfig(context)]),
      ]),
      ...awaitSuccessors(install, name),
      remove("old-pools", oldMachinePools(install, name)),
      awaitInstalled(install, name),
      awaitJoined(name, field(root, "status", "installedTimestamp")),
    ],
    configure,
    settle: power.waits(upgrade, [...settle, ...awaitMachinePools(install, name)]),
    built: all(isInstalled(name), hasJoined(name)),
    upgrade,
    sleep: power.sleep,
    knownConditions: [
      { object: root, types: deploymentConditionTypes },
      ...poolRefs.map((object) => ({ object, types: poolConditionTypes })),
    ],
    outputs: deploymentOutputs(name, running),
    notes: [],
  };
}

function clusterDeployment(install: HiveInstall, { name, cluster }: Context, power: Power): DesiredObject {
  const root = deploymentRef(name);
  const { platform, platformSettings: settings, releaseImage } = install;
  const specific =
    platform.value === "vsphere"
      ? {
          certificatesSecretRef: { name: `${name}-certs` },
          infrastructure: install.asWritten ? undefined : settings.with(withVCenterLogin(install, "", "")),
        }
      : {
          region: settings.text("region"),
          baseDomainResourceGroupName: settings.text("baseDomainResourceGroupName"),
          cloudName: settings.text("cloudName"),
        };
  const generated = compose<TemplateObject>(cluster.name, {
    spec: {
      clusterName: name,
      baseDomain: install.baseDomain,
      installAttemptsLimit: attemptsLimit(name),
      platform: {
        [platform.value]: compose(settings, {
          ...specific,
          credentialsSecretRef: install.asWritten ? undefined : { name: `${name}-creds` },
        }),
      },
      pullSecretRef: install.asWritten ? undefined : { name: `${name}-pull-secret` },
      provisioning: { installConfigSecretRef: { name: `${name}-install-config` } },
    },
  });
  // A difference inside the record is found at the user's own key for it.
  const record = compose(install.installConfig, { platform: { [platform.value]: settings } });
  const ours = compose(cluster.name, {
    metadata: {
      annotations: {
        ...rootAnnotations(cluster),
        [createOnly.installConfigAnnotation]: install.asWritten
          ? live
          : overlay(install.installConfig, record).with(installConfigRecord(install)),
      },
    },
    // Hive refuses any change to the image, so a new version is reached by an upgrade on the cluster.
    spec: {
      powerState: power.state,
      provisioning: { releaseImage: releaseImage?.with<Computed>(when(absent(root), releaseImage.value, live)) },
    },
  });
  return {
    ref: root,
    body: overlay(overlay(generated, install.clusterDeployment), ours),
    ownership: "own",
    createOnly: createOnly.clusterDeployment,
    effects: effects.clusterDeployment(install, cluster.hibernate?.value),
  };
}
