import { expect, it } from "vitest";
import { RedfishService } from "../../src/hosts/redfish/service.ts";
import type { RedfishRequest } from "../../src/hosts/redfish/transport.ts";

/** A BMC that answers the session's POST so, and a Basic login with `basic`. */
async function visit(status: number, messageId: string, basic = 200) {
  const logins: string[] = [];
  const root = { RedfishVersion: "1.6.0", Links: { Sessions: { "@odata.id": "/sessions" } } };
  const answer = (code: number, body: object) => ({
    status: code,
    text: JSON.stringify(body),
    header: () => undefined,
  });
  const send = async ({ method, path }: RedfishRequest) => {
    if (path === "/redfish/v1/") return answer(200, root);
    logins.push(method);
    return method === "POST" ? answer(status, { error: { MessageId: messageId } }) : answer(basic, { Id: "1" });
  };
  const service = await RedfishService.probe({ origin: "https://bmc.invalid", send, close: async () => {} });
  const read = () => service.follow({ "@odata.id": "/system" });
  const result = await service.logIn({ username: "a", password: "b" }).then(read).then(read).catch(String);
  return { result, logins };
}

it.each([400, 403])("falls back on Basic after a %i that does not blame the login", async (status) => {
  expect((await visit(status, "Base.1.4.SessionLimitExceeded")).result).toEqual({ Id: "1" });
});

it("never repeats a login that was refused", async () => {
  const refused = expect.stringContaining("refused the login");
  expect(await visit(400, "iLO.2.14.UnauthorizedLoginAttempt")).toEqual({ result: refused, logins: ["POST"] });
  expect(await visit(403, "", 403)).toEqual({ result: refused, logins: ["POST", "GET"] });
});
