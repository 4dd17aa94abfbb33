import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import {
  chooseTool,
  clickCell,
  dragCells,
  hoverCell,
  makeScene,
  pressKeys,
  type ScenePlan,
} from "../support/canvas.js";
import { slowClick } from "../support/sheets.js";
import { openTable } from "../support/table.js";
import { cellsWith, drawnOn, legend, priceOn, terrain } from "../support/terrain.js";
import { axeViolations, notifications, screenshots } from "../support/ui.js";

let table, gm, player;
beforeAll(async () => {
  table = await openTable();
  ({ gm, player } = table);
});
beforeEach(async () => {
  await player.evaluate(() => game.settings.set("fleetfoot", "showTerrain", false).then(() => null));
});
afterAll(() => table.close());

const palette = () => gm.locator("#fleetfoot-terrain-palette");
const pickTool = (tool) => chooseTool(gm, "fleetfootTerrain", tool);
const pickPreset = (name) => palette().getByRole("radio", { name, exact: true }).check();
const marked = (mark, page = gm) => expect.poll(() => cellsWith(page, "Pip", mark));
const regionCount = () => expect.poll(() => gm.evaluate(() => canvas.scene.regions.size));
const heightAt = (column, row) =>
  gm.evaluate(
    (cell) => game.system.api.boardOf(canvas.scene.tokens.getName("Pip")).groundAt(...cell).height,
    [column, row],
  );

async function type(label, value) {
  await palette().getByLabel(label).fill(value);
  await palette().getByLabel(label).blur();
}

// The palette covers the first columns.
async function start(plan: ScenePlan = {}, tool = "paint") {
  await makeScene(gm, { columns: 16, tokens: [{ name: "Pip", at: [15, 9], player: true }], ...plan }, [player]);
  await pickTool(tool);
}

