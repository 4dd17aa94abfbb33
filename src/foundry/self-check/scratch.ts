// What the self-check makes is flagged, so that it can be found again after a reload.
import { SYSTEM_ID } from "../host/system.js";
import { call, pluck, read } from "./probe.js";

const FLAG = `flags.${SYSTEM_ID}.scratch`;

/** The data that marks a new document as this user's scratch, and notes which combat is active before it. */
export const scratchFlags = (): object =>
  foundry.utils.expandObject({
    [FLAG]: { user: game.user.id, activeCombat: game.combats.find(({ active }) => active)?.id ?? null },
  });

export const isScratch = (document: object): boolean => read(document, FLAG) !== undefined;

/** Another GM who is connected may be in the middle of a check. */
function isRemovable(document: object): boolean {
  const id = read(document, `${FLAG}.user`);
  return typeof id === "string" && (id === game.user.id || !game.users.get(id)?.active);
}

/** Deletes all that a self-check has made, with the cards that came of it, and makes the GM's own combat the active one again. */
export async function removeScratch(): Promise<void> {
  const made = [game.combats, game.messages, game.scenes, game.actors]
    .flatMap(({ contents }): object[] => contents)
    .filter(isRemovable);
  const histories = pluck(made, "uuid");
  const cards = game.messages.filter((message) => histories.includes(read(message, `flags.${SYSTEM_ID}.history`)));
  const displaced = game.combats.filter(isRemovable).map((combat) => read(combat, `${FLAG}.activeCombat`));
  for (const document of [...cards, ...made]) await call(document, "delete");
  await game.combats.find(({ id, active }) => !active && displaced.includes(id))?.activate();
}
