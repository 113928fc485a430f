import type { Chain, Step } from "../chain/chain.ts";
import { describeOwner } from "../chain/marks.ts";

/** The chain without what only Slipway itself can run, and what the user is to be told of that. */
export function exportable(whole: Chain): { chain: Chain; notes: string[] } {
  const [guard, ...steps] = whole.steps;
  const notes: string[] = [];
  const kept = steps.flatMap((step): Step[] => {
    if (step.unexported) return [];
    if (step.step !== "ensure" || !step.objects.some(({ unexported }) => unexported)) return [step];
    for (const { unexported } of step.objects)
      if (typeof unexported === "string") notes.push(`${describeOwner(whole.owner)}: ${unexported}`);
    const objects = step.objects.filter(({ unexported }) => !unexported);
    return objects.length + step.touches.length > 0 ? [{ ...step, objects }] : [];
  });
  return { chain: { ...whole, steps: [guard, ...kept] }, notes };
}