describe("the Terrain tool", () => {
  it("paints cells as one ordinary region, erases, and undoes each stroke", async () => {
    await start();
    await dragCells(gm, [
      [7, 2],
      [9, 2],
    ]);
    await clickCell(gm, [9, 3]);
    await marked("difficult", player).toEqual(["7,2", "8,2", "9,2", "9,3"]);
    await regionCount().toBe(1);

    await pickTool("erase");
    await clickCell(gm, [8, 2]);
    await marked("difficult").toEqual(["7,2", "9,2", "9,3"]);
    await dragCells(gm, [
      [7, 2],
      [9, 2],
      [9, 3],
    ]);
    await regionCount().toBe(0);

    await pressKeys(gm, "Control+z");
    await marked("difficult").toEqual(["7,2", "9,2", "9,3"]);
    await palette().getByRole("button", { name: "Undo" }).click();
    await marked("difficult").toEqual(["7,2", "8,2", "9,2", "9,3"]);
    await pickTool("undo");
    await marked("difficult").toEqual(["7,2", "8,2", "9,2"]);
    await pressKeys(gm, "Control+z");
    await regionCount().toBe(0);
  });

  it("gives each preset its price", async () => {
    await start();
    // A medium walker steps east into the marked cell.
    const prices = {
      Difficult: 10,
      Ford: 10,
      Water: 10,
      "Raised ground": 20,
      Solid: "blocked",
      "Slow zone": 10,
      "Fast zone": 2.5,
    };
    for (const [row, [preset, price]] of Object.entries(prices).entries()) {
      await pickPreset(preset);
      await clickCell(gm, [8, row]);
      await expect
        .poll(
          () =>
            priceOn(gm, "Pip", [
              [7, row],
              [8, row],
            ]),
          { message: preset },
        )
        .toBe(price);
    }
    const marks = { Treacherous: "treacherous", Sheer: "sheer", "Hard climb or swim": "hard" };
    for (const [row, [preset, mark]] of Object.entries(marks).entries()) {
      await pickPreset(preset);
      await clickCell(gm, [11, row]);
      await marked(mark).toEqual([`11,${row}`]);
    }
    await pickPreset("Pit");
    await clickCell(gm, [11, 5]);
    await expect.poll(() => heightAt(11, 5)).toBe(-10);
    await pickPreset("Bridge");
    await clickCell(gm, [8, 2]);
    await expect
      .poll(() =>
        priceOn(gm, "Pip", [
          [7, 2],
          [8, 2],
        ]),
      )
      .toBe(5);
  });

  it("paints spikes and lava, makes any region harm, and keeps a secret one from the player", async () => {
    const cloud = terrain([13, 6, 1, 1], { harm: "1d8", secret: true });
    await start({ regions: [terrain([12, 2, 2, 2], { difficult: true }), cloud] });
    const harmAt = (page, at, height = 0) =>
      page.evaluate(
        ([[column, row], height]) => {
          const { beginTurn, boardOf } = game.system.api;
          const mover = {
            id: "m",
            side: "friendly",
            size: "medium",
            at: [column - 1, row, height],
            speeds: height ? { fly: 30 } : { walk: 30 },
          };
          const board = boardOf(canvas.scene.tokens.getName("Pip"));
          return beginTurn({ board, rules: "psr", mover }).price([[column, row]]).harm;
        },
        [at, height],
      );
    for (const [preset, row] of [
      ["Spikes", 2],
      ["Lava", 6],
    ]) {
      await pickPreset(preset);
      await dragCells(gm, [
        [8, row],
        [9, row],
        [9, row + 1],
        [8, row + 1],
      ]);
    }
    await expect.poll(() => harmAt(player, [8, 6])).toBe(21);
    expect([await harmAt(player, [8, 2]), await harmAt(player, [8, 6], 5)]).toEqual([5, 0]);
    expect([await harmAt(gm, [13, 6]), await harmAt(player, [13, 6])]).toEqual([4.5, 0]);
    await gm.evaluate(() =>
      canvas.scene.regions
        .getName("Lava")
        .update({ elevation: { bottom: 0, top: 10 } })
        .then(() => null),
    );
    await expect.poll(() => harmAt(player, [8, 6], 5)).toBe(21);

    await pickTool("edit");
    await clickCell(gm, [12, 2]);
    await type(/^\s*Damage\s*$/, "lots");
    await expect.poll(async () => String(await notifications(gm))).toContain("Damage must be blank, or dice");
    await type(/^\s*Damage\s*$/, "1d6 + 2");
    await expect.poll(() => harmAt(player, [12, 2])).toBe(5.5);
    await palette().getByLabel("Condition").selectOption("Prone");
    await palette().getByLabel("Save against it").selectOption("Dexterity");
    await palette().getByLabel("Spares").selectOption("Friendly");
    await expect.poll(() => harmAt(player, [12, 2])).toBe(0);
    await expect.poll(() => legend(gm)).toEqual(expect.arrayContaining(["Spikes", "Lava", "Harmful"]));
    expect((await drawnOn(gm, "fleetfootTerrain")).texts).toEqual(
      expect.arrayContaining([
        "6d6 fire a turn",
        "1d6 + 2 a turn\nProne\nDexterity save 10\nSpares the friendly\nDifficult",
      ]),
    );
    await screenshots(gm, "terrain-harm");

    await gm.evaluate(() =>
      canvas.scene.regions
        .getName("Lava")
        .behaviors.contents[0].sheet.render({ force: true })
        .then(() => null),
    );
    const shown = (name) => gm.locator(`[name='system.${name}']`).isVisible();
    expect([await shown("harm"), await shown("owner")]).toEqual([true, false]);
    await gm.evaluate(() =>
      canvas.scene.regions
        .getName("Lava")
        .behaviors.contents[0].sheet.close()
        .then(() => null),
    );
  });

  it("makes a ramp in one drag, which is walked at plain cost", async () => {
    await start({ regions: [terrain([6, 2, 1, 2], { height: 10 })] }, "rectangle");
    await pickPreset("Stairs or ramp");
    await dragCells(gm, [
      [10, 3],
      [7, 2],
    ]);
    await marked("slope").toHaveLength(8);
    expect(await Promise.all([10, 9, 8, 7].map((column) => heightAt(column, 2)))).toEqual([2, 4, 6, 8]);
    expect(
      await priceOn(gm, "Pip", [
        [11, 2],
        [6, 2],
      ]),
    ).toBe(25);
    expect((await drawnOn(gm, "fleetfootTerrain")).texts).toEqual(["Height 10 ft", "0 ft to 10 ft ←"]);
  });

  // Stairs in columns 7 to 9 and rows 3 and 4, dragged from the bottom left to the top right.
  it.each([
    ["the ground above them", [terrain([6, 1, 5, 2], { height: 15 })], "", "↑"],
    ["a bridge above them", [terrain([8, 0, 1, 3], { deck: 15 })], "", "↑"],
    ["the ground beside them", [terrain([10, 2, 2, 4], { height: 15 })], "", "→"],
    ["the direction that is typed", [], "90", "→"],
    ["the short side, on bare ground", [], "", "↑"],
    ["the open ends of a passage through rock", [2, 5].map((row) => terrain([6, row, 5, 1], { solid: true })), "", "→"],
  ])("makes wide stairs rise by %s", async (_, regions, direction, arrow) => {
    await start({ regions }, "rectangle");
    await pickPreset("Stairs or ramp");
    await type("Top of the ramp", "15");
    await type("Direction", direction);
    await dragCells(gm, [
      [7, 4],
      [9, 3],
    ]);
    await expect.poll(async () => (await drawnOn(gm, "fleetfootTerrain")).texts).toContain(`0 ft to 15 ft ${arrow}`);
    const heights = await Promise.all([heightAt(7, 4), heightAt(9, 4), heightAt(7, 3)]);
    expect(heights).toEqual(arrow === "↑" ? [5, 5, 10] : [4, 11, 4]);
  });

  const arrows = () =>
    expect.poll(async () => (await drawnOn(gm, "fleetfootTerrain")).texts.map((text) => text.at(-1)).join(""));

  it.each([
    ["wide stairs dragged down the map", [9, 3], [7, 4], [], "↓"],
    ["wide stairs that lie the other way", [8, 5], [7, 3], [], "←"],
    ["square stairs", [7, 4], [8, 3], [], "↑"],
    ["a long ramp", [7, 4], [10, 3], [], "→"],
    ["stairs between two walls", [7, 4], [9, 3], [3, 5].map((row) => ({ line: [6, row, 11, row] })), "→"],
  ])("on bare ground, gives %s their uphill", async (_, from, to, walls, arrow) => {
    await start({ walls }, "rectangle");
    await pickPreset("Stairs or ramp");
    await dragCells(gm, [from, to]);
    await arrows().toBe(arrow);
  });

  it("turns stairs by R in the drag and after it, and by the button, and undoes a turn", async () => {
    await start({}, "rectangle");
    await pickPreset("Stairs or ramp");
    await hoverCell(gm, [7, 4]);
    await gm.mouse.down();
    await hoverCell(gm, [9, 3]);
    const tip = async () => (await drawnOn(gm, "fleetfootTerrain")).shapes.at(-1).slice(0, 2).map(Math.round);
    expect(await tip()).toEqual([850, 365]);
    await pressKeys(gm, "r");
    expect(await tip()).toEqual([885, 400]);
    await gm.mouse.up();
    await arrows().toBe("→");
    await gm.keyboard.press("r");
    await gm.keyboard.press("r");
    await arrows().toBe("←");
    await pressKeys(gm, "Control+z");
    await arrows().toBe("↓");
    await pickTool("edit");
    await clickCell(gm, [8, 3]);
    await palette().getByRole("button", { name: "Turn" }).click();
    await arrows().toBe("←");
    await screenshots(gm, "terrain-turn");
    await palette().getByLabel("Kind of ground").pressSequentially("rr");
    await palette().getByLabel("Kind of ground").blur();
    await expect
      .poll(() => gm.evaluate(() => canvas.scene.regions.contents[0].behaviors.contents[0].system))
      .toMatchObject({ ground: "rr", direction: 270 });
  });

  it("digs a pit whatever the sign of its depth, and takes what is typed just before a stroke", async () => {
    await start();
    await pickPreset("Pit");
    for (const [row, [typed, height]] of Object.entries({ 20: -20, "-30": -30, "7,5": -7.5 }).entries()) {
      await palette().getByLabel("Depth of the pit").fill(typed);
      await clickCell(gm, [8, 2 * row]);
      await expect.poll(() => heightAt(8, 2 * row)).toBe(height);
    }
    await pickTool("edit");
    await clickCell(gm, [8, 0]);
    await type("Depth of the pit", "15");
    await expect.poll(() => heightAt(8, 0)).toBe(-15);
  });

  it.each([
    ["Difficult", "Ceiling", "-5", ""],
    ["Difficult", "Default top of walls", "-5", ""],
    ["Raised ground", "Height", "-5", "10"],
    ["Raised ground", "Height", "", "10"],
    ["Water", "Depth of water", "20/60", "10"],
  ])("with %s refuses a %s of %j", async (preset, label, typed, kept) => {
    await start();
    await pickPreset(preset);
    await type(label, typed);
    await expect.poll(() => notifications(gm)).toEqual([`${label} must be a number from 0 to 10000.`]);
    expect(await palette().getByLabel(label).inputValue()).toBe(kept);
  });

  it("refuses a macro's ceiling below the floor", async () => {
    await start();
    await gm.evaluate(() => canvas.scene.setFlag("fleetfoot", "ceiling", -5).then(() => null));
    expect(await gm.evaluate(() => canvas.scene.getFlag("fleetfoot", "ceiling"))).toBeUndefined();
  });

  it("undoes on Ctrl+Z just after a click on a preset, but leaves the key to a text being typed", async () => {
    await start();
    await clickCell(gm, [8, 2]);
    await clickCell(gm, [11, 2]);
    await regionCount().toBe(2);
    await pickPreset("Pit");
    await gm.keyboard.press("Control+z");
    await regionCount().toBe(1);
    const depth = palette().getByLabel("Depth of the pit");
    await depth.pressSequentially("5");
    await gm.keyboard.press("Control+z");
    expect(await depth.inputValue()).toBe("10");
    await regionCount().toBe(1);
  });

  it("keeps the selection, and the first click, after a region's field is typed in", async () => {
    await start({ regions: [terrain([7, 2, 2, 2], { height: 0, depth: 10 })] }, "edit");
    await clickCell(gm, [7, 2]);
    const stored = () =>
      expect.poll(() => gm.evaluate(() => canvas.scene.regions.contents[0].behaviors.contents[0].system.toObject()));
    await palette().getByLabel("Height of the surface").fill("5");
    await gm.keyboard.press("Tab");
    await expect.poll(() => palette().getByLabel("Height of the surface").getAttribute("value")).toBe("5");
    await gm.keyboard.type("24");
    await slowClick(palette().getByLabel("Secret until entered"), () => stored().toMatchObject({ depth: 24 }));
    await stored().toMatchObject({ height: 5, depth: 24, secret: true });
  });

  it("refuses a second bridge in a cell, and warns of one that is made elsewhere", async () => {
    await start({ regions: [terrain([7, 2, 3, 1], { deck: 10 }, { name: "Old bridge" })] });
    await pickPreset("Bridge");
    await type("Height of the bridge", "20");
    await clickCell(gm, [8, 2]);
    await expect
      .poll(() => notifications(gm))
      .toEqual([
        "A cell can have only one bridge, and “Old bridge” is already here at 10 ft. Edit or erase that one first.",
      ]);
    await regionCount().toBe(1);
    await clickCell(gm, [8, 4]);
    await regionCount().toBe(2);
    await gm.evaluate(async () => {
      await canvas.scene.regions
        .getName("Bridge")
        .update({ shapes: canvas.scene.regions.getName("Old bridge").toObject().shapes });
    });
    await expect.poll(async () => (await notifications(gm))[0]).toMatch(/^“Bridge” and “Old bridge” are bridges at/);
  });

  it("draws ellipses and freehand shapes", async () => {
    await start({}, "ellipse");
    await dragCells(gm, [
      [6.5, 0.5],
      [10.5, 4.5],
    ]);
    // A circle four cells across holds all but the corners.
    await marked("difficult").toHaveLength(12);
    await pickTool("lasso");
    await pickPreset("Solid");
    await dragCells(gm, [
      [6.5, 5.5],
      [9.7, 5.5],
      [6.5, 8.7],
    ]);
    await marked("solid").toEqual(["7,6", "8,6", "9,6", "7,7", "8,7", "7,8"]);
  });

  it("gives water a current and a modifier, in a scene's metres", async () => {
    await start({ grid: { distance: 1.5, units: "m" } });
    await pickPreset("Water");
    await expect.poll(() => palette().getByLabel("Depth of water").inputValue()).toBe("3");
    await palette().getByLabel("Current").focus();
    await pressKeys(gm, "3", "Tab", "1", "8", "0", "Tab");
    await type("Check modifier", "-4");
    await clickCell(gm, [8, 2]);
    await marked("isWater").toEqual(["8,2"]);
    const ground = await gm.evaluate(() => game.system.api.boardOf(canvas.scene.tokens.getName("Pip")).groundAt(8, 2));
    expect(ground).toMatchObject({ bed: -10, modifier: -4, current: [expect.closeTo(0), expect.closeTo(2)] });
  });

  it("edits a marked region, refuses nonsense by name, and deletes it", async () => {
    await start({ regions: [terrain([7, 2, 2, 2], { height: 10 }, { name: "<img src=x onerror=alert(1)>" })] }, "edit");
    await clickCell(gm, [7, 2]);
    await palette().getByText("<img src=x onerror=alert(1)>").waitFor();
    await type("Height", "15");
    await expect.poll(() => heightAt(8, 3)).toBe(15);
    await type("Height", "1e9");
    await expect.poll(() => notifications(gm)).toContain("Height must be a number from 0 to 10000.");
    expect(await heightAt(8, 3)).toBe(15);
    await palette().getByRole("button", { name: "Delete region" }).click();
    await regionCount().toBe(0);
    await palette().getByRole("button", { name: "Undo" }).click();
    await palette().getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => heightAt(8, 3)).toBe(10);
  });

  it("gives walls a top, singly and by default, and the scene a ceiling", async () => {
    await start({ walls: [{ line: [8, 0, 8, 10] }, { line: [11, 0, 11, 10] }] }, "walls");
    const flight = (column, elevation) =>
      expect.poll(() =>
        priceOn(
          player,
          "Pip",
          [
            [column - 1, 4, elevation],
            [column, 4, elevation],
          ],
          { fly: 60 },
        ),
      );
    await flight(8, 5).toBe("blocked");
    await clickCell(gm, [7.5, 4]);
    await flight(8, 5).toBe(5);
    await flight(11, 20).toBe("blocked");
    await type("Default top of walls", "20");
    await flight(11, 20).toBe(5);
    await flight(11, 15).toBe("blocked");
    await type("Ceiling", "15");
    await flight(11, 20).toBe("blocked");
    await palette().getByRole("button", { name: "Undo" }).click();
    await flight(11, 20).toBe(5);
  });

  it.each([2, 5])("paints and erases hexes of grid type %i", async (type) => {
    await start({ grid: { type }, tokens: [{ name: "Pip", at: [12, 8], player: true }] }, "rectangle");
    await dragCells(gm, [
      [7, 2],
      [9, 4],
    ]);
    await marked("difficult").toHaveLength(9);
    await pickTool("erase");
    await clickCell(gm, [8, 3]);
    await marked("difficult").toEqual(["7,2", "8,2", "9,2", "7,3", "9,3", "7,4", "8,4", "9,4"]);
  });

  it("keeps a shape exact on a gridless scene, and erases a hole in it", async () => {
    await start({ grid: { type: 0 } }, "rectangle");
    await dragCells(gm, [
      [7, 1],
      [10, 6],
    ]);
    // Three of the six cells' length lie in the rectangle.
    await expect
      .poll(() =>
        priceOn(gm, "Pip", [
          [6, 3],
          [12, 3],
        ]),
      )
      .toBeCloseTo(45, 0);
    await pickTool("erase");
    await clickCell(gm, [8, 3]);
    await expect
      .poll(() =>
        priceOn(gm, "Pip", [
          [6, 3],
          [12, 3],
        ]),
      )
      .toBeCloseTo(40, 0);
  });

  it("works by keyboard alone, and passes axe", async () => {
    await start();
    await palette().getByRole("radio", { name: "Difficult" }).focus();
    await pressKeys(gm, "ArrowDown");
    await palette().getByLabel("Acrobatics difficulty").waitFor();
    await pressKeys(gm, ...Array(6).fill("Tab"), "ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown");
    expect(await palette().locator("output").innerText()).toBe("Column 11, row 7; 2 × 2 cells");
    await pressKeys(gm, "Enter");
    await marked("treacherous").toEqual(["9,5", "10,5", "9,6", "10,6"]);
    await expect.poll(() => legend(gm)).toEqual(["Treacherous"]);
    expect(await axeViolations(gm, "#fleetfoot-terrain-palette .palette, #fleetfoot-legend")).toEqual([]);
  });
});

