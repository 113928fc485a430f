// After any flag has changed, Node compiles its own modules anew when they are first loaded. So set them late.

function setFlags(...flags: string[]): void {
  for (const flag of flags) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}

/**
 * Node 20 has only the costly one of V8's optimising compilers. Over a large fleet it would take as much processor time
 * as the work itself, most of it for inlining and escape analysis that gain little here.
 */
export const lightOptimising = process.versions.node.startsWith("20.")
  ? ["--max-inlined-bytecode-size-cumulative=100", "--no-turbo-escape"]
  : [];

export function optimiseLightly(): void {
  setFlags(...lightOptimising);
}

/** By default V8 lets the heap grow to four times what is in use, which a long-lived pod would have to reserve. */
export function collectGarbageEarly(): void {
  setFlags("--heap-growing-percent=15", "--semi-space-growth-factor=1");
}

/** V8 drops the code of functions that have not run for a while, and the first commit after a quiet hour would wait for it. */
export function keepCompiledCode(): void {
  setFlags("--no-flush-bytecode");
}
