import { randomBytes } from "node:crypto";
import { concealTraced } from "../base/secrets/read.ts";
import type { Change } from "../chain/decision.ts";
import { withValueAt } from "../chain/fields.ts";
import { maskText } from "../chain/mask.ts";
import { type KubeApi, KubeError } from "../kube/api.ts";
import type { KubeObject } from "../kube/object.ts";

/** Makes one write. It gives the object as the server now has it, or nothing after a delete. */
export async function send(api: KubeApi, change: Change, dryRun?: boolean): Promise<KubeObject | undefined> {
  try {
    return await request(api, change, dryRun);
  } catch (error) {
    if (!(error instanceof KubeError)) throw error;
    const { after = {}, origin, request: sent } = change;
    const written = origin ? concealTraced(origin.with(after)).secrets.map(({ text }) => text) : [];
    throw new KubeError(error.failure, maskText(error.message, [...(sent.secrets ?? []), ...written]));
  }
}

async function request(api: KubeApi, { ref, request }: Change, dryRun?: boolean): Promise<KubeObject | undefined> {
  const options = { fieldManager: request.fieldManager, dryRun };
  switch (request.verb) {
    case "apply":
      return api.apply(request.object, options);
    case "patch":
      return api.patch(ref, request.patch, options);
    case "create": {
      let object = request.object;
      for (const { path, bytes } of request.generate)
        object = withValueAt(object, [path], randomBytes(bytes).toString("base64")) as KubeObject;
      return api.create(object, options);
    }
    case "delete":
      if (!dryRun) await api.delete(ref, { uid: request.uid, resourceVersion: request.resourceVersion });
      return undefined;
  }
}
