const part = (number, denomination, type) => ({ number, denomination, types: [type] });
const item = (_id, name, type, description, system) => ({
  _id,
  name,
  type,
  system: { description: { value: `<p>${description}</p>` }, ...system },
});
const action = (activity) => ({ activities: { one: { _id: "one", activation: { type: "action" }, ...activity } } });

/** An NPC as dnd5e 5 exports it. At challenge 5 its proficiency bonus is +3. */
export const eelWarden = () => ({
  name: "Eel Warden",
  type: "npc",
  system: {
    abilities: {
      str: { value: 18, proficient: 1 },
      dex: { value: 16 },
      con: { value: 14 },
      int: { value: 10 },
      wis: { value: 12 },
      cha: { value: 15 },
    },
    attributes: {
      ac: { calc: "default" },
      hp: { value: 3, max: 71 },
      movement: { walk: "30", swim: 40, fly: 0, units: "ft" },
      spellcasting: "cha",
    },
    details: { cr: 5, type: { value: "humanoid" } },
    traits: { size: "lg", di: { value: ["lightning", "slashing"], bypasses: ["mgc"] }, dr: { value: ["cold"] } },
    skills: { ath: { value: 2, ability: "str" } },
  },
  items: [
    item("mail", "Scale Mail", "equipment", "", {
      equipped: true,
      type: { value: "medium" },
      armor: { value: 14, dex: 2 },
    }),
    item("shield", "Shield", "equipment", "", { equipped: true, type: { value: "shield" }, armor: { value: 2 } }),
    item(
      "multi",
      "Multiattack",
      "feat",
      "The [[lookup @name lowercase]]{monster} makes two [[/item .spear]] attacks.",
      action({ type: "utility" }),
    ),
    item("spear", "Spear", "weapon", "[[/attack extended]]. [[/damage average extended]].", {
      type: { value: "simpleM" },
      properties: ["thr"],
      range: { value: 20, long: 60, units: "ft" },
      damage: { base: part(1, 6, "piercing") },
      ...action({ type: "attack", damage: { includeBase: true, parts: [part(1, 4, "lightning")] } }),
    }),
    item(
      "jolt",
      "Jolt",
      "feat",
      "Each creature in a 15-foot cone must succeed on a [[/save]] saving throw or take [[/damage average]] damage and be knocked &amp;Reference[prone].",
      {
        uses: { max: "1", recovery: [{ period: "recharge", formula: "5" }] },
        ...action({
          type: "save",
          save: { ability: ["dex"], dc: { calculation: "con" } },
          damage: { parts: [part(4, 6, "lightning")] },
        }),
      },
    ),
    item("missile", "Magic Missile", "spell", "Darts."),
  ],
});
