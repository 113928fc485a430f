import { UsageError, UserError } from "../../base/errors.ts";
import { textAt } from "../../base/json.ts";
import { joinWords } from "../../base/words.ts";
import type { Outputs, SecretOutput } from "../../chain/chain.ts";
import { textOf } from "../../chain/evaluate.ts";
import { compileCluster } from "../../compile/compile.ts";
import { Secret } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { HubCache } from "../../runtime/hub-cache.ts";
import type { Invocation } from "../invocation.ts";
import { print } from "../terminal.ts";
import { clusterNamed, openFleet, openHub } from "../workspace.ts";

const things = ["kubeconfig", "password", "ignition"] as const;

export async function run(invocation: Invocation): Promise<number> {
  const [requested, name = ""] = invocation.operands;
  const what = things.find((thing) => thing === requested);
  if (!what) throw new UsageError(`get takes ${joinWords(things, "or")}, not ${requested}`);
  const fleet = openFleet(invocation);
  const cluster = clusterNamed(fleet, name);
  const { outputs } = compileCluster(cluster, fleet);
  const output = what === "ignition" ? ignitionOf(outputs, name, invocation.text("pool")) : outputs[what];
  if (!output)
    throw new UserError(
      `${name} is ${cluster.imported ? "imported" : "marked absent"}, so Slipway knows no ${what} for it`,
    );

  const { api } = await openHub(invocation, fleet, cluster.hub?.value);
  try {
    const secretName = await new HubCache(api).read((live) => textOf(output.name, { live, now: "" }));
    const secret = secretName === undefined ? undefined : await api.get(ref(Secret, secretName, output.namespace));
    const encoded = textAt(secret, "data", output.key);
    if (!encoded)
      throw new UserError(`the hub has no ${what} for ${name} yet; "slipway status ${name}" says what it waits for`);
    print(Buffer.from(encoded, "base64").toString());
    return 0;
  } finally {
    await api.close();
  }
}

function ignitionOf({ ignition = {} }: Outputs, name: string, pool: string | undefined): SecretOutput {
  const pools = new Map(Object.entries(ignition));
  if (pools.size === 0)
    throw new UserError(`${name} has no hosted node pool, and only those boot from an Ignition file`);
  const output = pool === undefined && pools.size === 1 ? [...pools.values()][0] : pools.get(pool ?? "");
  if (!output) throw new UsageError(`choose one of ${name}'s pools with --pool: ${joinWords([...pools.keys()], "or")}`);
  return output;
}
