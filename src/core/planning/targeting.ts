import { shotAt } from "../fight/aiming.js";
import { attacksOf } from "../fight/items.js";
import type { Situation } from "../fight/situation.js";
import type { FightItem } from "../fight/table.js";
import { knownTo } from "./knowing.js";
import { isEnemy } from "./planner.js";

/** Of some creatures, or else of the enemies that its side knows of: the one in range that an item is likeliest to hit. */
export function likeliestTarget(
  truth: Situation,
  who: string,
  item: FightItem,
  among: readonly string[] = [],
): string | undefined {
  const now = among.length > 0 ? truth : knownTo(truth, who);
  const [turn, [attack]] = [now.turnOf(who), attacksOf(now, who, item)];
  const enemies = turn?.others.filter((other) => isEnemy(now, turn.mover, other));
  const shots = (among.length > 0 ? among : (enemies ?? []).map(({ id }) => id)).flatMap((id) => {
    const shot = shotAt(now, who, attack, id);
    return shot && !shot.refusal ? { id, chance: shot.chance, distance: shot.aim?.distance ?? 0 } : [];
  });
  return shots.sort((one, other) => other.chance - one.chance || one.distance - other.distance).at(0)?.id;
}
