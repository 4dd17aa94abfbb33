import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { dropMap } from "../support/files.js";
import { openTable } from "../support/table.js";
import { axeViolations, closeWindows, openTab } from "../support/ui.js";
import { eelWarden } from "../unit/import/dnd5e.js";
import { hut } from "../unit/import/maps.js";

const block = (name, rest = "") => `${name}\nMedium fey\nArmor Class 12\nHit Points 9\nSpeed 30 ft.\n${rest}\n`;
const RAIDER = block(
  "Fen Raider",
  `Damage Immunities poison
Spellcasting. It casts these (spell save DC 15, +7 to hit with spell attacks):
At will: fire dart, whistle up a wind
Actions
Multiattack. The raider makes two spear attacks.
Spear. Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft., one target. Hit: 5 (1d6 + 2) piercing damage, and the target is pushed 10 feet. If the target is wet, it takes 3 (1d6) cold damage.
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage, and the target is knocked prone.
Bite. Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 1 piercing damage.
Bonus Actions
Quip. One creature within 30 feet must succeed on a DC 12 Wisdom saving throw or take 2 (1d4) psychic damage.
Marsh Step. The raider teleports up to 30 feet.`,
);

describe("the importer", () => {
  let table, gm;
  const importer = () => gm.locator("#fleetfoot-stat-blocks");
  const press = (name) => importer().getByRole("button", { name }).click();
  const ticks = () =>
    importer()
      .locator(".creature .name")
      .evaluateAll((labels) => labels.map((label) => `${label.textContent.trim()} ${label.control.checked}`));

  async function openImporter() {
    await (await openTab(gm, "actors")).getByRole("button", { name: "Import Stat Blocks" }).click();
    return importer().getByRole("textbox");
  }

  async function createActors() {
    await press("Create Actors");
    await importer().waitFor({ state: "detached" });
    return gm.evaluate(() => game.actors.map((actor) => actor.toObject()));
  }

  beforeAll(async () => {
    table = await openTable({ players: 0 });
    gm = table.gm;
  });
  afterEach(async () => {
    await closeWindows(gm);
    await gm.evaluate(async () => void (await Actor.deleteDocuments([], { deleteAll: true })));
  });
  afterAll(() => table?.close());

  it("shows beside an action what is not played and what is not read, and keeps both on the item", async () => {
    await (await openImporter()).fill(RAIDER);
    const spear = importer().locator(".action").first();
    const notes =
      /not yet played: .*piercing.*push 10 ft.*Not wholly read: If the target is wet, it takes 3 \(1d6\) cold/s;
    expect(await spear.innerText()).toMatch(notes);
    expect(await axeViolations(gm, "#fleetfoot-stat-blocks .window-content")).toEqual([]);

    const [{ items, system }] = await createActors();
    expect(items[0].system.description).toMatch(notes);
    expect(system.unread).toContain("Read, but not yet played: immune to poison.");
    expect(items).toMatchObject([
      { name: "Spear", system: { damage: "1d6+2", reach: 5, range: null } },
      { name: "Spear (Ranged)", system: { damage: "1d6+2", range: 20 } },
      { name: "Bite", system: { status: { id: "prone" } } },
      { name: "Bite 2", system: { damage: "1" } },
      { name: "Multiattack", system: { attacks: [items[0]._id, items[0]._id] } },
      { name: "Quip", img: expect.stringMatching(/documents\/action\.svg$/), system: { range: 30, damage: "1d4" } },
      { name: "Marsh Step", system: { cost: "bonus", power: { kind: "teleport", distance: 30 } } },
      { name: "Fire Dart", type: "spell", system: { attack: { ability: "", bonus: 7 } } },
    ]);
  });

  it("gives a creature its type's token with its initials, and its attacks their icons", async () => {
    await (await openImporter()).fill(RAIDER);
    await importer().locator(".creature").waitFor();
    const [{ img, prototypeToken, items }] = await createActors();
    const [token, type] = await gm.evaluate(
      (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).text())),
      [img, "systems/fleetfoot/assets/import/types/fey.svg"],
    );
    expect(prototypeToken.texture.src).toBe(img);
    expect([token.startsWith(type.split("</svg>")[0]), />(\w+)<\/text>/.exec(token)[1]]).toEqual([true, "FR"]);

    const spear = await gm.evaluate(
      async () => (await game.packs.get("fleetfoot.weapons").getIndex()).getName("Spear").img,
    );
    expect(items.slice(0, 3).map((item) => item.img)).toEqual([spear, spear, expect.stringMatching(/bite\.svg$/)]);
    await gm.evaluate(
      (paths) => Promise.all(paths.map((src) => Object.assign(new Image(), { src }).decode())),
      [img, ...items.map((item) => item.img)],
    );
  });

  it("keeps unticks while the text changes, and ticks all or none", async () => {
    const box = await openImporter();
    await box.fill(block("Ash") + block("Elm"));
    await importer().getByLabel("Elm").uncheck();
    await box.fill(block("Oak") + block("Ash") + block("Elm"));
    await expect.poll(ticks).toEqual(["Oak true", "Ash true", "Elm false"]);
    await box.fill("no block");
    await importer().getByRole("alert").waitFor();
    await box.fill(block("Oak") + block("Ash") + block("Elms"));
    await expect.poll(ticks).toEqual(["Oak true", "Ash true", "Elms false"]);

    await press("Tick All");
    expect(await ticks()).toEqual(["Oak true", "Ash true", "Elms true"]);
    await press("Tick None");
    await importer().getByLabel("Ash").check();
    expect((await createActors()).map(({ name }) => name)).toEqual(["Ash"]);
  });

  it("takes NPCs exported from dnd5e, and names a file that is none", async () => {
    await openImporter();
    const actors = [eelWarden(), { name: "Pip", type: "character" }, { ...eelWarden(), name: "Eel Queen" }];
    const files = actors.map((actor) => ({
      name: `${actor.name}.json`,
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(actor)),
    }));
    await importer().getByLabel("Or open").setInputFiles(files);
    expect(await importer().getByRole("alert").innerText()).toMatch(/^Pip\.json: "Pip" is not a dnd5e NPC/);
    const made = await createActors();
    expect(made.map(({ name, system }) => [name, system.armorClass]).sort()).toEqual([
      ["Eel Queen", 18],
      ["Eel Warden", 18],
    ]);
    expect(made[0].items.at(-1).name).toBe("Magic Missile");
  });

  it("makes Dungeondraft's window a shut door that does not block sight", async () => {
    await dropMap(gm, "Hut", JSON.stringify(hut({ format: 0.3 })));
    const doors = await gm.evaluate(() => canvas.scene.toObject().walls.filter(({ door }) => door));
    expect(doors).toMatchObject([
      { ds: 0, move: 20, sight: 20, light: 20 },
      { ds: 0, move: 20, sight: 0, light: 0 },
    ]);
  });
});
