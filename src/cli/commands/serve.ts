import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { UsageError } from "../../base/errors.ts";
import { hostNameOf } from "../../web/listener/guard.ts";
import { servePage } from "../../web/server.ts";
import { interruption } from "../interruption.ts";
import type { Invocation } from "../invocation.ts";
import { listeningOf } from "../listening.ts";
import { namesKubeconfig } from "../optional-hub.ts";
import { openSource } from "../page-source.ts";
import { print, progress } from "../terminal.ts";
import { connectHub } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const { address, port } = listeningOf(invocation);
  const allowedHosts = invocation.list("allowHost").map(allowedHost);
  const offline = invocation.flag("offline");
  // A mistyped --kubeconfig or --context must not pass for having no hub.
  if (!offline && namesKubeconfig(invocation)) await (await connectHub(invocation)).close();

  const source = await openSource(invocation);
  try {
    const page = await servePage({
      source,
      hub: invocation.text("hub"),
      connect: offline ? undefined : () => connectHub(invocation),
      assets: fileURLToPath(new URL("page", import.meta.url)),
      address,
      port,
      allowedHosts,
    });
    const interrupted = once(interruption(), "abort");
    if (!address.startsWith("127.") && address !== "::1")
      progress(`The page has no login: whoever can reach ${address} can see the fleet.`);
    print(page.url);
    await interrupted;
    const stopped = page.stop();
    // It ends a fetch that the page would wait for.
    source.close();
    await stopped;
    return 0;
  } finally {
    source.close();
  }
}

function allowedHost(text: string): string {
  const name = hostNameOf(text);
  if (name) return name;
  throw new UsageError(`--allow-host takes a name such as fleet.example.com, not ${JSON.stringify(text)}`);
}
