import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shapeFaults } from "../../scripts/build/document-shapes.js";
import { chooseTool, clickCell, dragToken, makeScene, settle } from "../support/canvas.js";
import { openSheet } from "../support/sheets.js";
import { fighter } from "../support/skirmish.js";
import { openTable } from "../support/table.js";
import { closeWindows } from "../support/ui.js";
import { hut } from "../unit/import/maps.js";

/** Runs in the page. Notes each document's data and each change as it is given, before the sandbox cleans it. */
function recordWrites() {
  globalThis.written = [];
  // Foundry stores a Roll as JSON text.
  const stored = (key, value) => (key === "rolls" ? value.map((roll) => JSON.stringify(roll)) : value);
  const note = ({ documentName }, data) =>
    written.push([documentName, foundry.utils.expandObject(JSON.parse(JSON.stringify(data, stored)))]);
  const { prototype } = foundry.abstract.Document;
  for (const method of ["_preCreate", "_preUpdate", "updateSource"]) {
    const original = prototype[method];
    prototype[method] = function (data, ...rest) {
      note(this, data);
      return original.call(this, data, ...rest);
    };
  }
}

const web = {
  name: "Web",
  type: "action",
  system: { range: 60, area: { shape: "cube", size: 10 }, consequences: [{ on: "always", kind: "zone" }] },
};
const club = { name: "Club", type: "weapon", system: { damage: "1d4", range: 60, attack: { bonus: 30 } } };
const stench = { name: "Stench", type: "feature", system: { aura: { radius: 5, status: "poisoned" } } };

const KINDS = `ActiveEffect Actor ChatMessage Combat Combatant Item JournalEntry Macro Region Scene Token`.split(" ");

test.each([13, 14])("on %i, what the system creates and changes is shaped as real documents are", async (version) => {
  const table = await openTable({ version, players: 0, settings: { "fleetfoot.timing": "off" } });
  try {
    const { gm } = table;
    const tokens = [
      fighter({ name: "Pip", at: [1, 2], owner: 1, items: [web] }),
      fighter({ name: "Orc", at: [9, 2], items: [club, stench] }),
    ];
    await makeScene(gm, { tokens });
    await gm.evaluate(recordWrites);

    await gm.evaluate(async () => {
      const { api } = game.system;
      const [pip, orc] = ["Pip", "Orc"].map((name) => canvas.scene.tokens.getName(name));
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      await TokenDocument.createCombatants([pip, orc], { combat });
      await combat.startCombat();
      await api.useItem(pip, "Web", { at: [5, 6] });
      await api.useItem(orc, "Club", { targets: [pip] });
      await api.rollCheck(pip, "wisdomSave");
      await pip.actor.update({ "system.size": "large" });
      await Item.create({ name: "Knife", type: "weapon" }, { parent: pip.actor });
    });
    await dragToken(gm, "Orc", [9, 4]);
    const sheet = await openSheet(gm, "Orc");
    await gm.evaluate(() => void canvas.scene.tokens.getName("Orc").actor.sheet.setPosition({ top: 0, height: 600 }));
    await sheet.locator("li", { hasText: "Club" }).dragTo(gm.locator('#hotbar [data-slot="1"]'));
    await closeWindows(gm);
    await chooseTool(gm, "fleetfootTerrain");
    await clickCell(gm, [12, 8]);
    await expect.poll(() => gm.evaluate(() => [canvas.scene.regions.size, game.macros.size])).toEqual([3, 1]);

    const picture = await gm.evaluate(() => document.createElement("canvas").toDataURL().split(",")[1]);
    await gm.evaluate(
      async ([map, statBlock]) => {
        await game.system.api.importMap(new File([map], "hut.dd2vtt"));
        await game.system.api.importStatBlocks(statBlock);
        const [adventure] = await game.packs.get("fleetfoot.adventure").getDocuments();
        await adventure.import({ dialog: false });
      },
      [JSON.stringify(hut({ image: picture })), readFileSync("test/fixtures/stat-blocks/fifth.md", "utf8")],
    );
    await settle(gm);

    // Users and Settings are in no pack, so there are no real ones to go by.
    const written = (await gm.evaluate("written")).filter(([kind]) => !["User", "Setting"].includes(kind));
    expect([...new Set(written.map(([kind]) => kind))]).toEqual(expect.arrayContaining(KINDS));
    expect([...new Set(written.flatMap(([kind, data]) => shapeFaults(version, kind, data)))]).toEqual([]);
  } finally {
    await table.close();
  }
});
