import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dragToken, pressKeys } from "../support/canvas.js";
import { clickDoor, expectAt } from "../support/movement.js";
import { openTable } from "../support/table.js";
import { answerDialog } from "../support/ui.js";

const MAP = "the-litch-and-his-tomb.dd2vtt";

test(`a player is charged for walking through ${MAP}`, async ({ onTestFinished }) => {
  const { gm, player, close } = await openTable();
  onTestFinished(close);
  await gm.evaluate(
    async ([name, text]) => {
      const scene = await game.system.api.importMap(new File([text], name));
      const actor = await Actor.create({ name: "Hero", type: "character", ownership: { default: 3 } });
      const placed = await actor.getTokenDocument({ x: 14 * scene.grid.size, y: 10 * scene.grid.size });
      const [token] = await scene.createEmbeddedDocuments("Token", [placed.toObject()]);
      await scene.activate();
      const combatants = [{ tokenId: token.id, sceneId: scene.id, actorId: actor.id }];
      await (await Combat.create({ scene: scene.id, active: true, combatants })).startCombat();
    },
    [MAP, readFileSync(`../shared/data/maps-dungeondraft/${MAP}`, "utf8")],
  );
  await player.waitForFunction(() => canvas.ready && canvas.scene.tokens.size && game.combat?.started);

  // The vestibule's east door is shut.
  expect(await dragToken(player, "Hero", [19, 10])).toContain("A door is in the way.");
  await expectAt(player, "Hero", [16, 10, 0], 10);
  await player.locator("dialog").first().waitFor();
  await player.keyboard.press("Escape");
  await clickDoor(player, [17, 11]);
  expect(await dragToken(player, "Hero", [20, 10])).toBe("20 ft, 0 left");
  await expectAt(player, "Hero", [20, 10, 0], 30);

  // The hall opens to the north, past the corner.
  expect(await dragToken(player, "Hero", [21, 7])).toBe("15 ft, 15 left With a Dash");
  await answerDialog(player, "extra-move");
  await expectAt(gm, "Hero", [21, 7, 0], 45);
  await pressKeys(player, "Control+z");
  await expectAt(gm, "Hero", [20, 10, 0], 30);
});
