import type { Modification, WorldData } from "./protocol.js";

/**
 * A world has one active Combat, whatever its scenes. Of several in one batch, the last is taken. [issues 12204, 13351]
 * The batch is edited too, since it goes on to every client.
 */
export function keepOneCombatActive(world: WorldData, { documentName, entries }: Modification): void {
  const chosen = documentName === "Combat" && entries.findLast(({ active }) => active);
  if (!chosen) return;
  for (const combat of [...world.combats, ...entries]) if (combat.active) combat.active = combat._id === chosen._id;
}
