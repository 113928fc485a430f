import * as z from "zod";
import { parseDuration } from "../../base/duration.ts";
import { isSchedule, isTimeZone } from "../../model/window.ts";
import { count, dnsLabel, labels, text, texts } from "../fields.ts";

const aDuration = "must be a duration, such as 90m or 2h";
const duration = z.string(aDuration).refine((value) => parseDuration(value) !== undefined, aDuration);
const aConcurrency = "must be a number from 1, or a percentage such as 10%";

const requirement = z
  .strictObject({
    key: text.describe("the label"),
    operator: z.enum(["In", "NotIn", "Exists", "DoesNotExist"]).describe("how it is tested"),
    values: texts.optional().describe("for In and NotIn"),
  })
  .refine(
    ({ operator, values = [] }) => operator.endsWith("In") === values.length > 0,
    "In and NotIn need values, and the others take none",
  );

export const rolloutSchema = z
  .strictObject({
    selector: z
      .strictObject({
        matchLabels: labels.optional().describe("labels that a cluster must have"),
        matchExpressions: z.array(requirement).optional().describe("further tests of its labels"),
      })
      .optional()
      .describe("chooses clusters by their labels in Git; {} chooses all"),
    clusters: z.array(dnsLabel).optional().describe("clusters by name, in the order of their turns"),
    canaries: z.array(dnsLabel).optional().describe("these go first, one at a time, and none may fail"),
    maxConcurrency: z
      .union([z.int().min(1, aConcurrency), z.string().regex(/^([1-9]\d?|100)%$/, aConcurrency)], aConcurrency)
      .optional()
      .describe("how many may be in mid-change at once, as a number or a percentage; 1 by default"),
    timeout: duration.optional().describe("how long one cluster may take before it counts as failed; 4h by default"),
    soak: duration.optional().describe("how long a changed cluster must stay healthy before its place is freed"),
    maxFailures: count.optional().describe("how many clusters may fail without stopping it; 0 by default"),
    after: z.array(dnsLabel).optional().describe("rollouts that must be complete first"),
    window: z
      .strictObject({
        schedule: text
          .refine(isSchedule, 'must be a cron expression of five fields, such as "0 22 * * 1-4"')
          .describe("when it opens, as a cron expression"),
        duration: duration.describe("how long it stays open"),
        timeZone: text
          .refine(isTimeZone, "must be a time zone, such as Europe/Berlin or UTC")
          .describe("the schedule's time zone"),
      })
      .optional()
      .describe("changes start only while this maintenance window is open"),
    approval: z
      .enum(["automatic", "manual"])
      .optional()
      .describe("with manual, the clusters behind the canaries wait for slipway rollout promote"),
    runner: z
      .enum(["slipway", "talm"])
      .optional()
      .describe("talm leaves the upgrades to what slipway rollout export prints"),
    elements: z.array(dnsLabel).optional().describe("elements that TALM applies after the version, in this order"),
  })
  .describe("A rollout: how fast upgrades and other disruptive changes may spread over a set of clusters");
