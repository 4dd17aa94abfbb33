import { type Size, sizeStep } from "../creature/size.js";
import type { AttackModifier, AttackRules } from "../movement/rule-set.js";
import type { Aim } from "./aim.js";
import type { Bonus, Roller } from "./bonuses.js";
import { type Cover, type CoverWorking, NO_COVER } from "./cover.js";
import type { Edge } from "./dice.js";

export const CIRCUMSTANCES = [
  "longRange",
  "crowded",
  "proneAttacker",
  "proneTarget",
  "flanking",
  "unseenTarget",
  "unseenAttacker",
  "hindered",
  "dodgingTarget",
] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

/** How the map and the two creatures' statuses bear on one roll. It is what a card shows as its working. */
export interface Circumstances {
  /** In feet. Undefined where nothing was measured. */
  readonly distance?: number;
  /** The feet of the straight run that the attacker has just made toward the target. */
  readonly run?: number;
  readonly cover: Cover;
  /** The kinds of thing that give the cover. */
  readonly coverFrom: readonly (CoverWorking["coverFrom"][number]["kind"] | "prone")[];
  readonly modifiers: readonly (readonly [Circumstance, AttackModifier])[];
}

const COVER_BONUS: Record<Cover, number> = { none: 0, half: 2, "three-quarters": 5, total: 5 };
const PRONE_COVER_BEYOND = 20;
const PRONE_DEFENSE = 2;

/** What cover adds to a defense, and to a Dexterity save. */
export const coverBonusOf = (circumstances: Circumstances | undefined): number =>
  COVER_BONUS[circumstances?.cover ?? "none"];

export const underCover = ({ cover, coverFrom }: CoverWorking, distance?: number): Circumstances => ({
  ...{ distance, cover, modifiers: [] },
  coverFrom: [...new Set(coverFrom.map(({ kind }) => kind))],
});

/** Those of an attack roll. Without `aim`, only the statuses count. */
export function circumstancesOf(
  rules: AttackRules,
  attacker: Roller,
  target: (Roller & { readonly size: Size }) | undefined,
  aim: Aim | { readonly ranged: boolean },
  { isHindered, isGuarded }: { isHindered?: boolean; isGuarded?: boolean } = {},
): Circumstances {
  const { ranged, distance = 0, band, flanked, adjacent, enemyAdjacent }: Partial<Aim> = aim;
  const isProne = target?.statuses.has("prone");
  const isUnseen = attacker.statuses.has("invisible") || target?.statuses.has("blind");
  const isFlanking = !ranged && flanked && rules.flanking > 0;
  const all: [Circumstance, AttackModifier | false | undefined][] = [
    ["longRange", ranged && band !== undefined && band !== "within" && rules.longRange],
    ["crowded", ranged && enemyAdjacent && rules.crowded !== "provokes" && rules.crowded],
    ["proneAttacker", attacker.statuses.has("prone") && rules.proneAttacker],
    ["proneTarget", isProne && !ranged && rules.proneInMelee],
    ["proneTarget", isProne && ranged && !adjacent && rules.proneAtRange === "defense" && -PRONE_DEFENSE],
    ["flanking", isFlanking && !target?.statuses.has("grantsAdvantage") && rules.flanking],
    ["unseenTarget", (attacker.statuses.has("blind") || target?.statuses.has("invisible")) && rules.unseenTarget],
    ["unseenAttacker", isUnseen && !isFlanking && !target?.statuses.has("grantsAdvantage") && rules.unseenAttacker],
    ["hindered", isHindered && rules.hindered],
    ["dodgingTarget", isGuarded && rules.hindered],
  ];
  const modifiers = all.flatMap(([circumstance, modifier]) => (modifier ? [[circumstance, modifier] as const] : []));
  const circumstances = { ...("cover" in aim ? underCover(aim, aim.distance) : underCover(NO_COVER)), modifiers };
  const liesLow = isProne && rules.proneAtRange === "cover" && sizeStep(target?.size ?? "medium") <= sizeStep("large");
  const isSheltered = liesLow && ranged && distance > PRONE_COVER_BEYOND && circumstances.cover === "none";
  return isSheltered ? { ...circumstances, cover: "half", coverFrom: ["prone"] } : circumstances;
}

export const edgesIn = ({ modifiers }: Circumstances): Edge[] =>
  modifiers.flatMap(([, modifier]) => (typeof modifier === "number" ? [] : modifier));

export const bonusesIn = ({ modifiers }: Circumstances): Bonus[] =>
  modifiers.flatMap(([source, value]) => (typeof value === "number" ? { source, value } : []));
