// After any flag has changed, Node compiles its own modules anew when they are first loaded. So set them late.

function setFlags(...flags: string[]): void {
  for (const flag of flags) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}

/** By default V8 lets the heap grow to four times what is in use, which a long-lived pod would have to reserve. */
export function collectGarbageEarly(): void {
  setFlags("--heap-growing-percent=10", "--semi-space-growth-factor=1");
}

/**
 * While a fleet is read, all that is made lives on, so V8 learns to put such objects straight into its old space.
 * The short-lived ones of each chain would then pile up there, with all that they point at.
 */
export function keepGarbageYoung(): void {
  setFlags("--no-allocation-site-pretenuring");
}

/** Optimising the HTTP client's WebAssembly, and a second optimiser for JavaScript, take 35 MB that is never given back. */
export function optimiseLess(): void {
  setFlags("--no-wasm-dynamic-tiering", "--no-wasm-tier-up", "--no-maglev");
}

/** V8 drops the code of functions that have not run for a while, and the first commit after a quiet hour would wait for it. */
export function keepCompiledCode(): void {
  setFlags("--no-flush-bytecode");
}
