import { type Size, SIZES, sizeStep } from "../creature/size.js";
import { checkChoice, checkNumber, checkObject, checkOptionalNumber, type NumberRule } from "../validate.js";

export const FIRST_RANK = 1;
export const LAST_RANK = 10;
const BASE_RANK = 5;

export const RANK: NumberRule = { min: FIRST_RANK, max: LAST_RANK, whole: true };

export const ACTION_KINDS = ["weapon", "action", "spell"] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

export interface Ranked {
  size: Size;
  /** The score, not its modifier. */
  dexterity: number;
  /** Everything else that changes the Personal rank. */
  modifier?: number;
}

export interface RankedAction {
  kind: ActionKind;
  modifier: number;
}

/**
 * `dexterity` changes the Personal rank and `handling` is Dexterity's term for a weapon or action. `limit` keeps the
 * Personal rank within 1 to 10, and `personal` keeps an action from coming before it.
 */
export type RankSource = "base" | "size" | "dexterity" | "modifier" | "limit" | ActionKind | "handling" | "personal";

export interface RankPart {
  source: RankSource;
  value: number;
}

export interface SpeedRank {
  rank: number;
  /** These add up to the rank. Terms of 0 are left out, but for the action's own modifier. */
  parts: RankPart[];
}

// Both are indexed by Dexterity score.
const PERSONAL_TERMS = [5, 4, 4, 3, 2, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, -2, -3, -3, -4, -4, -5];
const HANDLING_TERMS = [5, 4, 3, 2, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, -2, -3, -4, -5];

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);
const termFor = (terms: number[], dexterity: number): number => terms[clamp(dexterity, 0, terms.length - 1)];
const sumOf = (parts: RankPart[]): number => parts.reduce((sum, { value }) => sum + value, 0);
const part = (source: RankSource, value: number): RankPart => ({ source, value });

export const withinRound = (rank: number): number => clamp(rank, FIRST_RANK, LAST_RANK);

export function checkRanked(creature: Ranked, action: RankedAction | undefined, prefix = ""): void {
  checkChoice(creature.size, `${prefix}size`, SIZES);
  checkNumber(creature.dexterity, `${prefix}dexterity`, { whole: true });
  checkOptionalNumber(creature.modifier, `${prefix}modifier`, { whole: true });
  if (action === undefined) return;
  checkObject(action, `${prefix}action`);
  checkChoice(action.kind, `${prefix}action.kind`, ACTION_KINDS);
  checkNumber(action.modifier, `${prefix}action.modifier`, { whole: true });
}

function personalParts({ size, dexterity, modifier = 0 }: Ranked): RankPart[] {
  const parts = [
    part("base", BASE_RANK),
    part("size", sizeStep(size)),
    part("dexterity", termFor(PERSONAL_TERMS, dexterity)),
    part("modifier", modifier),
  ];
  return [...parts, part("limit", withinRound(sumOf(parts)) - sumOf(parts))];
}

function actionParts(dexterity: number, { kind, modifier }: RankedAction): RankPart[] {
  const parts = [part(kind, modifier), part("handling", kind === "spell" ? 0 : termFor(HANDLING_TERMS, dexterity))];
  return [...parts, part("personal", Math.max(0, -sumOf(parts)))];
}

/** A creature's Personal rank, or with an action its Weapon, Action or Casting rank, which may pass 10. */
export function speedRank(creature: Ranked, action?: RankedAction): SpeedRank {
  checkObject(creature, "creature");
  checkRanked(creature, action);
  const parts = [...personalParts(creature), ...(action ? actionParts(creature.dexterity, action) : [])];
  return { rank: sumOf(parts), parts: parts.filter(({ source, value }) => value !== 0 || source === action?.kind) };
}

/** How many ranks an action takes, from the Personal rank or from the start of an Interruptible one. */
export const actionDelay = (creature: Ranked, action: RankedAction): number =>
  speedRank(creature, action).rank - speedRank(creature).rank;
