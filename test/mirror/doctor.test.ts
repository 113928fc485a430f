import { once } from "node:events";
import { createServer } from "node:https";
import { describe, expect, it, onTestFinished } from "vitest";
import { mirrorChecks } from "../../src/hub/doctor/mirror.ts";
import { needsOf } from "../../src/hub/setup/needs.ts";
import { Survey } from "../../src/hub/setup/survey.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { loopbackCertificate } from "../../src/sandbox/operators/admission/certificate.ts";
import { example, fleetOf, hubPath, mirror } from "./fleets.ts";

const tls = loopbackCertificate();
const login = btoa("robot:correct-horse");

/** A registry that hands out tokens, as Quay does. */
async function registry(has: (reference: string) => boolean, scheme = "https") {
  const server = createServer(tls, ({ url = "", headers }, response) => {
    if (url.startsWith("/token")) {
      const isKnown = headers.authorization === `Basic ${login}`;
      return void response.writeHead(isKnown ? 200 : 401).end('{"token": "granted"}');
    }
    const challenge = { "www-authenticate": `Bearer realm="${scheme}://${headers.host}/token",service="own"` };
    if (headers.authorization !== "Bearer granted") return void response.writeHead(401, challenge).end();
    const reference = /^\/v2\/ocp\/openshift\/release-images\/manifests\/(.+)/.exec(url)?.[1];
    response.writeHead(reference && has(reference) ? 200 : 404).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

async function examine(host: string, { auth = login, ca = tls.cert } = {}) {
  const hubFile = emitYaml({ revision: "main", version: "4.20.8", mirror: { registry: `${host}/ocp`, ca } });
  const fleet = fleetOf({ ...example("disconnected"), [hubPath]: hubFile });
  const data = { ".dockerconfigjson": btoa(JSON.stringify({ auths: { [host]: { auth } } })) };
  const api = { get: async ({ name }) => (name === "pull-secret" ? { data } : undefined), async *list() {} };
  const examination = { fleet, hub: "central", needs: needsOf(fleet, "central"), survey: new Survey(api) };
  const [settings, releases] = await Promise.all(mirrorChecks(examination).map(({ judge }) => judge()));
  return { settings, releases };
}

describe("hub doctor on a mirror", () => {
  it("names the releases that it lacks, and who needs them", async () => {
    const { releases } = await examine(await registry((reference) => reference.startsWith("4.20")));
    expect(releases.result).toBe("failed");
    expect(releases.message).toMatch(/lacks 4\.18\.30-x86_64 \(for core\) and 4\.18\.30-multi \(for apps\)$/);
  });

  it("wants the graph's digest as well as the tag", async () => {
    expect((await examine(await registry((reference) => !reference.startsWith("sha256")))).releases.result).toBe(
      "failed",
    );
    expect((await examine(await registry(() => true))).releases.result).toBe("passed");
  });

  it("does not judge what it could not ask, and never sends the login in the clear", async () => {
    const host = await registry(() => true);
    const refused = (await examine(host, { auth: btoa("robot:wrong") })).releases;
    expect(refused).toMatchObject({ result: "unknown", message: expect.stringMatching(/refuses the login/) });
    expect((await examine(host, { ca: mirror.ca })).releases.message).toMatch(/certificate/);
    expect((await examine(await registry(() => true, "http"))).releases.message).toMatch(/in the clear/);
  });

  it("says what the hub itself lacks", async () => {
    const { settings } = await examine(await registry(() => true));
    expect(settings).toMatchObject({ result: "failed", message: expect.stringMatching(/ImageDigestMirrorSet/) });
  });
});