describe("the overlay", () => {
  it("prints no label over another, whichever region came first", async () => {
    const river = terrain([8, 0, 2, 9], { height: 0, depth: 10, current: 10, direction: 180 });
    await start({
      regions: [river, terrain([12, 2, 1, 1], { difficult: true }), terrain([12, 2, 1, 1], { zone: "slow" })],
    });
    await pickPreset("Bridge");
    await dragCells(gm, [
      [7, 4],
      [10, 4],
    ]);
    await expect.poll(async () => (await drawnOn(gm, "fleetfootTerrain")).texts).toHaveLength(4);
    const overlapping = await gm.evaluate(() => {
      const all = (object) => [object, ...object.children.flatMap(all)];
      const labels = all(canvas.fleetfootTerrain).filter((object) => object instanceof PIXI.Text);
      const covers = (one) => labels.some((other) => other !== one && other.getBounds().intersects(one.getBounds()));
      return labels.filter(covers).map(({ text }) => text);
    });
    expect(overlapping).toEqual([]);
    await screenshots(gm, "terrain-labels");
  });

  it("shows a player terrain on request, but no secrets and no tool", async () => {
    const regions = [
      terrain([7, 1, 2, 2], { height: 0, depth: 10 }),
      terrain([10, 1, 2, 2], { height: -20, secret: true }),
    ];
    await start({ regions });
    await expect.poll(() => legend(gm)).toEqual(["Water", "Pit"]);
    expect((await drawnOn(gm, "fleetfootTerrain")).texts).toEqual(["10 ft deep", "Height −20 ft\n(secret)"]);
    expect(await player.locator("[data-control=fleetfootTerrain]").count()).toBe(0);
    expect((await drawnOn(player, "fleetfootTerrain")).texts).toEqual([]);

    await chooseTool(player, "tokens", "showTerrain");
    await expect.poll(() => legend(player)).toEqual(["Water"]);
    expect((await drawnOn(player, "fleetfootTerrain")).texts).toEqual(["10 ft deep"]);
  });
});
