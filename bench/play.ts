import type { Page } from "playwright-core";
import { makeScene, pressKeys } from "../test/support/canvas.js";
import { battlefield, MIDDLE } from "./battlefield.js";
import { type Measure, run, timeAtBothSizes, token } from "./browser.js";

const API = "game.system.api";
const [WALKER, ORC] = [token("Walker"), token("Orc 0")];
const WEAPONS = [
  { name: "Bow", type: "weapon", system: { damage: "1", range: 1000 } },
  { name: "Blast", type: "action", system: { damage: "1", range: 1000, area: { shape: "sphere", size: 60 } } },
];

async function fight(page: Page, times: number, measure: Measure): Promise<void> {
  const plan = battlefield(times);
  const hardy = { hitPoints: { value: 1000, max: 1000 } };
  const tokens = plan.tokens?.map((each) => ({ ...each, system: { ...each.system, ...hardy } }));
  await makeScene(page, { ...plan, tokens });
  await run(
    page,
    `canvas.pan({ x: ${MIDDLE * 50}, y: ${MIDDLE * 50}, scale: 0.45 });
    await game.settings.set("fleetfoot", "range", "off");
    await ${WALKER}.actor.createEmbeddedDocuments("Item", ${JSON.stringify(WEAPONS)})`,
  );
  const each = (work: string, count: number, statements: (index: number) => string) =>
    measure(work, count, (index) => run(page, statements(index)));

  const attack = `await ${API}.useItem(${WALKER}, "Bow", { targets: [${ORC}] })`;
  // The chat log grows with the fight.
  await run(page, `for (let count = 0; count < ${5 * times}; count++) ${attack}`);
  await each("an attack, with its card and its damage", 5, () => attack);
  const blast = `await ${API}.useItem(${WALKER}, "Blast", { at: [${MIDDLE}, ${MIDDLE + 13}] })`;
  await each("a 60 ft sphere, with its card and its damage", 3, () => blast);
  await each("a status set by hand", 6, () => `await ${ORC}.actor.toggleStatusEffect("poisoned")`);

  await each("selecting a token", 6, (index) => `${index % 2 ? WALKER : ORC}.object.control()`);
  await run(page, `${WALKER}.object.control()`);
  await measure("a step by arrow key", 5, async (index) => {
    await pressKeys(page, index % 2 ? "ArrowUp" : "ArrowDown");
    await run(page, "");
  });
  await each("undoing a step", 5, () => `await ${API}.undo(${WALKER})`);
  await run(page, "for (const each of canvas.tokens.placeables) each.control({ releaseOthers: false })");
  await measure("a step by arrow key with all tokens selected", 1, async (index) => {
    await pressKeys(page, index % 2 ? "ArrowUp" : "ArrowDown");
    await run(page, "");
  });
  await run(page, "canvas.tokens.releaseAll()");

  await each(
    "beginning a fight, and ending it",
    2,
    () => `
    await game.combat?.delete();
    const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await (await Combat.create({ scene: canvas.scene.id, active: true, combatants })).startCombat()`,
  );
  await each("drawing the scene", 2, () => "await canvas.draw(canvas.scene)");
}

export const timePlay = (): Promise<void> => timeAtBothSizes("A fight in Chromium", fight);
