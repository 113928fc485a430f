import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { transports } from "../../src/hosts/redfish/transport.ts";
import { folderWith } from "../support/files.ts";
import { clientOf, found, serve, target } from "./scripted.ts";

let folder: string;
const path = (name: string) => join(folder, name);
const read = (name: string) => readFileSync(path(name), "utf8");

beforeAll(() => {
  folder = folderWith();
  const issue = (name: string, ...more: string[]) => {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${name}.key`];
    const words = ["req", "-x509", ...key, "-subj", `/CN=${name}`, "-out", name, ...more];
    execFileSync("openssl", words, { cwd: folder, stdio: "ignore" });
  };
  issue("root");
  issue("other");
  issue("intermediate", "-CA", "root", "-CAkey", "root.key");
  issue("server", "-CA", "intermediate", "-CAkey", "intermediate.key", "-addext", "subjectAltName=IP:127.0.0.1");
});

const cases = [
  ["a root in the system's store", "root", undefined, true],
  ["an intermediate as the given authority", "other", "intermediate", true],
  ["a root that nobody trusts", "other", undefined, false],
  ["the system's root where another authority is given", "root", "other", false],
] as const;

it.each(cases)("the hub and a BMC agree on %s", async (_what, system, given, isTrusted) => {
  const { url } = await serve(undefined, { key: read("server.key"), cert: read("server") + read("intermediate") });
  const env = { SSL_CERT_FILE: path(system) };
  const hub = await clientOf({ server: url, "certificate-authority": given && path(given) }, undefined, { env });
  vi.stubEnv("SSL_CERT_FILE", env.SSL_CERT_FILE);
  const bmc = transports({ ca: given && read(given) }, 30_000)(url);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await bmc.close();
  });
  const answers = await Promise.allSettled([hub.get(target), bmc.send({ method: "GET", path: "/" })]);
  const refused = { reason: { message: expect.stringContaining("certificate") } };
  expect(answers).toMatchObject(isTrusted ? [{ value: found }, { value: { status: 200 } }] : [refused, refused]);
});
