import { failedWith, type KubeApi, type ListOptions, listAll } from "../kube/api.ts";
import type { KindRef, KubeObject, ObjectRef } from "../kube/object.ts";

/** Reads what it can. A timeline is wanted when things are broken, so only a lost hub or login stops it. */
export class HubReader {
  readonly gaps = new Set<string>();

  constructor(readonly api: KubeApi) {}

  async list(kind: KindRef, options: ListOptions): Promise<KubeObject[]> {
    return (await this.attempt(listAll(this.api, kind, options))) ?? [];
  }

  /** None or one. */
  async get(object: ObjectRef): Promise<KubeObject[]> {
    const found = await this.attempt(this.api.get(object));
    return found ? [found] : [];
  }

  async attempt<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      if (failedWith(error, "forbidden", "unavailable", "invalid", "expired")) this.gaps.add(error.message);
      else if (!failedWith(error, "no-kind", "not-found")) throw error;
      return undefined;
    }
  }
}
