// What the hub does to a running cluster because of a write. Engines declare it as data.
import type { JsonObject, Path } from "../base/json.ts";
import type { Place } from "../base/place.ts";
import type { Condition } from "./language.ts";

/** The worst comes first. `unknown` is for a field that is passed through to upstream, and that no engine describes. */
export const harms = ["destroys", "removes-nodes", "restarts-nodes", "unknown", "none"] as const;

export type Harm = (typeof harms)[number];

/** The flags by which a person confirms what destroys. */
export type Consent = "destroy" | "reinstall";

export interface Effect {
  readonly harm: Harm;
  /** What happens, as an order without a subject: "replace the workers of pool a". */
  readonly does: string;
  /** For `destroys`: any one of these confirms it. `--destroy` by default. */
  readonly confirmedBy?: readonly [Consent, ...Consent[]];
  /** It is how the cluster's version arrives, which a plan already calls an upgrade. */
  readonly isUpgrade?: boolean;
  /** It changes what elements do, so it waits for its turn in a rollout whatever its harm. */
  readonly isElement?: boolean;
  /** The file says when it happens, so it waits for no turn. */
  readonly isScheduled?: boolean;
}

/** An effect that a write will have. */
export interface Impact extends Effect {
  /** Where the files ask for it. Unset when it comes from something that they no longer say. */
  readonly at?: Place;
  /** The fields of the object that have it. */
  readonly paths?: readonly Path[];
  /** The key of a Secret on the hub that the new value is read from. */
  readonly credential?: string;
}

export function consentsFor({ confirmedBy }: Pick<Effect, "confirmedBy">): readonly [Consent, ...Consent[]] {
  return confirmedBy ?? ["destroy"];
}

/** The flags that these effects still need. */
export function lackedConsents(effects: readonly Effect[], given: readonly Consent[] = []): Consent[] {
  const open = effects.filter(
    (one) => one.harm === "destroys" && !consentsFor(one).some((flag) => given.includes(flag)),
  );
  return [...new Set(open.map((effect) => consentsFor(effect)[0]))];
}

export function worstFirst<T extends { readonly harm: Harm }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => harms.indexOf(a.harm) - harms.indexOf(b.harm));
}

/**
 * The effect of changing, adding or dropping anything under these paths of an object that exists. In a path, `*`
 * stands for any key or list item, and `a.*` for any key that begins with `a.`. The longest path that covers a changed
 * field decides, and of equally long ones the first. A field that none covers has an unknown effect; labels and
 * Slipway's own annotations have none.
 */
export type FieldEffect = {
  readonly paths: readonly Path[];
  /** Judged on the hub as it is before the write. Without a hub it is not asked, and is taken to hold. */
  readonly onlyIf?: Condition;
  /** It applies only while the live object matches this partial object. */
  readonly onlyWhere?: JsonObject;
  /** It does not apply where the field is dropped. */
  readonly onlyWhenSet?: boolean;
} & (Effect | { readonly harm: "none"; readonly does?: undefined });
