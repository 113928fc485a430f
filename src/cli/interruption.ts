/** Aborts at Ctrl-C or SIGTERM, so that the command can end cleanly. A second such signal ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => controller.abort());
  return controller.signal;
}
