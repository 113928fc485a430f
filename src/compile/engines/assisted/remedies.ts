// What to do about an install by the assisted service, whichever engine asked for it.
import type { Traced } from "../../../base/traced.ts";
import type { Next, NextStep, Seen } from "../../../chain/next-step.ts";
import type { Install } from "../../../model/install.ts";
import { hasJoined } from "../../common/registration.ts";
import {
  adding,
  at,
  atOwn,
  buildAgain,
  edit,
  mend,
  minutes,
  readLogs,
  runApply,
  thenApply,
  waitFor,
} from "../../common/remedies.ts";

const service = "the assisted service";

/** The install, and where the files give its settings. */
export interface Subject {
  readonly install: Install;
  readonly settings: Traced<unknown>;
  /** Its operator lets them change only once it is installed. */
  readonly isLocked?: boolean;
}

export type Remedy = (seen: Seen, subject: Subject) => NextStep | undefined;

function correct(seen: Seen, { install, settings, isLocked }: Subject): string {
  const order = `correct the setting that the message names, at ${at(settings)}`;
  return isLocked && !seen.holds(hasJoined(seen.name)) ? `${order}, ${buildAgain(seen, install)}` : order;
}

export const refusedSetting: Remedy = (seen, subject) => {
  if (/input error/.test(seen.said)) return edit(correct(seen, subject), seen.name);
  const step = mend("mend what the message names, such as a release that its registry lacks", service, "failed");
  return adding(step, `if the files are wrong, correct ${seen.origin.file.path}, and ${runApply(seen.name)}`);
};

/** They fail for a while in every install, until each host has reported. */
export const failingValidations: Remedy = (seen, subject) =>
  waitFor(
    "the validations pass once every host has reported",
    thenApply(correct(seen, subject), seen.name),
    60 * minutes,
  );

export const failedPreparation: Remedy = (seen) => mend(readLogs(seen), service, "failed");
export const installing: Next = (seen) => waitFor("an install takes about an hour", readLogs(seen));

/** The service cannot repeat an install. */
export function failedInstall(seen: Seen, install: Install, ofHost = false): NextStep {
  const cure = ofHost ? "mend what the message names on the host" : readLogs(seen);
  // A cluster that has run, as before a reinstall, is its owner's to give up.
  if (seen.holds(hasJoined(seen.name))) return { ...edit(cure, seen.name), trouble: ofHost ? "host-error" : "failed" };
  return edit(
    `${cure}. Nothing repeats the install, so then ${buildAgain(seen, install)}`,
    seen.name,
    ofHost ? "host-error" : "failed",
  );
}

/** A worker that joins a running cluster is taken out and added again. */
export function failedWorker(seen: Seen, host: string, entry: Traced<unknown>): NextStep {
  const state = (value: string): string => `set the state of host ${host} to ${value} in ${atOwn(entry, seen)}`;
  const again = `${state("absent")}, run "slipway apply ${seen.name} --wait", ${state("present")}`;
  return edit(
    `mend what the message names on the host. Nothing repeats its install, so then ${again}`,
    seen.name,
    "host-error",
  );
}
