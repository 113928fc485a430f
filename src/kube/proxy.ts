// Chooses a proxy by the rules of Go's net/http, which `oc` follows. undici's own rules differ: they know
// no CIDRs in NO_PROXY, and send loopback through the proxy.
import { BlockList, isIP } from "node:net";
import { UserError } from "../base/errors.ts";

export function proxyFor(server: URL, configured: string | undefined, env: NodeJS.ProcessEnv): URL | undefined {
  const variable = server.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const read = (name: string): string => env[name] || env[name.toLowerCase()] || "";
  const exempt =
    isLoopback(server) ||
    read("NO_PROXY")
      .split(",")
      .some((entry) => exempts(entry, server));
  const address = configured || (exempt ? "" : read(variable));
  if (!address) return undefined;
  const proxy = URL.parse(address.includes("://") ? address.replace(/^socks5h:/, "socks5:") : `http://${address}`);
  if (proxy && /^(https?|socks5):$/.test(proxy.protocol)) return proxy;
  throw new UserError(`${configured ? "the kubeconfig's proxy-url" : variable} must be an http, https or socks5 URL`);
}

export function hostOf(server: URL): string {
  return server.hostname.replace(/^\[|\]$/g, "");
}

export function isLoopback(server: URL): boolean {
  return /^(localhost|127(\.\d+){3}|::1)$/.test(hostOf(server));
}

function exempts(text: string, server: URL): boolean {
  const entry = text.trim().toLowerCase();
  const host = hostOf(server);
  if (entry === "*") return true;
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network) return inNetwork(host, network, Number(bits));
  const [, name = entry, port] = (isIP(entry) ? undefined : /^\[?(.*?)\]?(?::(\d+))?$/.exec(entry)) ?? [];
  if (!name || (port && port !== (server.port || (server.protocol === "https:" ? "443" : "80")))) return false;
  if (isIP(name)) return inNetwork(host, name, isIP(name) === 4 ? 32 : 128);
  const suffix = name.replace(/^\*\./, ".");
  return suffix.startsWith(".") ? host.endsWith(suffix) : host === suffix || host.endsWith(`.${suffix}`);
}

function inNetwork(host: string, network: string, bits: number): boolean {
  const version = isIP(host);
  if (version === 0 || isIP(network) !== version || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const list = new BlockList();
  list.addSubnet(network, bits, family);
  return list.check(host, family);
}
