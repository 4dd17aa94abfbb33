import {
  areEnemies,
  type FightItem,
  foresee,
  ordinaryActionOf,
  type Position,
  type Reached,
  type Turn,
  weaponOf,
} from "../../../core/index.js";
import type { Token } from "../holders.js";
import { perform } from "../perform.js";
import { seatOf, situationOf } from "../store.js";
import { chosenAttackOf } from "../targets.js";
import { useItem } from "../use.js";
import type { DragPath } from "./waypoints.js";

/** In cells: not even the largest creature overlaps one whose position is further off. */
const NEAR = 12;

/** The enemy whose space the mover would share at a place, as far as this user knows. */
export function enemyAt(token: Token, { board, mover, others }: Turn, [column, row]: Position): Token | undefined {
  const side = board.footprintFor(mover).side;
  const own = board.cellsUnder({ ...mover, at: [column, row] }).map(String);
  const enemy = others.find((other) => {
    if (!areEnemies(mover, other) || other.conditions?.includes("defeated")) return false;
    if (Math.hypot(other.at[0] - column, other.at[1] - row) > NEAR) return false;
    if (board.grid !== "gridless") return board.cellsUnder(other).some((cell) => own.includes(`${cell}`));
    const across = board.footprintFor(other).side;
    return [column, row].every(
      (start, axis) => start + side / 2 > (other.at[axis] ?? 0) && start + side / 2 < (other.at[axis] ?? 0) + across,
    );
  });
  return enemy && token.parent?.tokens.get(enemy.id);
}

/** The cheapest place from which a combatant's chosen attack reaches an enemy: within its normal range, if it can. */
export function* placeToAttack(token: Token, turn: Turn, enemy: Token): Generator<void, Reached | undefined> {
  const [now, who] = [situationOf(token), token.id ?? ""];
  const attack: FightItem | undefined = now.isCharged(who) ? chosenAttackOf(now, who) : undefined;
  if (!attack) return undefined;
  const weapon = weaponOf(turn, attack);
  const near = weapon.reach !== undefined ? { reach: weapon.reach } : { ...weapon, longRange: weapon.range };
  return (
    (yield* turn.approachInSteps(enemy.id ?? "", near)) ??
    (weapon.range === undefined ? undefined : yield* turn.approachInSteps(enemy.id ?? "", weapon))
  );
}

/** The chosen action, if its rank has come and nothing else keeps it from the enemy after this move. */
export function attackAfter(token: Token, { command }: Pick<DragPath, "command">, enemy: Token): FightItem | undefined {
  const [{ client }, who] = [seatOf(token), token.id ?? ""];
  const action = ordinaryActionOf(client.now, who);
  if (!action) return undefined;
  const use = { type: "use", item: action.id, targets: [enemy.id ?? ""] } as const;
  const commands = command.path.length > 0 ? [command, use] : [use];
  return foresee(client.now, client.requestFor({ who, commands, overrule: false })).ok ? action : undefined;
}

export async function walkAndAttack(token: Token, { command }: DragPath, enemy: Token): Promise<void> {
  if (command.path.length > 0 && !(await perform(token, command)).ok) return;
  const action = attackAfter(token, { command: { ...command, path: [] } }, enemy);
  const item = token.actor?.items.get(action?.id ?? "");
  if (item) await useItem(item, { token, targets: [enemy] });
}
