// What Slipway's pods on a hub have in common.

/** Security contexts that meet the restricted Pod Security Standard, under any UID. */
export const restricted = {
  pod: { runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" } },
  container: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
} as const;

/** Flags as a container's arguments, in which Kubernetes would expand $(NAME). Those without a value are left out. */
export function argumentsOf(flags: Readonly<Record<string, string | number | undefined>>): string[] {
  return Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}=${String(value).replaceAll("$", () => "$$")}`],
  );
}
