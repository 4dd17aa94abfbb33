// What the self-check makes is flagged, so that it can be found again after a reload.
import { SYSTEM_ID } from "../host/system.js";
import { call, read } from "./probe.js";

const FLAG = `flags.${SYSTEM_ID}.scratch`;

/** The data that marks a new document as this user's scratch, and notes which combat is active before it. */
export const scratchFlags = (): object =>
  foundry.utils.expandObject({
    [FLAG]: { user: game.user.id, activeCombat: game.combats.find(({ active }) => active)?.id ?? null },
  });

/** Another GM who is connected may be in the middle of a check. */
function isRemovable(document: object): boolean {
  const id = read(document, `${FLAG}.user`);
  return typeof id === "string" && (id === game.user.id || !game.users.get(id)?.active);
}

/** Deletes all that a self-check has made, and makes the GM's own combat the active one again. */
export async function removeScratch(): Promise<void> {
  const scratch = [game.combats, game.messages, game.scenes, game.actors]
    .flatMap(({ contents }): object[] => contents)
    .filter(isRemovable);
  const displaced = game.combats.filter(isRemovable).map((combat) => read(combat, `${FLAG}.activeCombat`));
  for (const document of scratch) await call(document, "delete");
  await game.combats.find(({ id, active }) => !active && displaced.includes(id))?.activate();
}
