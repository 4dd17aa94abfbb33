/** Plays into the second round of the sample fight, and saves that world as `<version>.json` beside this file. */
import { readFile, writeFile } from "node:fs/promises";
import { format } from "prettier";
import { caughtUp, fixDice, openTable } from "../support/table.js";

const table = await openTable({ version: 13, world: "adventure" });
const { gm, player } = table;

await gm.evaluate(async () => {
  const { tokens, walls } = game.scenes.active;
  await game.combat.nextRound();
  await walls.find(({ door, c }) => door === 1 && c[0] === 1400).update({ ds: CONST.WALL_DOOR_STATES.OPEN });
  await tokens.getName("Goblin 1").actor.update({ "system.hitPoints.value": 2 });
  await tokens.getName("Goblin 1").actor.toggleStatusEffect("prone");
  await tokens.getName("Ogre").actor.toggleStatusEffect("slow");
});
await caughtUp(player);
await fixDice(player, [20, 12]);
await player.evaluate(async () => {
  const { api } = game.system;
  const { tokens } = game.scenes.active;
  await game.actors.getName("Pip").items.getName("Great Axe").update({ "system.equipped": true });
  await api.declareAction(tokens.getName("Pip"), "Great Axe");
  await api.rollCheck(tokens.getName("Bruna"), "athletics");
  await tokens.getName("Pip").move({ x: 1000, y: 1100 });
  await canvas.idle();
});
await caughtUp(gm);
await gm.evaluate(() => canvas.idle());

const { version } = JSON.parse(await readFile("system.json", "utf8"));
const json = await format(JSON.stringify(await table.savedWorld()), { parser: "json", printWidth: 120 });
await table.close();
// "wx": a saved world stands for its version for good, and is never replaced.
await writeFile(`test/worlds/${version}.json`, json, { flag: "wx" });
