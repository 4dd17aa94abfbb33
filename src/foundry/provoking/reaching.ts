import { bodyOf, canReach, reachInCells } from "../../core/board/crowd.js";
import type { FullPosition } from "../../core/index.js";
import { isCreature } from "../data/creature-data.js";
import { reachWith } from "../data/statistics.js";
import { WeaponData } from "../data/item-data.js";
import type { ActionItem } from "../data/item-kinds.js";
import { creatureAt, mountOf } from "../movement/creatures.js";
import { trueBoard } from "../terrain/boards.js";
import { meleeAttacksOf } from "./provocation.js";

type Token = TokenDocument.Implementation;

/** The ids of the enemy's melee attacks that fall short of a target at this place. It threatens with its longest. */
export function attacksTooShort(enemy: Token, target: Token, at: FullPosition): string[] {
  const { actor } = enemy;
  const [attacker, carrier, struck] = [enemy, mountOf(enemy) ?? enemy, target].map(creatureAt);
  if (!isCreature(actor) || !attacker || !carrier || !struck) return [];
  const board = trueBoard(enemy);
  const [from, to] = [bodyOf(board, carrier), bodyOf(board, { ...struck, at })];
  const reaches = ({ system }: ActionItem) => {
    const reach = reachWith(actor, system instanceof WeaponData ? [system] : []);
    return canReach(board, from, to, reachInCells(board, { ...attacker, traits: { reach } }));
  };
  return meleeAttacksOf(enemy).flatMap((deed) => (reaches(deed) ? [] : (deed.id ?? [])));
}
