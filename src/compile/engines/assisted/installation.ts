import { compose, overlay, type Traced } from "../../../base/traced.ts";
import {
  absent,
  all,
  any,
  equal,
  exists,
  field,
  hasCondition,
  lines,
  live,
  not,
  omit,
  own,
  secretText,
  when,
} from "../../../chain/build.ts";
import type { DesiredObject, Touch } from "../../../chain/chain.ts";
import type { Condition, Template } from "../../../chain/language.ts";
import { AgentClusterInstall, ClusterImageSet } from "../../../kube/kinds.ts";
import { groupOf, type ObjectRef, ref } from "../../../kube/object.ts";
import type { AssistedInstall, ClaimedHost } from "../../../model/install.ts";
import { networkOf } from "../../../model/network.ts";
import { hubKey } from "../../../model/secret.ts";
import { isPresent } from "../../../model/servers.ts";
import { defaultHostPrefix, standaloneNetworks } from "../../../model/standalone-networks.ts";
import { deploymentRef, isInstalled } from "../../common/cluster-deployment.ts";
import { rootAnnotations } from "../../common/root.ts";
import type { Context } from "../engine.ts";
import { clusterDeployment } from "../hive/create-only.ts";
import * as createOnly from "./create-only.ts";
import { ofInstallInput } from "./effects.ts";

/** The objects that have the assisted service install one cluster, and how far it has come. */
export class Installation {
  readonly ref: ObjectRef;
  readonly pullSecretName: string;
  readonly running: Condition;
  readonly done: Condition;
  readonly failed: Condition;
  /** From here on a webhook freezes the AgentClusterInstall. */
  readonly started: Condition;
  /** The hosts that it starts with. A single node installs alone, and its workers join it afterwards. */
  readonly founders: readonly ClaimedHost[];
  private readonly singleNode: boolean;

  constructor(
    private readonly install: AssistedInstall,
    private readonly context: Context,
  ) {
    const { name } = context;
    this.ref = ref(AgentClusterInstall, name, name);
    this.pullSecretName = `${name}-pull-secret`;
    this.running = hasCondition(this.ref, "Completed", "False", "InstallationInProgress");
    this.done = any(hasCondition(this.ref, "Completed"), isInstalled(name));
    this.failed = hasCondition(this.ref, "Failed");
    this.started = any(this.running, this.done, this.failed);
    const hosts = install.hosts.filter(isPresent);
    const masters = hosts.filter(({ role }) => role.value === "master");
    this.singleNode = masters.length === 1;
    this.founders = this.singleNode ? masters : hosts;
  }

  objects(): DesiredObject[] {
    return [...this.imageSet(), this.clusterDeployment(), this.agentClusterInstall()];
  }

  /** The service does not watch image sets, and looks at a cluster that it has refused only when that is written. */
  reconsider(): Touch[] {
    const { releaseImage } = this.install;
    if (!releaseImage) return [];
    const image = field(ref(ClusterImageSet, this.imageSetName), "spec", "releaseImage");
    const metadata = { annotations: { "slipway.dev/release-image": image } };
    return [{ object: this.ref, body: compose(releaseImage, { metadata }), onlyIf: this.isRefused }];
  }

  private get isRefused(): Condition {
    return all(not(this.started), hasCondition(this.ref, "Completed", "Unknown", "NotAvailable"));
  }

  private get imageSetName(): string {
    return `slipway-${this.context.name}`;
  }

  private atCreation(value: Template, object = this.ref): Template {
    return when(absent(object), value, live);
  }

  private untilStarted(value: Template): Template {
    return when(all(exists(this.ref), this.started), live, value);
  }

  /** The service reads the image once, when it accepts the cluster. A later version is reached by an upgrade. */
  private imageSet(): DesiredObject[] {
    const { releaseImage } = this.install;
    if (!releaseImage) return [];
    const imageSet = ref(ClusterImageSet, this.imageSetName);
    const spec = {
      releaseImage: releaseImage.with(when(any(absent(imageSet), this.isRefused), releaseImage.value, live)),
    };
    const isUsed = any(absent(this.ref), equal(field(this.ref, "spec", "imageSetRef", "name"), imageSet.name));
    return [{ ...own(imageSet, releaseImage, { spec }), onlyIf: isUsed, effects: ofInstallInput }];
  }

  private clusterDeployment(): DesiredObject {
    const { name, cluster } = this.context;
    const root = deploymentRef(name);
    const { apiVersion, kind } = AgentClusterInstall;
    const spec = {
      clusterName: name,
      baseDomain: this.install.baseDomain,
      pullSecretRef: this.install.credential && { name: this.atCreation(this.pullSecretName, root) },
      // Required, but it binds nothing.
      platform: { agentBareMetal: { agentSelector: {} } },
      clusterInstallRef: { group: groupOf(AgentClusterInstall), version: apiVersion.split("/")[1], kind, name },
    };
    const given = overlay(compose(cluster.name, { metadata: {}, spec }), this.install.clusterDeployment);
    const body = overlay(given, compose(cluster.name, { metadata: { annotations: rootAnnotations(cluster) } }));
    return { ...own(root, cluster.name, body), createOnly: clusterDeployment };
  }

  private agentClusterInstall(): DesiredObject {
    const { name, cluster } = this.context;
    const { credential, asWritten, annotations, agentClusterInstall: given } = this.install;
    const sshKey = credential && secretText(hubKey(credential, "ssh-publickey"));
    const network = networkOf(this.install);
    const generated = compose(cluster.name, {
      clusterDeploymentRef: { name },
      imageSetRef: { name: this.atCreation(this.imageSetName) },
      sshPublicKey: sshKey?.with(this.untilStarted(lines(sshKey.value))),
      provisionRequirements: {
        controlPlaneAgents: this.required("master"),
        workerAgents: this.required("worker"),
        arbiterAgents: this.required("arbiter"),
      },
      networking: asWritten
        ? {}
        : {
            networkType: "OVNKubernetes",
            ...standaloneNetworks(network),
            // The webhook fills it in if we do not.
            userManagedNetworking: this.untilStarted(this.singleNode || network.userManaged !== undefined),
          },
    });
    const spec = overlay(overlay(generated, given), asWritten ? undefined : this.hostPrefixes());
    return {
      ...own(this.ref, cluster.name, { metadata: annotations && { annotations }, spec }),
      createOnly: createOnly.agentClusterInstall,
      effects: ofInstallInput,
    };
  }

  /** The service refuses a pod network without one, unless another network plugin has no use for it. */
  private hostPrefixes(): Traced<unknown> | undefined {
    const given = this.install.agentClusterInstall.at("networking", "clusterNetwork");
    const clusterNetwork = given.items().map((entry, index) => {
      const cidr = entry.text("cidr");
      if (!cidr || entry.at("hostPrefix").given()) return entry;
      const current = field(this.ref, "spec", "networking", "clusterNetwork", index, "hostPrefix");
      return { cidr, hostPrefix: when(this.started, current, defaultHostPrefix(cidr.value)) };
    });
    return clusterNetwork.length > 0 ? compose(given, { networking: { clusterNetwork } }) : undefined;
  }

  /** The install starts only when the bound hosts are exactly these. Later ones play no part in it. */
  private required(role: ClaimedHost["role"]["value"]): Template {
    return when(this.started, live, this.founders.filter((host) => host.role.value === role).length || omit);
  }
}
