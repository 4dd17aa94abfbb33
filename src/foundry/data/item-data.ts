import { ACTION_COSTS, DEFENSES, GEOMETRY_LIMITS, PACE, POWERS, SHAPES, USE_KINDS } from "../../core/index.js";
import { auraField, consequencesField } from "./consequences.js";
import {
  BONUS,
  choiceField,
  DIFFICULTY,
  FEET,
  FEET_BONUS,
  numberField,
  optionalNumberField,
  RANK_MODIFIER,
  versionField,
} from "./fields.js";
import { speedsField, traitsField } from "./movement-fields.js";
import { withConsequencesListed } from "./unlisted-consequences.js";
import { ABILITIES } from "./vocabulary.js";

const { fields } = foundry.data;

const RESOLUTIONS = ["automatic", "attack", "save"] as const;
/** The geometry's limits, on cells of 5 ft. */
export const AREA_SIZE = { ...FEET, max: GEOMETRY_LIMITS.areaSize * PACE };
export const LINE_WIDTH = { ...FEET, max: GEOMETRY_LIMITS.lineWidth * PACE };

const commonSchema = () => ({ version: versionField(), description: new fields.HTMLField() });

export const USES = { min: 1, max: 99 };

const usableSchema = () => ({
  cost: choiceField(ACTION_COSTS, "action"),
  /** The fields are those of the core's `Uses`. What has been spent is on the actor. */
  uses: new fields.SchemaField({
    kind: choiceField(["", ...USE_KINDS], ""),
    max: numberField(1, USES),
    recharge: numberField(5, { min: 1, max: 6 }),
    pool: new fields.StringField({ required: true }),
    cost: numberField(1, USES),
  }),
});

const actionItemSchema = (resolution: (typeof RESOLUTIONS)[number], interruptible: boolean) => ({
  ...commonSchema(),
  ...usableSchema(),
  /** FullPlate's speed modifier, in ranks. */
  rankModifier: numberField(0, RANK_MODIFIER),
  interruptible: new fields.BooleanField({ initial: interruptible }),
  resolution: choiceField(RESOLUTIONS, resolution),
  attack: new fields.SchemaField({
    ability: choiceField(["", ...ABILITIES], ""),
    bonus: numberField(0, BONUS),
    defense: choiceField(DEFENSES, "armorClass"),
  }),
  save: new fields.SchemaField({
    ability: choiceField(ABILITIES, "dexterity"),
    difficulty: numberField(10, DIFFICULTY),
    half: new fields.BooleanField(),
  }),
  /** In feet; null for melee. For an area, how far away it can be put; null for one at its user. */
  range: optionalNumberField(FEET),
  /** In feet. It counts only when it is past the range. */
  longRange: optionalNumberField(FEET),
  area: new fields.SchemaField({
    shape: choiceField(["", ...SHAPES], ""),
    size: numberField(15, AREA_SIZE),
    /** Of a line. */
    width: numberField(5, LINE_WIDTH),
    sparesAllies: new fields.BooleanField(),
  }),
  consequences: consequencesField(),
});

const weaponSchema = () => ({
  ...actionItemSchema("attack", false),
  equipped: new fields.BooleanField({ initial: true }),
  /** In feet; null for the wielder's own. */
  reach: optionalNumberField(FEET),
  /** With a range: a melee weapon within its reach, which is thrown beyond it. */
  thrown: new fields.BooleanField(),
});

const spellSchema = () => actionItemSchema("automatic", true);

const actionSchema = () => ({
  ...actionItemSchema("automatic", false),
  /** The ids of the same actor's items that this action strikes with, once for each time listed. */
  attacks: new fields.ArrayField(new fields.StringField({ required: true, blank: false })),
});

const modifierSchema = () => ({
  /** Feet added to every speed that the bearer has. */
  speedBonus: numberField(0, FEET_BONUS),
  /** Added to the bearer's Personal rank. */
  rankModifier: numberField(0, RANK_MODIFIER),
});

const armorSchema = () => ({
  ...commonSchema(),
  ...modifierSchema(),
  equipped: new fields.BooleanField({ initial: true }),
  armorBonus: numberField(0, BONUS),
  checkPenalty: numberField(0, { min: BONUS.min, max: 0 }),
});

const featureSchema = () => ({
  ...commonSchema(),
  ...modifierSchema(),
  ...usableSchema(),
  /** The movement that using it grants, if any. */
  power: new fields.SchemaField({
    kind: choiceField(["", ...POWERS], ""),
    distance: numberField(0, FEET),
    needsSight: new fields.BooleanField({ initial: true }),
    allowsOccupied: new fields.BooleanField(),
  }),
  speeds: speedsField(0),
  traits: traitsField(),
  aura: auraField(),
});

type WeaponSchema = ReturnType<typeof weaponSchema>;
type SpellSchema = ReturnType<typeof spellSchema>;
type ActionSchema = ReturnType<typeof actionSchema>;
type ArmorSchema = ReturnType<typeof armorSchema>;
type FeatureSchema = ReturnType<typeof featureSchema>;

export class WeaponData extends foundry.abstract.TypeDataModel<WeaponSchema, Item.Implementation> {
  static override defineSchema(): WeaponSchema {
    return weaponSchema();
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(withConsequencesListed(source));
  }
}

export class SpellData extends foundry.abstract.TypeDataModel<SpellSchema, Item.Implementation> {
  static override defineSchema(): SpellSchema {
    return spellSchema();
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(withConsequencesListed(source));
  }
}

export class ActionData extends foundry.abstract.TypeDataModel<ActionSchema, Item.Implementation> {
  static override defineSchema(): ActionSchema {
    return actionSchema();
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(withConsequencesListed(source));
  }
}

export class ArmorData extends foundry.abstract.TypeDataModel<ArmorSchema, Item.Implementation> {
  static override defineSchema(): ArmorSchema {
    return armorSchema();
  }
}

/** Gives its speeds and traits to the actor that has it. */
export class FeatureData extends foundry.abstract.TypeDataModel<FeatureSchema, Item.Implementation> {
  static override defineSchema(): FeatureSchema {
    return featureSchema();
  }
}

export const ITEM_TYPES = ["weapon", "spell", "action", "armor", "feature"] as const;

export const ITEM_MODELS = {
  weapon: WeaponData,
  spell: SpellData,
  action: ActionData,
  armor: ArmorData,
  feature: FeatureData,
};

declare global {
  interface DataModelConfig {
    Item: typeof ITEM_MODELS;
  }
}
