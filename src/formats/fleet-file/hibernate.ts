// The key `hibernate`, and what may not stand beside it.
import * as z from "zod";
import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { isSchedule, isTimeZone } from "../../model/window.ts";
import { text } from "../fields.ts";
import { problem } from "../rules.ts";

const cron = (example: string) =>
  text.refine(isSchedule, `must be a cron expression of five fields, such as "${example}"`);

const schedule = z
  .strictObject({
    sleep: cron("0 19 * * 1-5").describe("when it is powered off, as a cron expression"),
    wake: cron("0 7 * * 1-5").describe("when it is powered on, as a cron expression"),
    timeZone: text
      .refine(isTimeZone, "must be a time zone, such as Europe/Berlin or UTC")
      .describe("the time zone of both, such as Europe/Berlin"),
  })
  .refine(({ sleep, wake }) => sleep !== wake, "must not sleep and wake at the same times");

export const hibernateSchema = z
  .union([z.boolean(), schedule], "must be true, false, or a map of sleep, wake and timeZone")
  .describe("true powers a Hive cluster off, false powers it on, and a schedule does both");

/** `engine` is that of the merged values. */
export function hibernateConflicts(values: Traced<JsonObject>, engine: string): Finding[] {
  const hibernate = values.at("hibernate").given();
  if (!hibernate) return [];
  const misplaced = (message: string): Finding[] => [problem("misplaced-key", keyOf(hibernate), message, "remove it")];
  if (engine !== "hive") return misplaced(`hibernate is for engine hive, but the engine is ${engine}`);
  if (values.at("install", "hive", "platform", "vsphere").given())
    return misplaced("Hive cannot hibernate a cluster on vSphere");
  // Hive would put it to sleep after hibernateAfter, and each apply would wake it again.
  const rivals = hibernate.value === true ? ["powerState"] : ["powerState", "hibernateAfter"];
  return rivals
    .filter((key) => values.at("install", "hive", "clusterDeployment", "spec", key).given())
    .map((key) =>
      problem(
        "invalid-value",
        keyOf(hibernate),
        `hibernate and clusterDeployment.spec.${key} both say when the cluster is powered off`,
        "keep one, and cancel a layer's with null",
      ),
    );
}
