import manifest from "../../package.json" with { type: "json" };
import type { KubeApi } from "./api.ts";
import type { KubeconfigChoice } from "./kubeconfig.ts";
import type { Patience } from "./transport.ts";

export interface ConnectOptions extends KubeconfigChoice {
  readonly patience?: Partial<Patience>;
  /** Where KUBECONFIG and the proxy settings are read: the process's environment by default. */
  readonly env?: NodeJS.ProcessEnv;
}

/** Reads the kubeconfig. Nothing is sent until the first request, and the HTTP client is not loaded until now. */
export async function connect(options: ConnectOptions = {}): Promise<KubeApi> {
  const { env = process.env, patience } = options;
  const login = (await import("./kubeconfig.ts")).findLogin(options, env);
  const [{ Client }, { defaultPatience, Transport }] = await Promise.all([
    import("./client.ts"),
    import("./transport.ts"),
  ]);
  return new Client(new Transport(login, `slipway/${manifest.version}`, { ...defaultPatience, ...patience }, env));
}
