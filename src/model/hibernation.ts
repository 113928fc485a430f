import { Cron } from "croner";

/** Each is a cron expression. Two of them keep their hours across daylight saving, which a duration would not. */
export type SleepSchedule = { readonly sleep: string; readonly wake: string; readonly timeZone: string };

/** A file's `hibernate`. */
export type Hibernate = boolean | SleepSchedule;

function lastRun(pattern: string, timezone: string, now: number): number {
  // Counted from the middle of the second, a run in this very second is the last one.
  const [run] = new Cron(pattern, { timezone }).previousRuns(1, new Date(now - (now % 1000) + 500));
  return run?.getTime() ?? Number.NEGATIVE_INFINITY;
}

/** Whichever came last decides, so a moment that was missed is made up for. At a tie it runs. */
export function sleepsAt({ sleep, wake, timeZone }: SleepSchedule, now: number): boolean {
  return lastRun(sleep, timeZone, now) > lastRun(wake, timeZone, now);
}

/** When it is next woken, or next put to sleep if it is awake. */
export function nextChange(schedule: SleepSchedule, now: number): number | undefined {
  const pattern = sleepsAt(schedule, now) ? schedule.wake : schedule.sleep;
  return new Cron(pattern, { timezone: schedule.timeZone }).nextRun(new Date(now))?.getTime();
}

/** As the schedule's own clocks show it: `2027-01-04 07:00 Europe/Berlin`. */
export function localTime(time: number, { timeZone }: SleepSchedule): string {
  // Swedish dates are those of ISO 8601.
  return `${new Date(time).toLocaleString("sv", { timeZone, dateStyle: "short", timeStyle: "short" })} ${timeZone}`;
}
