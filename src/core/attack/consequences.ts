import { effectId, idWithTerms, type Status, type StatusEffect } from "../creature/statuses.js";
import { BARE_SAVE, type Save, type Terms, type ZONE_KINDS } from "../creature/terms.js";
import type { DamageType } from "./damage.js";
import { type Force, FORCES } from "./forced-moves.js";

/** `hit` is also a failed save, and an action that needs no roll. `miss` is also a save that succeeds. */
export const TRIGGERS = ["hit", "miss", "always"] as const;
/** The movement that an action can grant its user. */
export const POWERS = ["move", "shift", "teleport"] as const;
export const CONSEQUENCE_KINDS = ["damage", "healing", "condition", ...FORCES, "grapple", "zone", ...POWERS] as const;
export const DURATIONS = [
  "removed",
  "rounds",
  "save",
  "source-start",
  "source-end",
  "bearer-start",
  "bearer-end",
] as const;

/** One thing that an action does. */
export interface Consequence {
  readonly on: (typeof TRIGGERS)[number];
  readonly kind: (typeof CONSEQUENCE_KINDS)[number];
  /** A further save that avoids it. Those with the same save share one roll. Of a zone, the save against its status. */
  readonly save?: Save;
  /** It follows only after a straight run of this many feet toward the target. */
  readonly charge?: number;
  readonly status?: Status;
  /** A condition that the action's user gets, once. */
  readonly isOnUser?: boolean;
  /** Of a condition or a zone. Until it is removed, unless set. */
  readonly duration?: (typeof DURATIONS)[number];
  readonly rounds?: number;
  /** What ends a grapple or a condition that lasts until a save. Unless set, the save that gave it. */
  readonly escape?: Save;
  /** Of a push, pull or slide, or of its user's movement, in feet. */
  readonly distance?: number;
  /** Of a teleport. */
  readonly needsSight?: boolean;
  readonly allowsOccupied?: boolean;
  /** Of damage, healing, ongoing damage or a zone's harm. `@strength` and the like are the user's modifiers. */
  readonly dice?: string;
  readonly damageType?: DamageType;
  readonly zone?: (typeof ZONE_KINDS)[number];
  /** A word such as `web`, for those who are at home on a zone's ground. */
  readonly ground?: string;
  /** A zone that ends when its caster is Incapacitated. */
  readonly isSustained?: boolean;
}

export type Power = Consequence & { readonly kind: (typeof POWERS)[number] };

export const isPower = (consequence: Consequence): consequence is Power =>
  POWERS.some((kind) => kind === consequence.kind);

export const isOnTarget = (consequence: Consequence): boolean =>
  consequence.kind !== "zone" && !consequence.isOnUser && !isPower(consequence);

export const isSameSave = (one: Save, other: Save): boolean =>
  one.ability === other.ability && one.difficulty === other.difficulty;

export function forceOf({ kind, distance = 0 }: Consequence): Force | undefined {
  const force = FORCES.find((each) => each === kind);
  return force && distance > 0 ? { kind: force, distance } : undefined;
}

/** The save that ends a consequence. `given` is the action's own. */
export function escapeOf({ escape, save }: Consequence, given?: Save): Save {
  const { ability, difficulty } = escape ?? save ?? given ?? BARE_SAVE;
  return { ability, difficulty };
}

/** A status that lasts as a consequence says. */
export function effectOf(
  status: Status,
  consequence: Consequence,
  source?: string,
  given?: Save,
  more: Terms = {},
): StatusEffect {
  const { duration = "removed", dice, damageType: type } = consequence;
  const rounds = duration === "rounds" ? (consequence.rounds ?? 1) : duration.includes("-") ? 1 : undefined;
  const followsSource = duration.startsWith("source") && source !== undefined;
  const terms: Terms = {
    ...((followsSource || status === "frightened") && source !== undefined && { source }),
    ...(followsSource && { followsSource }),
    ...(duration.endsWith("start") && { endsAtStart: true }),
    ...(duration === "save" && { escape: escapeOf(consequence, given) }),
    ...(status === "ongoing" && dice && { damage: { dice, ...(type && { type }) } }),
    ...more,
  };
  const plain = { status, ...(rounds !== undefined && { rounds }) };
  if (Object.keys(terms).length > 0) return { id: idWithTerms(status, terms), ...plain, terms };
  return { id: effectId(rounds === undefined ? "rules" : "timed", status), ...plain };
}

/** What a condition or a grapple puts on its target. */
export function effectFrom(consequence: Consequence, source?: string, given?: Save): StatusEffect {
  const { kind, status = "grappled" } = consequence;
  return effectOf(status, kind === "grapple" ? { ...consequence, duration: "save" } : consequence, source, given);
}
