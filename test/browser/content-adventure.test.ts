import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { dragToken, placeOf, selectTokens, settle } from "../support/canvas.js";
import { openTable } from "../support/table.js";
import { expectRow, press } from "../support/tracker.js";
import { clearNotifications, closeWindows, notifications, openTab } from "../support/ui.js";

const SCENES = ["The Ruined Chapel", "Harrow Gorge", "The Ring of Hours"];

// The packs are in Foundry 13's form, so 14 is the harder case.
describe("the sample Adventure, on Foundry 14", () => {
  let table, gm;

  async function view(name) {
    await gm.evaluate(
      (name) =>
        game.scenes
          .getName(name)
          .view()
          .then(() => {}),
      name,
    );
    await gm.waitForFunction((name) => canvas.ready && canvas.scene.name === name, name);
    await settle(gm);
  }

  async function begin() {
    await press(gm, "Begin the fight");
  }

  /** What the rules make of a straight way from where a token stands. */
  const price = (name, ...path) =>
    gm.evaluate(
      ([name, path]) => {
        const { cost, steps, refusal } = game.system.api.turnOf(canvas.scene.tokens.getName(name)).price(path);
        return {
          cost,
          modes: [...new Set(steps.map(({ mode }) => mode))],
          at: steps.at(-1)?.at,
          refusal: refusal?.code,
        };
      },
      [name, path],
    );

  const fromPack = (pack, name, action) =>
    gm.evaluate(
      async ([pack, name, action]) => {
        const found = (await game.packs.get(`fleetfoot.${pack}`).getDocuments()).find((each) => each.name === name);
        await (action === "run" ? found.execute() : found.sheet.render({ force: true }));
      },
      [pack, name, action],
    );

  beforeAll(async () => {
    table = await openTable({
      version: 14,
      players: 0,
      settings: { "fleetfoot.welcomed": false, "fleetfoot.movementRules": "open4e" },
    });
    gm = table.gm;
    await gm.getByRole("radio", { name: "PSR" }).check();
    await gm.getByRole("button", { name: "Import the Sample Adventure" }).click();
    await gm.getByText("Goblins hold the chapel").waitFor();
    await closeWindows(gm);
  });
  afterEach(() => closeWindows(gm));
  afterAll(() => table?.close());

  it("has come with one click from the welcome, under the rules chosen there", async () => {
    await view(SCENES[0]);
    await expectRow(gm, "3 Pip");
    expect(await gm.evaluate(() => game.settings.get("fleetfoot", "movementRules"))).toBe("psr");
    expect(await gm.evaluate(() => game.scenes.active.name)).toBe(SCENES[0]);
  });

  it.each(SCENES)("has a picture for %s, and each token where it can be", async (name) => {
    await view(name);
    const { scene, misplaced } = await gm.evaluate(() => {
      const { turnOf, positionOf } = game.system.api;
      const isPlaced = (token) => turnOf(token).reach().costAt(positionOf(token)) === 0;
      return {
        scene: canvas.scene.toObject(),
        misplaced: canvas.scene.tokens.filter((token) => !isPlaced(token)).map(({ name }) => name),
      };
    });
    const { src } = scene.levels[0].background;
    expect(await (await fetch(table.address + src)).text()).toMatch(/^<svg/);
    expect(misplaced).toEqual([]);
  });

  it("keeps a scene's picture if Foundry has not migrated it", async () => {
    const scene = await gm.evaluate(async () => {
      const [adventure] = await game.packs.get("fleetfoot.adventure").getDocuments();
      const unmigrated = { name: "Ruin", thumb: "ruin.svg" };
      Hooks.call("preImportAdventure", adventure, {}, { Scene: [unmigrated] }, {});
      return unmigrated;
    });
    expect(scene.levels).toMatchObject([{ background: { src: "ruin.svg" } }]);
  });

  it("teaches hexes and zones in the ring", async () => {
    await view("The Ring of Hours");
    await begin();
    await expectRow(gm, "3 Pip");
    expect(await placeOf(gm, "Pip")).toEqual([9, 8, 0]);
    expect(await price("Pip", [9, 6])).toMatchObject({ refusal: "blocked" });
    // Three hexes, then the frost, which is Slow.
    expect(await dragToken(gm, "Pip", [11, 5])).toMatch(/^25 ft, 5 left/);
  });

  it("teaches climbing, slopes and swimming in the gorge", async () => {
    await view("Harrow Gorge");
    await begin();
    await expectRow(gm, "3 Pip");
    // One step along the rim, then 10 ft down to the ledge, which is no dearer for a climber.
    expect(await price("Corwin", [7, 7])).toMatchObject({ cost: 15, modes: ["walk", "climb"], at: [7, 7, 10] });
    expect(await price("Corwin", [5, 16])).toMatchObject({ cost: 50, modes: ["walk"], at: [5, 16, 0] });
    expect(await price("Pip", [12, 3])).toMatchObject({ cost: 30, modes: ["walk"], at: [12, 3, 20] });
    expect(await price("Marrin", [12, 13])).toMatchObject({ cost: 25, modes: ["walk", "swim"] });
  });

  it("has a low wall in the gorge that shelters the bandit, and does not hinder him", async () => {
    await view("Harrow Gorge");
    const covers = await gm.evaluate(() => {
      const [kestrel, bandit] = ["Kestrel", "Bandit"].map((name) => canvas.scene.tokens.getName(name));
      const aim = (from, to, place) => game.system.api.turnOf(from).aim(to.id, { range: 80 }, place).cover;
      return [aim(kestrel, bandit), aim(bandit, kestrel), aim(kestrel, bandit, [18, 3, 40])];
    });
    expect(covers).toEqual(["half", "none", "none"]);
  });

  it("has a Fireburst to run from in the ring", async () => {
    const spell = await gm.evaluate(() => game.actors.getName("Ash Sorcerer").items.getName("Fireburst").toObject());
    expect(spell.system).toMatchObject({ interruptible: true, range: 150, area: { shape: "sphere", size: 20 } });
  });

  it("has macros for the selected token", async () => {
    await view(SCENES[0]);
    await gm.evaluate(() => canvas.tokens.releaseAll());
    await fromPack("macros", "Dash", "run");
    await expect.poll(() => notifications(gm)).toContain("Select a token first.");
    await clearNotifications(gm);

    const left = () => gm.evaluate(() => game.system.api.movementLeft(canvas.scene.tokens.getName("Pip")).feet);
    await selectTokens(gm, "Pip");
    await fromPack("macros", "Dash", "run");
    await expect.poll(left).toBe(60);
    await fromPack("macros", "Undo Move", "run");
    await expect.poll(left).toBe(30);
  });

  it("gives a speed by a feature dragged from the compendium to a sheet", async () => {
    await (await openTab(gm, "compendium")).getByText("Features").click();
    await (await openTab(gm, "actors")).getByText("Bruna").click();
    await gm.locator(".ff-sheet").waitFor();
    await gm.evaluate(() => void game.actors.getName("Bruna").sheet.setPosition({ left: 500 }));
    await gm.getByText("Gliding", { exact: true }).dragTo(gm.locator(".ff-sheet .window-content"));
    await expect
      .poll(() => gm.evaluate(() => game.system.api.speedsOf(game.actors.getName("Bruna"))))
      .toEqual({ walk: 25, glide: 35 });
  });

  it("opens the rules", async () => {
    await fromPack("rules", await gm.evaluate(() => game.packs.get("fleetfoot.rules").index.contents[0].name), "open");
    await gm.locator(".application table").first().waitFor();
  });
});
