import { textAt } from "../../base/json.ts";
import { failedWith, type KubeApi, type ListOptions, listAll, tolerating } from "../../kube/api.ts";
import { ManagedCluster, Subscription } from "../../kube/kinds.ts";
import { type KindRef, type KubeObject, kindKey, type ObjectRef } from "../../kube/object.ts";
import { Infrastructure, type Operator } from "./upstream.ts";

const cloudsWithLoadBalancers = ["AWS", "Azure", "GCP", "IBMCloud"];

/** One look at a hub. Each list is asked for once, and a kind that the hub lacks is empty. */
export class Survey {
  private readonly lists = new Map<string, Promise<KubeObject[]>>();

  constructor(readonly api: KubeApi) {}

  list(kind: KindRef, options: ListOptions = {}): Promise<KubeObject[]> {
    const key = `${kindKey(kind)} ${JSON.stringify(options)}`;
    const list =
      this.lists.get(key) ?? tolerating(listAll(this.api, kind, options), "no-kind").then((found) => found ?? []);
    this.lists.set(key, list);
    return list;
  }

  get(object: ObjectRef): Promise<KubeObject | undefined> {
    return tolerating(this.api.get(object), "no-kind");
  }

  /** The hub does not serve the object's kind. One that may not be read is served. */
  lacks(object: ObjectRef): Promise<boolean> {
    return tolerating(this.api.get(object), "forbidden").then(
      () => false,
      (error: unknown) => failedWith(error, "no-kind") || Promise.reject(error),
    );
  }

  /** Whatever it is called, and wherever it is. */
  async instanceOf({ instance }: Operator): Promise<KubeObject | undefined> {
    return instance && (await this.list(instance))[0];
  }

  async subscriptionTo({ packageName }: Operator): Promise<KubeObject | undefined> {
    return (await this.list(Subscription)).find(({ spec }) => textAt(spec, "name") === packageName);
  }

  /** The hub's own ManagedCluster: `local-cluster`, unless the hub was installed with another name. */
  async localCluster(): Promise<KubeObject | undefined> {
    return (await this.list(ManagedCluster, { labelSelector: "local-cluster=true" }))[0];
  }

  /** The cloud that gives this hub's Services their addresses, if one does. */
  async cloud(): Promise<string | undefined> {
    const platform = textAt(await this.get({ ...Infrastructure, name: "cluster" }), "status", "platformStatus", "type");
    return cloudsWithLoadBalancers.find((cloud) => cloud === platform);
  }
}
