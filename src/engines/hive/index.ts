// Standalone clusters on AWS, GCP, Azure and vSphere: a ClusterDeployment.
import { compose, overlay } from "../../base/traced.ts";
import {
  absent,
  all,
  awaiting,
  conditionCause,
  createdAt,
  ensure,
  exists,
  field,
  hasCondition,
  live,
  matches,
  remove,
  when,
} from "../../chain/build.ts";
import type { DesiredObject, Owner } from "../../chain/chain.ts";
import { Computed, type Selection, type TemplateObject } from "../../chain/language.ts";
import { ownerLabels } from "../../chain/marks.ts";
import { Secret } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { CloudPlatform, HiveInstall } from "../../model/install.ts";
import { hubKey } from "../../model/secret.ts";
import { deploymentOutputs, deploymentRef, isInstalled } from "../common/cluster-deployment.ts";
import { claimedNamespace, opaqueSecret, pullSecret } from "../common/credentials.ts";
import { addonConfig, awaitJoined, hasJoined, managedCluster } from "../common/registration.ts";
import { rootAnnotations } from "../common/root.ts";
import { standaloneUpgrade } from "../common/standalone-upgrade.ts";
import type { Build, Context, Engine, Teardown } from "../engine.ts";
import * as createOnly from "./create-only.ts";
import { installConfigRecord, installConfigSecret, withVCenterLogin } from "./install-config.ts";
import { awaitMachinePools, machinePools, oldMachinePools, unsizedTakeovers } from "./machine-pools.ts";

export const hive: Engine<HiveInstall> = { build, recognise, locate, teardown };

const credentialKeys: Readonly<Record<CloudPlatform, readonly string[]>> = {
  aws: ["aws_access_key_id", "aws_secret_access_key"],
  gcp: ["osServiceAccount.json"],
  azure: ["osServicePrincipal.json"],
  vsphere: ["username", "password"],
};

/** Each is a reason to be stuck when it has this status, the most telling first. */
const troubles = [
  ["AuthenticationFailure", "True"],
  ["ProvisionFailed", "True"],
  ["ProvisionStopped", "True"],
  ["RequirementsMet", "False"],
  ["InstallImagesNotResolved", "True"],
  ["InstallLaunchError", "True"],
  ["DNSNotReady", "True"],
  ["Provisioned", "False"],
] as const;

function recognise(owner: Owner): Selection {
  return { ...deploymentRef(owner.name), labels: ownerLabels(owner), where: { spec: { provisioning: {} } } };
}

function locate({ name }: Owner): ObjectRef {
  return deploymentRef(name);
}

function build(install: HiveInstall, context: Context): Build {
  const { name, cluster } = context;
  const root = deploymentRef(name);
  const { stops, configure, settle, upgrade, running } = standaloneUpgrade(name, cluster, context.rollout);
  return {
    root,
    stops: [...unsizedTakeovers(install, name), ...stops],
    prepare: [ensure("credentials", credentials(install, context))],
    install: [
      ensure("cluster", [
        clusterDeployment(install, context),
        ...machinePools(install, name),
        managedCluster(context),
        addonConfig(context),
      ]),
      remove("old-pools", oldMachinePools(install, name)),
      awaiting("installed", "Hive to install the cluster", isInstalled(name), {
        failedIf: hasCondition(root, "ProvisionStopped"),
        causes: () => troubles.map(([type, status]) => conditionCause(root, type, status)),
        since: [createdAt(root)],
      }),
      awaitJoined(name, field(root, "status", "installedTimestamp")),
    ],
    configure,
    settle: [...settle, ...awaitMachinePools(install, name)],
    built: all(isInstalled(name), hasJoined(name)),
    upgrade,
    outputs: deploymentOutputs(name, running),
    notes: [],
  };
}

function credentials(install: HiveInstall, context: Context): DesiredObject[] {
  const { name, cluster } = context;
  const { credential, platform } = install;
  const cloudKeys = Object.fromEntries(credentialKeys[platform.value].map((key) => [key, hubKey(credential, key)]));
  return [
    claimedNamespace(name, cluster.name),
    pullSecret(`${name}-pull-secret`, name, credential, hubKey(credential, "pullSecret")),
    opaqueSecret(`${name}-creds`, name, credential, cloudKeys),
    installConfigSecret(install, context),
    ...(platform.value === "vsphere"
      ? [opaqueSecret(`${name}-certs`, name, credential, { ".cacert": hubKey(credential, "cacertificate") })]
      : []),
  ];
}

function clusterDeployment(install: HiveInstall, { name, cluster }: Context): DesiredObject {
  const root = deploymentRef(name);
  const { platform, platformSettings: settings, releaseImage } = install;
  const specific =
    platform.value === "vsphere"
      ? {
          certificatesSecretRef: { name: `${name}-certs` },
          infrastructure: settings.with(withVCenterLogin(install, "", "")),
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
      installAttemptsLimit: 1,
      platform: {
        [platform.value]: compose(settings, { ...specific, credentialsSecretRef: { name: `${name}-creds` } }),
      },
      pullSecretRef: { name: `${name}-pull-secret` },
      provisioning: { installConfigSecretRef: { name: `${name}-install-config` } },
    },
  });
  // A difference inside the record is found at the user's own key for it.
  const record = compose(install.installConfig, { platform: { [platform.value]: settings } });
  const ours = compose(cluster.name, {
    metadata: {
      annotations: {
        ...rootAnnotations(cluster),
        [createOnly.installConfigAnnotation]: overlay(install.installConfig, record).with(installConfigRecord(install)),
      },
    },
    // Hive refuses any change to the image, so a new version is reached by an upgrade on the cluster.
    spec: { provisioning: { releaseImage: releaseImage.with<Computed>(when(absent(root), releaseImage.value, live)) } },
  });
  return {
    ref: root,
    body: overlay(overlay(generated, install.clusterDeployment), ours),
    hold: "own",
    createOnly: createOnly.clusterDeployment,
  };
}

function teardown({ name }: Owner): Teardown {
  const root = deploymentRef(name);
  const inCloud = { ...root, where: { spec: { provisioning: {} } } };
  const preserved = matches(inCloud, { spec: { provisioning: {}, preserveOnDelete: true } });
  return {
    companions: ["pull-secret", "creds", "install-config", "certs"].map((suffix) =>
      ref(Secret, `${name}-${suffix}`, name),
    ),
    causes: [
      conditionCause(root, "DeprovisionLaunchError", "True"),
      conditionCause(root, "AuthenticationFailure", "True"),
      conditionCause(root, "Provisioned", "False"),
    ],
    leaves: [
      {
        when: exists(inCloud),
        say: when(
          preserved,
          "Its cloud resources stay, because preserveOnDelete is set.",
          "Hive deletes its cloud resources, so nothing is left behind.",
        ),
      },
    ],
  };
}
