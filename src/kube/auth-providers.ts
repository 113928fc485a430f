// A kubeconfig's `auth-provider`. The official KubeConfig class would bring the whole generated API with it.
import type { RequestOptions } from "node:https";
import { AzureAuth } from "@kubernetes/client-node/dist/azure_auth.js";
import { FileAuth } from "@kubernetes/client-node/dist/file_auth.js";
import { GoogleCloudPlatformAuth } from "@kubernetes/client-node/dist/gcp_auth.js";
import { OpenIDConnectAuth } from "@kubernetes/client-node/dist/oidc_auth.js";
import type { Json } from "../base/json.ts";

export async function applyAuthProvider(authProvider: Json, options: RequestOptions): Promise<void> {
  const user = { name: "user", authProvider };
  const providers = [new AzureAuth(), new GoogleCloudPlatformAuth(), new FileAuth(), new OpenIDConnectAuth()];
  options.headers = {};
  await providers.find((provider) => provider.isAuthProvider(user))?.applyAuthentication(user, options);
}
