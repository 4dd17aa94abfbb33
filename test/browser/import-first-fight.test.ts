import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { chooseTool, dragCells, dragToken, makeScene, openHud, placeOf, pointOf, settle } from "../support/canvas.js";
import { dropFile, dropMap } from "../support/files.js";
import { openTable, reload } from "../support/table.js";
import { expectRow, press } from "../support/tracker.js";
import { axeViolations, clearNotifications, closeWindows, notifications, openTab } from "../support/ui.js";
import { hut } from "../unit/import/maps.js";

const BESTIARY = readFileSync("test/fixtures/stat-blocks/fifth.md", "utf8");
const MARKUP = "<img src=x onerror=window.hacked=1>";
const block = (name) =>
  `${name}\r\nMedium fey\r\nAC 12\r\nHP 9\r\nSpeed 30 ft.\r\nActions\r\nNip. Melee Attack: +1. ${MARKUP}\r\n`;

describe.each([13, 14])("from a new world to a fight, on Foundry %i", (version) => {
  let table, gm, image;
  const names = (collection) => gm.evaluate((collection) => game[collection].map(({ name }) => name), collection);
  const importer = () => gm.locator("#fleetfoot-stat-blocks");

  const uploads = () =>
    gm.evaluate(async () => {
      const list = async (path) => {
        const { dirs, files } = await foundry.applications.apps.FilePicker.browse("data", path);
        return [path, ...files, ...(await Promise.all(dirs.map(list))).flat()];
      };
      return list(`worlds/${game.world.id}`);
    });

  async function openImporter() {
    await (await openTab(gm, "actors")).getByRole("button", { name: "Import Stat Blocks" }).click();
    return importer().getByRole("textbox");
  }

  async function createActors() {
    await importer().getByRole("button", { name: "Create Actors" }).click();
    await importer().waitFor({ state: "detached" });
  }

  beforeAll(async () => {
    table = await openTable({ version, players: 0 });
    gm = table.gm;
    image = await gm.evaluate(() => {
      const picture = Object.assign(document.createElement("canvas"), { width: 80, height: 60 });
      Object.assign(picture.getContext("2d"), { fillStyle: "tan" }).fillRect(0, 0, 80, 60);
      return picture.toDataURL().split(",")[1];
    });
  });
  afterEach(async () => {
    await closeWindows(gm);
    await gm.evaluate(async () => {
      for (const type of [Combat, Scene, Actor]) await type.deleteDocuments([], { deleteAll: true });
      await canvas.idle();
    });
  });
  afterAll(() => table?.close());

  it("greets the GM once", async () => {
    await gm.evaluate(async () => void (await game.settings.set("fleetfoot", "welcomed", false)));
    await reload(gm);
    expect(await axeViolations(gm, "#fleetfoot-welcome .window-content")).toEqual([]);
    await gm.getByRole("button", { name: "Start with an Empty World" }).click();
    await gm.locator("#fleetfoot-welcome").waitFor({ state: "detached" });
    await reload(gm);
    await openTab(gm, "scenes");
    expect([await gm.locator("#fleetfoot-welcome").count(), await names("actors")]).toEqual([0, []]);
  });

  it.each([
    ["is not JSON", () => "a shopping list"],
    ["portals[0].bounds[0]", () => JSON.stringify(hut({ image, portals: [{}] }))],
    ["picture is damaged", () => JSON.stringify(hut({ image: image.slice(0, 24) }))],
  ])("makes nothing of a map that fails with %j", async (cause, text) => {
    const before = await uploads();
    await dropFile(gm, `${MARKUP}.UVTT`, text());
    const tellsWhy = (text) => text.startsWith(`${MARKUP}.UVTT was not imported.`) && text.includes(cause);
    await expect.poll(() => notifications(gm)).toEqual([expect.toSatisfy(tellsWhy)]);
    expect([await names("scenes"), await uploads()]).toEqual([[], before]);
  });

  it("makes a scene of a map chosen in the sidebar", async () => {
    const chooser = gm.waitForEvent("filechooser");
    await (await openTab(gm, "scenes")).getByRole("button", { name: "Import Map" }).click();
    const buffer = Buffer.from(JSON.stringify(hut({ image })));
    await (await chooser).setFiles({ name: "Hütte.df2vtt", mimeType: "application/octet-stream", buffer });
    await gm.waitForFunction(() => canvas.ready && canvas.scene.name === "Hütte");

    const scene = await gm.evaluate(() => canvas.scene.toObject());
    expect(scene).toMatchObject({ width: 800, height: 600, padding: 0, grid: { size: 100, distance: 5 } });
    expect(scene.walls.map(({ c, door, ds, sight }) => [...c, door, ds, sight])).toEqual([
      [400, -200, 400, 200, 0, 0, 20],
      [400, 300, 400, 600, 0, 0, 20],
      [600, 400, 700, 400, 0, 0, 10],
      [400, 200, 400, 300, 1, 0, 20],
      [600, 100, 700, 100, 1, 1, 20],
    ]);
    expect(scene.lights).toMatchObject([{ x: 200, y: 200, config: { dim: 20, color: "#ffad58" } }]);
    const { src } = version === 14 ? scene.levels[0].background : scene.background;
    expect(Buffer.from(await (await fetch(table.address + src)).arrayBuffer()).toString("base64")).toBe(image);
  });

  it("makes a scene of a dropped map, and shows it", async () => {
    await makeScene(gm);
    await dropMap(gm, "Mill", JSON.stringify(hut({ image })));
    expect(await names("scenes")).toEqual(["Test scene", "Mill"]);
  });

  it("says what it looked for in text without a stat block", async () => {
    await (await openImporter()).fill("Eggs, flour, a pony.");
    await expect.poll(() => importer().getByRole("alert").innerText()).toMatch(/No stat block.*Armor Class/);
    expect(await importer().getByRole("button", { name: "Create Actors" }).isDisabled()).toBe(true);
  });

  it("previews pasted stat blocks, and creates only the ticked ones", async () => {
    await (await openImporter()).fill(BESTIARY);
    const drake = importer().locator(".creature").first();
    await drake.locator("summary").click();
    expect(await drake.innerText()).toMatch(
      /Mire Drake.*Large.*HP 102.*Fly 60 ft.*Hover.*Bite \+7 to hit, reach 10 ft, 2d10\+4 piercing \+ 1d6 acid.*Reek/s,
    );
    expect(await axeViolations(gm, "#fleetfoot-stat-blocks .window-content")).toEqual([]);
    expect(await names("actors")).toEqual([]);

    await importer().getByLabel("Héron-Garou").uncheck();
    await createActors();
    const [actor, ...others] = await gm.evaluate(() => game.actors.map((actor) => actor.toObject()));
    expect(others).toEqual([]);
    expect(actor).toMatchObject({ name: "Mire Drake", type: "npc", prototypeToken: { width: 2, height: 2 } });
    expect(actor.system).toMatchObject({
      size: "large",
      armorClass: 17,
      hitPoints: { value: 102, max: 102 },
      abilities: { dexterity: 9 },
      speeds: { walk: 30, burrow: 15, fly: 60, swim: 40, climb: 0 },
      traits: { hover: true },
      saves: { strength: 3, dexterity: 0 },
      skills: { athletics: 3 },
    });
    expect(actor.system.unread.at(-1)).toMatch(/^Reek/);
    const [bite, claw, multiattack, breath] = actor.items;
    expect(bite.system).toMatchObject({
      attack: { bonus: 7 },
      reach: 10,
      consequences: [{ dice: "2d10+4" }, { dice: "1d6" }],
    });
    expect(multiattack.system.attacks).toEqual([bite._id, claw._id, claw._id]);
    expect(breath.system).toMatchObject({
      resolution: "save",
      save: { ability: "dexterity", difficulty: 14, half: true },
    });
  });

  it("imports a file of many with progress, wholly or not at all, and keeps markup as text", async () => {
    const text = [MARKUP, ...Array.from({ length: 30 }, (_, index) => `Bog Imp ${index}`)].map(block).join("");
    await openImporter();
    await importer()
      .getByLabel("Or open")
      .setInputFiles({ name: "imps.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${text}`) });
    expect(await importer().locator(".creature").first().innerText()).toMatch(
      new RegExp(`^${MARKUP}.*Not found.*Dexterity`, "s"),
    );

    // A module vetoes the last one, so those before it are taken back.
    await gm.evaluate(() => (window.veto = Hooks.on("preCreateActor", ({ name }) => name !== "Bog Imp 29")));
    await importer().getByRole("button", { name: "Create Actors" }).click();
    await expect.poll(() => notifications(gm)).toContain("No actor was created. Foundry refused the data.");
    expect(await names("actors")).toEqual([]);

    await gm.evaluate(() => {
      Hooks.off("preCreateActor", window.veto);
      window.watch = Hooks.on(
        "preCreateActor",
        () => void (window.progress = document.querySelector(".ff-importer progress").value),
      );
    });
    onTestFinished(() => gm.evaluate(() => void Hooks.off("preCreateActor", window.watch)));
    await createActors();
    expect(await names("actors")).toHaveLength(31);
    expect(await gm.evaluate(() => window.progress)).toBeCloseTo(25 / 31);

    await gm.locator("#actors").getByText(MARKUP).click();
    await gm.locator(".ff-sheet").waitFor();
    await gm.evaluate(
      (name) =>
        game.actors
          .getName(name)
          .items.contents[0].sheet.render({ force: true })
          .then(() => {}),
      MARKUP,
    );
    expect([await gm.locator("img[src=x]").count(), await gm.evaluate(() => window.hacked)]).toEqual([0, undefined]);
  });

  it("charges the pasted monster for a drag through painted water", async () => {
    await dropMap(gm, "Mill", JSON.stringify(hut({ image })));
    await (await openImporter()).fill(block("Bog Imp 0"));
    await createActors();
    await clearNotifications(gm);
    await gm.evaluate(() => canvas.pan({ x: 300, y: 300, scale: 0.6 }));
    await chooseTool(gm, "fleetfootTerrain", "rectangle");
    await gm.getByRole("radiogroup").getByText("Water", { exact: true }).click();
    await dragCells(gm, [
      [2, 0],
      [3, 5],
    ]);
    await gm.waitForFunction(() => canvas.scene.regions.size === 1);
    await chooseTool(gm, "tokens");

    const board = gm.locator("#board");
    await gm
      .locator("#actors")
      .getByText("Bog Imp 0")
      .dragTo(board, { targetPosition: await pointOf(gm, [0, 2]) });
    await gm.waitForFunction(() => canvas.tokens.placeables.length === 1);
    await (await openHud(gm, "Bog Imp 0")).locator("[data-action=combat]").click();
    await gm.waitForFunction(() => game.combat?.combatants.size === 1);
    await press(gm, "Begin the fight");
    await expectRow(gm, "5 Bog Imp 0");
    await settle(gm);

    // One step on land, then two of swimming, which is Slow: 5 + 10 + 10.
    expect(await dragToken(gm, "Bog Imp 0", [3, 2])).toMatch(/25 ft, 5 left.*swim 10 ft: 20/);
    await expect.poll(() => placeOf(gm, "Bog Imp 0")).toEqual([3, 2, 0]);
    await expect.poll(() => gm.evaluate(() => game.system.api.turnOf(canvas.tokens.placeables[0]).spent)).toBe(25);
  });
});
