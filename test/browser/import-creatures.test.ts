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
Spear. Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft., one target. Hit: 5 (1d6 + 2) piercing damage, and the target is pushed 10 feet and deafened. If the target is wet, it takes 3 (1d6) cold damage.
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage, and the target is knocked prone.
Bite. Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 1 piercing damage.
Bonus Actions
Quip. One creature within 30 feet must succeed on a DC 12 Wisdom saving throw or take 2 (1d4) psychic damage.
Marsh Step. The raider teleports up to 30 feet.`,
);
const DRAKE = block(
  "Kiln Drake",
  `Damage Vulnerabilities thunder
Damage Resistances cold, acid
Damage Immunities fire
Condition Immunities prone
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (1d10 + 2) piercing damage plus 3 (1d6) fire damage.
Prism. Ranged Spell Attack: +4 to hit, range 30 ft., one target. Hit: 2 (1d4) acid damage plus 3 (1d6) cold damage plus 4 (1d8) fire damage.
Javelin. Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 30/120 ft., one target. Hit: 9 (2d6 + 2) piercing damage in melee or 5 (1d6 + 2) piercing damage at range.
Breath. Each creature in a 60-foot line that is 10 feet wide must succeed on a DC 12 Dexterity saving throw or take 7 (2d6) fire damage.
Cinder. Each creature in a 20-foot-radius sphere centered on a point within 90 feet must succeed on a DC 12 Dexterity saving throw or take 7 (2d6) fire damage.
Quake. Each creature in a 10-foot radius must succeed on a DC 12 Strength saving throw or take 7 (2d6) thunder damage.
Horizon. Each creature in a 900-foot cone must succeed on a DC 12 Wisdom saving throw or take 7 (2d6) psychic damage.`,
);
const IMP = `Soot Imp
Small elemental humanoid
HP 40; Bloodied 20
AC 17; Fortitude 13; Reflex 16; Will 14
Resist 5 fire
Speed 6
Claw (standard; at-will) +8 vs. AC; 1d6 + 3 damage.
Soot (standard; at-will) Close blast 3; +6 vs. Reflex; 1d8 + 3 fire damage.
Jeer (standard; at-will) Area burst 1 within 10; +6 vs. Will; 1d6 + 3 psychic damage.`;

const damage = (...parts) => ({
  consequences: parts.map(([dice, damageType]) => ({ kind: "damage", dice, ...(damageType && { damageType }) })),
});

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
    const notes = /not yet played: on a hit: Deafened.*Not wholly read: If the target is wet, it takes 3 \(1d6\) cold/s;
    expect(await spear.innerText()).toMatch(notes);
    expect(await axeViolations(gm, "#fleetfoot-stat-blocks .window-content")).toEqual([]);

    const [{ items, system }] = await createActors();
    expect(items[0].system.description).toMatch(notes);
    expect(items[0].system.consequences).toMatchObject([
      ...damage(["1d6+2", "piercing"]).consequences,
      { on: "hit", kind: "push", distance: 10 },
    ]);
    expect(system.immunities).toBe("poison");
    expect(system.unread.join()).not.toContain("poison");
    expect(items).toMatchObject([
      {
        name: "Spear",
        system: { reach: 5, range: 20, longRange: 60, thrown: true },
      },
      {
        name: "Bite",
        system: { consequences: [{ kind: "damage" }, { on: "hit", kind: "condition", status: "prone" }] },
      },
      { name: "Bite 2", system: damage(["1"]) },
      { name: "Multiattack", system: { attacks: [items[0]._id, items[0]._id] } },
      {
        name: "Quip",
        img: expect.stringMatching(/documents\/action\.svg$/),
        system: { range: 30, ...damage(["1d4"]) },
      },
      { name: "Marsh Step", system: { cost: "bonus", consequences: [{ kind: "teleport", distance: 30 }] } },
      { name: "Fire Dart", type: "spell", system: { attack: { ability: "", bonus: 7 } } },
    ]);
  });

  const imported = (text) =>
    gm.evaluate(async (text) => (await game.system.api.importStatBlocks(text))[0].toObject(), text);

  it("gives a fifth-edition creature its areas, damage types and resistances", async () => {
    const { system, items } = await imported(DRAKE);
    expect(system).toMatchObject({ resistances: "cold, acid", vulnerabilities: "thunder", immunities: "fire" });
    expect(system.unread).toContain("Read, but not yet played: immune to Prone.");
    expect(items.map(({ name, system }) => [name, system])).toMatchObject([
      ["Bite", damage(["1d10+2", "piercing"], ["1d6", "fire"])],
      ["Prism", damage(["1d4", "acid"], ["1d6", "cold"], ["1d8", "fire"])],
      ["Javelin", { ...damage(["2d6+2"]), range: null, longRange: null, thrown: false }],
      ["Javelin (Ranged)", { ...damage(["1d6+2"]), range: 30, longRange: 120, thrown: false }],
      ["Breath", { range: null, area: { shape: "line", size: 60, width: 10 }, consequences: [{ damageType: "fire" }] }],
      ["Cinder", { range: 90, area: { shape: "sphere", size: 20 } }],
      ["Quake", { range: null, area: { shape: "burst", size: 10 } }],
      ["Horizon", { range: 900, area: { shape: "" } }],
    ]);
    const notes = items.map(({ system }) => /not yet played: (.*?)\.</.exec(system.description)?.[1]).filter(Boolean);
    expect(notes).toEqual(["cone of 900 ft"]);
  });

  it("gives a fourth-edition creature its defenses, and its attacks theirs", async () => {
    await (await openImporter()).fill(IMP);
    expect(await importer().locator(".creature").innerText()).toMatch(/Reflex 16.*resists 5 fire/s);
    const [{ system, items }] = await createActors();
    expect(system).toMatchObject({ defenses: { fortitude: 13, reflex: 16, will: 14 }, resistances: "fire 5" });
    expect(items).toMatchObject([
      { type: "weapon", system: { attack: { bonus: 8, defense: "armorClass" } } },
      { type: "action", system: { attack: { defense: "reflex" }, range: null, area: { shape: "cube", size: 15 } } },
      { type: "action", system: { attack: { defense: "will" }, range: 50, area: { shape: "burst", size: 5 } } },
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
    expect(items.slice(0, 2).map((item) => item.img)).toEqual([spear, expect.stringMatching(/bite\.svg$/)]);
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

  it("names each creature and field that a sheet cannot hold, and imports the others", async () => {
    const titan = block("Titan").replace("30 ft.", "30 ft., fly 9000 m");
    const text = [block("Wall").replace("Class 12", "Class 120"), block("Ash"), titan].join("\n");
    await (await openImporter()).fill(text);
    await expect
      .poll(() => importer().getByRole("alert").allInnerTexts())
      .toEqual([
        "Wall cannot be imported. Base armor class must be a whole number from 0 to 100.",
        "Titan cannot be imported. Fly must be a number from 0 to 10000.",
      ]);
    expect((await createActors()).map(({ name }) => name)).toEqual(["Ash"]);

    const byMacro = (text) => gm.evaluate(async (text) => (await game.system.api.importStatBlocks(text)).length, text);
    expect(await byMacro(text)).toBe(1);
    await expect(byMacro(titan)).rejects.toThrow("Titan cannot be imported. Fly must");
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
