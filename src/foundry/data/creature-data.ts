import { SIZES, TEMPERS } from "../../core/index.js";
import { BONUS, choiceField, FEET_BONUS, numberField, RANK_MODIFIER, recordOf, versionField } from "./fields.js";
import { FeatureData } from "./item-data.js";
import { dataOfItems } from "./item-kinds.js";
import { groundsIn, MEASURED_TRAITS, speedsField, traitsField } from "./movement-fields.js";
import { PROTECTIONS, protectionsField } from "./protections-field.js";
import { ABILITIES, KNACKS, OTHER_DEFENSES, SKILLS, SPEEDS } from "./vocabulary.js";

const { fields } = foundry.data;

const SCORE = { min: 0, max: 100 };
export const PLAIN_DEFENSE = 10;
export const HIT_POINTS = { min: 0, max: 1_000_000 };

const creatureSchema = () => ({
  version: versionField(),
  size: choiceField(SIZES, "medium"),
  abilities: new fields.SchemaField(recordOf(ABILITIES, () => numberField(10, SCORE))),
  /** Added to the ability's modifier. */
  saves: new fields.SchemaField(recordOf(ABILITIES, () => numberField(0, BONUS))),
  /** Added to the modifier of the skill's ability. */
  skills: new fields.SchemaField(recordOf(SKILLS, () => numberField(0, BONUS))),
  hitPoints: new fields.SchemaField({
    value: numberField(10, HIT_POINTS),
    max: numberField(10, HIT_POINTS),
    /** Lost first, and not healed. */
    temp: numberField(0, HIT_POINTS),
  }),
  /** Before worn armor. */
  armorClass: numberField(10, SCORE),
  defenses: new fields.SchemaField(recordOf(OTHER_DEFENSES, () => numberField(PLAIN_DEFENSE, SCORE))),
  ...recordOf(PROTECTIONS, protectionsField),
  speeds: speedsField(30),
  /** Feet added to every speed that the creature has. */
  speedBonus: numberField(0, FEET_BONUS),
  /** Multiplies every speed that the creature has, after the bonus. */
  speedFactor: numberField(1, { min: 0, max: 100, fractional: true }),
  /** Added to the Personal rank; lower is sooner. */
  rankModifier: numberField(0, RANK_MODIFIER),
  traits: traitsField(),
  mount: new fields.SchemaField({ willing: new fields.BooleanField(), trained: new fields.BooleanField() }),
  temper: choiceField(TEMPERS, "rush"),
  /** The uses that are gone, by the id of an item or a pool. */
  spent: new fields.ObjectField(),
  /** The lines of an imported stat block that were not understood. */
  unread: new fields.ArrayField(new fields.StringField({ required: true })),
  notes: new fields.HTMLField(),
});
type CreatureSchema = ReturnType<typeof creatureSchema>;

/** A character or an NPC, as typed and changed by features and effects. `statistics.ts` adds what its gear gives. */
export class CreatureData extends foundry.abstract.TypeDataModel<CreatureSchema, Actor.Implementation> {
  static override defineSchema(): CreatureSchema {
    return creatureSchema();
  }

  /** Features give their speeds and traits before effects apply, so that an effect changes those too. */
  override prepareBaseData(): void {
    const { speeds, traits } = this;
    for (const feature of dataOfItems(this.parent, FeatureData)) {
      for (const speed of SPEEDS) speeds[speed] = Math.max(speeds[speed], feature.speeds[speed]);
      for (const knack of KNACKS) traits[knack] ||= feature.traits[knack];
      traits.homeGround = groundsIn(`${traits.homeGround},${feature.traits.homeGround}`).join(", ");
      for (const trait of MEASURED_TRAITS) {
        const feet = feature.traits[trait];
        if (feet !== null) traits[trait] = Math.max(traits[trait] ?? 0, feet);
      }
    }
  }
}

export const ACTOR_MODELS = { character: CreatureData, npc: CreatureData };

/** An actor of one of this system's types. A module may add others, which Fleetfoot leaves alone. */
export type CreatureActor = Actor.Implementation & { system: CreatureData };

export const isCreature = (actor: Actor.Implementation | null | undefined): actor is CreatureActor =>
  actor?.system instanceof CreatureData;

declare global {
  interface DataModelConfig {
    Actor: typeof ACTOR_MODELS;
  }
}
