import type { Page } from "playwright-core";
import { makeScene, type TokenPlan } from "./canvas.js";
import { withActor } from "./sheets.js";

export const weapon = (name: string, rankModifier: number, system = {}) => ({
  name,
  type: "weapon",
  system: { rankModifier, damage: "3", attack: { bonus: 50 }, ...system },
});

export const spell = (name: string, rankModifier: number, system = {}) => ({
  name,
  type: "spell",
  system: { rankModifier, damage: "4", ...system },
});

export interface Fighter extends Pick<TokenPlan, "name" | "at" | "token"> {
  /** The number of the player who owns it. Without one it is the GM's, and hostile. */
  owner?: 1 | 2;
  size?: string;
  dexterity?: number;
  items?: object[];
  system?: object;
}

export function fighter({ owner, size = "medium", dexterity = 10, items = [], system, ...plan }: Fighter): TokenPlan {
  const ownership = owner ? { default: 0, [`player000000000${owner}`]: 3 } : { default: 0 };
  return {
    ...plan,
    player: owner !== undefined,
    system: { size, abilities: { dexterity }, hitPoints: { value: 9, max: 9 }, ...system },
    actor: { ownership, items: items.map((item, sort) => ({ ...item, sort })) },
  };
}

/** Places more unlinked tokens of an actor, named "Goblin 2" and so on, and adds them to the fight if there is one. */
export function addCopies(gm: Page, name: string, cells: number[][]) {
  return gm.evaluate(
    async ({ name, cells }) => {
      // The first of a mob is given a number once there is a second.
      const original = canvas.scene.tokens.find(({ baseActor }) => baseActor?.name === name);
      const known = canvas.scene.tokens.filter(({ actorId }) => actorId === original.actorId).length;
      const { _id, delta, flags, _movementHistory, ...data } = original.toObject();
      const copies = cells.map(([x, y], n) => ({ ...data, name: `${name} ${known + n + 1}`, x: x * 100, y: y * 100 }));
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", copies);
      const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
      await game.combat?.createEmbeddedDocuments("Combatant", combatants);
    },
    { name, cells },
  );
}

/** Makes a scene and a combat of all its tokens, which has not begun. */
export async function prepareFight(gm: Page, tokens: TokenPlan[], viewers: Page[] = []) {
  await gm.evaluate(() => Promise.all(game.combats.map((combat) => combat.delete())).then(() => {}));
  await makeScene(gm, { tokens }, viewers);
  await gm.evaluate(async () => {
    const { id: sceneId, tokens } = canvas.scene;
    const combatants = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId, actorId, hidden }));
    await Combat.create({ scene: sceneId, active: true, combatants });
  });
}

/** Changes the actor of the token with this name. */
export const updateActor = (page: Page, name: string, changes: object) =>
  withActor(page, name, (actor, changes) => actor.update(changes), changes);
