import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { TLSSocket } from "node:tls";
import { describe, expect, it } from "vitest";
import { findLogin } from "../../src/kube/kubeconfig.ts";
import { proxyFor } from "../../src/kube/proxy.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { kubeconfigText } from "../support/kubeconfig.ts";
import { lacksProgram } from "../support/needs.ts";
import { certificateFor, clientOf, found, open, reply, serve, target, tunnelTo } from "./scripted.ts";

const base64 = (text) => Buffer.from(text).toString("base64");
const acceptOnly = (token) => (response, request) =>
  reply(response, request.headers.authorization === `Bearer ${token()}` ? 200 : 401);

describe("finding the hub", () => {
  const at = (name, context = name) => kubeconfigText({ server: `https://${name}.example.com` }, {}, context);
  const folder = folderWith({ a: at("a"), b: at("b"), shadowed: at("c", "a"), empty: "", ".kube/config": at("home") });
  const list = (...names) => names.map((name) => join(folder, name)).join(delimiter);
  const pod = { KUBERNETES_SERVICE_HOST: "2001:db8::1", KUBERNETES_SERVICE_PORT: "6443" };

  it.each([
    ["the flag first", { kubeconfig: list("b") }, { KUBECONFIG: list("a") }, "b.example.com"],
    [
      "the first file of a list to say",
      {},
      { KUBECONFIG: list("gone", "empty", "a", "shadowed", "b") },
      "a.example.com",
    ],
    ["a context from a later file", { context: "b" }, { KUBECONFIG: list("a", "b") }, "b.example.com"],
    ["the home folder before the pod", {}, { HOME: folder, ...pod }, "home.example.com"],
    ["the pod last", {}, { HOME: list("nobody"), ...pod }, "[2001:db8::1]:6443"],
  ])("takes %s", (_, choice, env, host) => {
    expect(findLogin(choice, env).server.host).toBe(host);
  });

  it("never falls back on another cluster", () => {
    expect(() => findLogin({}, { HOME: list("nobody") })).toThrow("there is no kubeconfig at");
    expect(() => findLogin({}, { KUBECONFIG: list("gone"), HOME: folder, ...pod })).toThrow(
      "there is no kubeconfig at",
    );
    expect(() => findLogin({ kubeconfig: list("empty") }, pod)).toThrow("has no current context");
    expect(() => findLogin({ kubeconfig: list("a"), context: "aa" }, {})).toThrow('did you mean "a"?');
  });

  it("reads a file however it was saved, and quotes none of a broken one", () => {
    const yaml =
      "---\ncurrent-context: x\ncontexts:\n- {name: x, context: {cluster: x}}\nclusters:\n- name: x\n  cluster:\n    server: x.example.com:6443\nusers: null\n";
    const windows = `\ufeff${yaml.replaceAll("\n", "\r\n")}`;
    writeFiles(folder, { windows, wide: Buffer.from(windows, "utf16le"), broken: 'users:\n- token: "hunter2\n' });
    for (const name of ["windows", "wide"])
      expect(findLogin({ kubeconfig: list(name) }).server.href).toBe("https://x.example.com:6443/");
    expect(() => findLogin({ kubeconfig: list("broken") })).toThrow(
      /broken:\d: this kubeconfig is neither valid YAML nor valid JSON$/,
    );
  });
});

it.each([
  ["```yaml\nkind: Config\n```\n", "Markdown fence"],
  ["kind:\u00a0Config\nusers: []\n", "no-break spaces"],
  ["users:\n\t- name: a\n", "not tabs"],
])("names the slip in a pasted kubeconfig %j", (config, advice) => {
  expect(() => findLogin({ kubeconfig: join(folderWith({ config }), "config") })).toThrow(advice);
});

describe("credentials", () => {
  const claims = Buffer.from(JSON.stringify({ exp: 2 ** 32 })).toString("base64url");
  it.each([
    [{ token: "abc\n" }, { authorization: "Bearer abc" }],
    [{ username: "u", password: "p" }, { authorization: `Basic ${base64("u:p")}` }],
    [
      { "auth-provider": { name: "oidc", config: { "id-token": `e30.${claims}.x` } } },
      { authorization: `Bearer e30.${claims}.x` },
    ],
    [
      { as: "ops", "as-groups": ["a", "b"] },
      { "impersonate-user": "ops", "impersonate-group": "a, b" },
    ],
  ])("sends %j", async (user, headers) => {
    const hub = await serve();
    await (await clientOf({ server: hub.url }, user)).get(target);
    expect(hub.requests[0].headers).toMatchObject(headers);
  });

  it("reads a token file again once it is rotated", async () => {
    let token = "one";
    const hub = await serve(acceptOnly(() => token));
    const folder = folderWith({ config: kubeconfigText({ server: hub.url }, { tokenFile: "token" }), token: "one\n" });
    const api = await open({ kubeconfig: join(folder, "config") });
    await api.get(target);
    token = "two";
    writeFiles(folder, { token });
    expect(await api.get(target)).toEqual(found);
  });

  it("runs a plugin once for many requests, and again when its token is refused", async () => {
    let token = "run-1";
    const hub = await serve(acceptOnly(() => token));
    const exec = {
      apiVersion: "client.authentication.k8s.io/v1",
      command: "./plugin",
      provideClusterInfo: true,
      env: [{ name: "PREFIX", value: "run" }],
    };
    const plugin = `#!/bin/sh\ncat\necho "$KUBERNETES_EXEC_INFO" >> "$0.runs"\necho "{\\"status\\":{\\"token\\":\\"$PREFIX-$(grep -c . "$0.runs")\\"}}"\n`;
    const folder = folderWith({ config: kubeconfigText({ server: hub.url }, { exec }), plugin });
    chmodSync(join(folder, "plugin"), 0o700);
    const api = await open({ kubeconfig: join(folder, "config") });
    const burst = () => Promise.all(Array.from({ length: 10 }, () => api.get(target)));
    await burst();
    token = "run-2";
    await burst();
    const runs = readFileSync(join(folder, "plugin.runs"), "utf8").trim().split("\n");
    expect(runs).toHaveLength(2);
    expect(JSON.parse(runs[0])).toMatchObject({ apiVersion: exec.apiVersion, spec: { cluster: { server: hub.url } } });
  });

  it.each([
    [{ command: "/nonexistent/login", installHint: "Ask\nthe team" }, /login is not installed: Ask the team$/],
    [{ command: "false" }, /plugin false failed/],
    [
      { command: "echo", args: ["hunter2"] },
      /^the kubeconfig's credential plugin echo printed no ExecCredential; [a-z ]+$/,
    ],
  ])("explains the failure of the plugin %j", async (exec, message) => {
    const hub = await serve();
    await expect((await clientOf({ server: hub.url }, { exec })).get(target)).rejects.toThrow(message);
    expect(hub.requests).toEqual([]);
  });
});

