import { Cron } from "croner";
import type { MaintenanceWindow } from "./rollout.ts";

export type WindowState = { readonly closesAt: number } | { readonly opensAt: number | undefined };

export function windowAt({ schedule, duration, timeZone }: MaintenanceWindow, now: number): WindowState {
  // The first opening after "one duration ago" is either the window that is open now, or the next one.
  const opening = new Cron(schedule, { timezone: timeZone }).nextRun(new Date(now - duration))?.getTime();
  return opening !== undefined && opening <= now ? { closesAt: opening + duration } : { opensAt: opening };
}

export function isSchedule(text: string): boolean {
  try {
    return text.trim().split(/\s+/).length === 5 && new Cron(text).nextRun() !== null;
  } catch {
    return false;
  }
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone !== "";
  } catch {
    return false;
  }
}
