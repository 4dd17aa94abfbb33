import type { Aim, Weapon } from "../attack/aim.js";
import type { AreaOfEffect } from "../attack/area.js";
import { fitsBoard } from "../attack/check-geometry.js";
import { type Circumstances, circumstancesOf, underCover } from "../attack/circumstances.js";
import { NO_COVER } from "../attack/cover.js";
import { chanceToHit, isMelee } from "../attack/hits.js";
import type { AreaShape } from "../attack/shapes.js";
import { CONDITION_RULES, rulesIn } from "../creature/conditions.js";
import { areAllies, type Position } from "../creature/creature.js";
import type { Turn } from "../turn.js";
import type { FightRefusal } from "./refusals.js";
import type { Situation } from "./situation.js";
import type { FightItem, Knowledge } from "./table.js";

const USUAL_REACH = 5;

/** What an action is aimed at: creatures, or the place of its area. */
export interface Aimed {
  readonly targets?: readonly string[];
  readonly at?: Position;
}

/** An item that states no range, and is no melee attack, reaches whatever the table says it does. */
export const isMeasured = ({ resolution, range, area }: FightItem): boolean =>
  !area && (resolution === "attack" || range !== undefined);

/** A Tiny creature strikes from inside its target's space, where no move may end, so it may strike from beside it. */
export function weaponOf({ board }: Turn, { range, longRange = 0, reach = USUAL_REACH, isThrown }: FightItem): Weapon {
  const own = Math.max(reach, Math.min(USUAL_REACH, board.cellSize));
  return range === undefined
    ? { reach: own }
    : { range, longRange: Math.max(range, longRange), reach: isThrown ? own : undefined };
}

/** What one attack on one creature would be. */
export interface Shot {
  /** Undefined where nothing is measured. */
  readonly aim?: Aim;
  /** Why it cannot be made. */
  readonly refusal?: FightRefusal;
  readonly circumstances: Circumstances;
  /** Of a hit or a failed save, from 0 to 1. */
  readonly chance: number;
}

function refusalOf(turn: Turn, item: FightItem, { band, cover, distance }: Aim): FightRefusal | undefined {
  if (band !== "out") return cover === "total" ? { code: "no-line" } : undefined;
  const { reach, longRange } = weaponOf(turn, item);
  return { code: "beyond-range", distance, most: longRange ?? reach };
}

function conditionsOn(now: Situation, who: string, target = "") {
  const isHindered = now.effectsOf(who).some(({ status, terms }) => {
    const hinders = CONDITION_RULES[status]?.hinders;
    return hinders === "all" || (hinders === "others" && terms?.source !== target);
  });
  const isGuarded = rulesIn(now.effectsOf(target)).some(({ guards }) => guards) && !now.has(target, "immobile");
  return { isHindered, isGuarded };
}

/** `from` is where the attacker would stand. A target that the user does not know to be there is not measured, nor is one `isInTheOpen`. */
export function shotAt(
  now: Situation,
  who: string,
  item: FightItem,
  target: string | undefined,
  { knowledge, from, isInTheOpen }: { knowledge?: Knowledge; from?: Position; isInTheOpen?: boolean } = {},
): Shot | undefined {
  const [attacker, defender] = [now.rollerOf(who), now.rollerOf(target ?? "")];
  if (!attacker) return undefined;
  const isOnMap = isMeasured(item) && !isInTheOpen && now.table.settings.range !== "off";
  const turn = isOnMap ? now.turnOf(who, { knowledge }) : undefined;
  const isThere = turn && target !== undefined && turn.others.some(({ id }) => id === target);
  const aim = isThere ? turn.aim(target, weaponOf(turn, item), from) : undefined;
  const sized = defender && { ...defender, size: now.table.pieceOf(target ?? "")?.sheet?.size ?? "medium" };
  const circumstances =
    item.resolution === "attack"
      ? circumstancesOf(
          now.rulesOf(who).attacks,
          attacker,
          sized,
          aim ?? { ranged: !isMelee(item) },
          conditionsOn(now, who, target),
        )
      : underCover(aim ?? NO_COVER, aim?.distance);
  const refusal = turn && aim && refusalOf(turn, item, aim);
  return {
    aim,
    refusal,
    circumstances,
    chance: defender && !refusal ? chanceToHit(attacker, item, defender, circumstances) : 0,
  };
}

/** A burst with no range is around its user. Any other area has to be put somewhere. */
export const needsPlacing = ({ area, range }: FightItem): boolean =>
  area !== undefined && (area.shape !== "burst" || range !== undefined);

export const shapeOf = (item: FightItem, at: Position | undefined): AreaShape | undefined =>
  item.area && (at || !needsPlacing(item)) ? { ...item.area, at: needsPlacing(item) ? at : undefined } : undefined;

export const isSparedBy = ({ sparesAllies }: FightItem, { mover, others }: Turn, id: string): boolean =>
  Boolean(sparesAllies) && (id === mover.id || others.some((each) => each.id === id && areAllies(mover, each)));

/** Where an item's area would fall. Undefined for one that has none, has not been put anywhere, or has no token. */
export function areaAt(
  now: Situation,
  who: string,
  item: FightItem,
  at: Position | undefined,
  knowledge?: Knowledge,
): (AreaOfEffect & { readonly refusal?: FightRefusal }) | undefined {
  const shape = shapeOf(item, at);
  const turn = shape && now.turnOf(who, { knowledge });
  if (!shape || !turn) return undefined;
  if (!fitsBoard(shape, turn.board)) return { cells: [], creatures: [], covers: {}, refusal: { code: "too-large" } };
  const { distance, isInRange, hasLine } = turn.placing(shape, item.range);
  const tooFar = { code: "beyond-range", distance, most: item.range ?? turn.board.cellSize } as const;
  const refusal = !isInRange ? tooFar : hasLine ? undefined : ({ code: "no-line" } as const);
  const area = turn.area(shape);
  const creatures = area.creatures.filter((id) => !isSparedBy(item, turn, id));
  return { ...area, creatures, refusal: now.table.settings.range === "off" ? undefined : refusal };
}
