import type { Ability } from "./abilities.js";
import type { DamageType } from "./damage-types.js";
import type { Status } from "./statuses.js";

export const ZONE_KINDS = ["plain", "difficult", "treacherous", "slow", "fast", "solid"] as const;

/** Without an ability it is a bare d20, as Open 4E's saving throw is. */
export interface Save {
  readonly ability: Ability | "";
  readonly difficulty: number;
}

/** For a save that nothing else states. */
export const BARE_SAVE: Save = { ability: "", difficulty: 10 };

/** Terrain that an action has left. */
export interface Zone {
  readonly name: string;
  readonly kind: (typeof ZONE_KINDS)[number];
  readonly cells: readonly (readonly [column: number, row: number])[];
  /** Tells one casting from the next. */
  readonly entry: string;
  readonly dice?: string;
  readonly damageType?: DamageType;
  readonly status?: Status;
  /** Against its status. */
  readonly save?: Save;
  readonly ground?: string;
}

/** A zone that moves with its creature. */
export interface Aura extends Omit<Zone, "cells" | "entry"> {
  /** That of the feature which gives it. */
  readonly id: string;
  /** In feet. */
  readonly radius: number;
  readonly sparesAllies?: boolean;
}

/** Whom a status comes from, what it holds, and how it ends. */
export interface Terms {
  /** Who caused it. Of `grappling`, who is held. */
  readonly source?: string;
  /** Its rounds are its source's turns, and not its bearer's. */
  readonly followsSource?: boolean;
  /** It ends when the last of those turns starts, and not when that ends. */
  readonly endsAtStart?: boolean;
  /** Rolled at the end of each of its bearer's turns, to end it. */
  readonly escape?: Save;
  /** Taken at the start of each of its bearer's turns. */
  readonly damage?: { readonly dice: string; readonly type?: DamageType };
  /** Of a grapple: how far apart the two may be, in feet. */
  readonly reach?: number;
  /** The ground that its bearer keeps changed. */
  readonly zone?: Zone;
  /** It ends when its bearer is Incapacitated. */
  readonly isSustained?: boolean;
}
