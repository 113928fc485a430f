import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

const loopbackNames = ["localhost", "127.0.0.1", "[::1]"];

const headers = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join("; "),
  "cache-control": "no-store",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

/** `Fleet.example.com:443` gives `fleet.example.com`. Undefined for anything but a host, with or without a port. */
export function hostNameOf(host: string): string | undefined {
  return /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.exec(host)?.[1]?.toLowerCase();
}

/** An IP address as it is written in a URL. */
export function inUrl(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/, "");
  return plain.includes(":") ? `[${plain}]` : plain;
}

/** Checks the Host header, or any site could point its own name at loopback and read the fleet. */
export function guard(allowedHosts: readonly string[]): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const allowed = new Set([...loopbackNames, ...allowedHosts]);
  return async (request, next) => {
    for (const [name, value] of Object.entries(headers)) request.header(name, value);
    const host = hostNameOf(request.req.header("host") ?? "");
    const isKnown = host && (allowed.has(host) || host === inUrl(request.env.incoming.socket.localAddress ?? ""));
    if (!isKnown) return request.text("This host name is not allowed. Pass it to slipway serve --allow-host.\n", 403);
    if (!["GET", "HEAD"].includes(request.req.method))
      return request.text("This page is read-only.\n", 405, { allow: "GET, HEAD" });
    return next();
  };
}