describe.skipIf(lacksProgram("openssl"))("TLS", () => {
  const named = () => certificateFor("api.example.com");
  const trusting = ({ cert }) => ({ "certificate-authority-data": base64(cert) });

  it("checks the authority and the name, unless told not to", async () => {
    const identity = named();
    const hub = await serve(undefined, identity);
    const get = async (cluster) => (await clientOf({ server: hub.url, ...cluster })).get(target);
    for (const cluster of [{}, trusting(identity), { ...trusting(named()), "tls-server-name": "api.example.com" }]) {
      await expect(get(cluster)).rejects.toThrow("check the kubeconfig's certificates and server name");
    }
    expect(hub.requests).toEqual([]);
    expect(await get({ ...trusting(identity), "tls-server-name": "api.example.com" })).toEqual(found);
    expect((hub.requests[0].socket as TLSSocket).servername).toBe("api.example.com");
    expect(await get({ "insecure-skip-tls-verify": true })).toEqual(found);
  });

  it("presents a client certificate from files, data or a plugin", async () => {
    const identity = certificateFor("hub", "IP:127.0.0.1");
    const client = certificateFor("admin");
    const hub = await serve(undefined, { ...identity, requestCert: true, ca: client.cert });
    const issued = JSON.stringify({ status: { clientCertificateData: client.cert, clientKeyData: client.key } });
    const folder = folderWith({ ...client, ca: identity.cert });
    const get = async (user) => {
      writeFiles(folder, { config: kubeconfigText({ server: hub.url, "certificate-authority": "ca" }, user) });
      return (await open({ kubeconfig: join(folder, "config") })).get(target);
    };
    expect(await get({ "client-certificate": "cert", "client-key": "key" })).toEqual(found);
    expect(
      await get({ "client-certificate-data": base64(client.cert), "client-key-data": base64(client.key) }),
    ).toEqual(found);
    expect(await get({ exec: { command: "printf", args: ["%s", issued] } })).toEqual(found);
    await expect(get({})).rejects.toMatchObject({ failure: "unreachable" });
    await expect(get({ "client-certificate": "cert", "client-key": "ca" })).rejects.toThrow(
      "check the kubeconfig's certificates",
    );
    await expect(get({ "client-certificate": "gone" })).rejects.toThrow("gone, cannot be read (ENOENT)");
  });

  it("tunnels through proxy-url, and still checks the server's address", async () => {
    for (const [alternative, works] of [
      ["IP:127.0.0.1", true],
      ["DNS:localhost", false],
    ] as const) {
      const identity = certificateFor("hub", alternative);
      const hub = await serve(undefined, identity);
      const proxy = await tunnelTo(hub.port);
      const api = await clientOf({
        server: hub.url,
        ...trusting(identity),
        "proxy-url": proxy.url.replace("//", "//u:hunter2@"),
      });
      const outcome = await api.get(target).catch((error) => error.message);
      expect(outcome).toEqual(works ? found : expect.stringContaining(`through the proxy 127.0.0.1:${proxy.port} (`));
      expect(proxy.tunnels[0].headers["proxy-authorization"]).toBe(`Basic ${base64("u:hunter2")}`);
    }
  });
});

describe("choosing a proxy from the environment", () => {
  it.each([
    ["api.example.com:6443", "", true],
    ["127.0.0.1:6443", "", false],
    ["api.example.com:6443", "*", false],
    ["api.example.com:6443", "other.example, Example.com", false],
    ["api.example.com:6443", "ample.com", true],
    ["api.example.com", "*.example.com:443", false],
    ["example.com", ".example.com", true],
    ["api.example.com:6443", "example.com:443", true],
    ["192.0.2.7:6443", "192.0.2.0/24", false],
    ["192.0.2.7:6443", "192.0.2.0/30,2001:db8::/32,192.0.2.0/99", true],
    ["[2001:db8::1]:6443", "2001:db8::1", false],
  ])("for %s with NO_PROXY=%s: %s", (host, no_proxy, proxied) => {
    const proxy = proxyFor(new URL(`https://${host}`), undefined, { HTTPS_PROXY: "proxy.example.com:3128", no_proxy });
    expect(proxy?.href).toBe(proxied ? "http://proxy.example.com:3128/" : undefined);
  });
});
