import {
  attacksOf,
  type FightItem,
  ordinaryActionOf,
  type Position,
  type Shot,
  shotAt,
  type Situation,
} from "../../core/index.js";
import { localize } from "../host/text.js";
import type { Token } from "./holders.js";
import { situationOf } from "./store.js";

/** The creature that this user last acted with since choosing their targets. */
let usedBy: string | undefined;

export const watchTargets = (): void => void Hooks.on("targetToken", (user) => user.isSelf && (usedBy = undefined));

/** The user's targets, unless they were another creature's: a target does not carry over from one to the next. */
export const targetsFor = (who: string): Token[] =>
  (usedBy ?? who) === who ? [...game.user.targets].map(({ document }) => document) : [];

export const noteTargetsUsed = (who: string): void => void (usedBy ??= who);

/** "Goblin in range, half cover, 45%". The chance is only for a creature whose sheet this user may read. */
export function shotText(target: Token, { aim, circumstances, refusal, chance }: Shot, item: FightItem): string {
  const { name, actor } = target;
  if (refusal) return localize(`FLEETFOOT.Aim.Shot.${refusal.code === "no-line" ? "total" : "out"}`, { name });
  const { cover } = circumstances;
  const isKnown = item.resolution !== "automatic" && actor?.testUserPermission(game.user, "OBSERVER");
  return [
    aim ? localize(`FLEETFOOT.Aim.Shot.${aim.band}`, { name }) : name,
    cover !== "none" && localize(`FLEETFOOT.Cover.${cover}`),
    isKnown && localize("FLEETFOOT.Aim.Chance", { chance: Math.round(100 * chance) }),
  ]
    .filter(Boolean)
    .join(", ");
}

/** The attack that the ruler and the shading speak of: the first of the creature's chosen action. */
export function chosenAttackOf(now: Situation, who: string): FightItem | undefined {
  const action = ordinaryActionOf(now, who);
  return action && attacksOf(now, who, action).find(({ area }) => !area);
}

/** Gives a test of whether a token's chosen attack would be within range of a target from a place, and meet no cover. */
export function clearShotAt(token: Token, target: Token | undefined): ((from: Position) => boolean) | undefined {
  const [now, who] = [situationOf(token), token.id ?? ""];
  const attack = target && chosenAttackOf(now, who);
  if (!target || !attack) return undefined;
  return (from) => {
    const aim = shotAt(now, who, attack, target.id ?? "", { from })?.aim;
    return aim?.band === "within" && aim.cover === "none";
  };
}
