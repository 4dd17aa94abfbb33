import { DAMAGE_TYPES, meanOf } from "../../core/index.js";
import { BONUS, DIFFICULTY, numberField, optionalNumberField, recordOf, versionField } from "../data/fields.js";
import { ABILITIES, INFLICTED_STATUSES } from "../data/vocabulary.js";
import type { Limits } from "../host/limits.js";

const { fields } = foundry.data;

export const TERRAIN_TYPE = "terrain";

/** In scene units, and small enough to stay within the board's limit in feet when those are metres. */
export const HEIGHT: Limits = { min: -10_000, max: 10_000, fractional: true };
export const LENGTH: Limits = { ...HEIGHT, min: 0 };
const HARM_TIMES = { step: "FLEETFOOT.Terrain.When.step", turn: "FLEETFOOT.Terrain.When.turn" };
const ZONES = { slow: "FLEETFOOT.Terrain.Kind.slow", fast: "FLEETFOOT.Terrain.Kind.fast" };

/** What the fields of free text take, besides a blank. */
export const TEXT_RULES = {
  harm: (text: string): boolean => text.length <= 100 && !Number.isNaN(meanOf(text)),
  ground: (text: string): boolean => /^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M} -]{0,29}$/u.test(text),
};

const textField = (name: keyof typeof TEXT_RULES, validationError: string) =>
  new fields.StringField({
    required: true,
    blank: true,
    initial: "",
    validate: (value: unknown) => value === "" || TEXT_RULES[name](String(value)),
    validationError,
  });

/** Blank, or one of `values`, each named by a key that starts with `prefix`. */
const namedChoice = <Value extends string>(values: readonly Value[], prefix: string) => {
  const choices: Record<string, string> = recordOf(values, (value) => `${prefix}${value}`);
  return new fields.StringField({ required: true, blank: true, initial: "", choices });
};

/** Heights and lengths are in the scene's units, as Foundry's elevations are. */
const terrainSchema = () => ({
  version: versionField(),
  /** Where regions overlap, the height of the one with the greater order counts. */
  order: numberField(0, { min: 0, max: Number.MAX_SAFE_INTEGER }),
  /** The ground, the surface of water, or the bottom of a ramp. */
  height: optionalNumberField(HEIGHT),
  rampTop: optionalNumberField(HEIGHT),
  /** Compass degrees: uphill on a ramp, downstream in a current. */
  direction: numberField(0, { min: 0, max: 360, fractional: true }),
  depth: optionalNumberField(LENGTH),
  /** How far the water carries a swimmer who makes no progress. */
  current: optionalNumberField(LENGTH),
  deck: optionalNumberField(HEIGHT),
  difficult: new fields.BooleanField(),
  treacherous: optionalNumberField(DIFFICULTY),
  strengthSave: optionalNumberField(DIFFICULTY),
  checkModifier: numberField(0, BONUS),
  sheer: new fields.BooleanField(),
  solid: new fields.BooleanField(),
  zone: new fields.StringField({ required: true, blank: true, initial: "", choices: ZONES }),
  /** Dice, or blank for no damage. */
  harm: textField("harm", "must be dice such as 2d4 or 1d6 + 2"),
  harmType: namedChoice(DAMAGE_TYPES, "FLEETFOOT.DamageType."),
  /** Also when the condition is given. */
  harmWhen: new fields.StringField({ required: true, blank: false, initial: "turn", choices: HARM_TIMES }),
  spares: namedChoice(["friendly", "hostile"], "FLEETFOOT.Side."),
  condition: namedChoice(INFLICTED_STATUSES, "FLEETFOOT.Status."),
  conditionSave: namedChoice(ABILITIES, "FLEETFOOT.Ability."),
  conditionDifficulty: numberField(10, DIFFICULTY),
  /** The id of the token that it never harms. */
  owner: new fields.StringField({ required: true, blank: true, initial: "" }),
  /** A word such as "web", for the creatures that are at home on it. */
  ground: textField("ground", "must be a short word in lower case, such as web or ice"),
  secret: new fields.BooleanField(),
});

type TerrainSchema = ReturnType<typeof terrainSchema>;

/** What a region is marked as, as plain data. */
export type Terrain = foundry.data.fields.SchemaField.InitializedData<TerrainSchema>;

/** Holds data only. It subscribes to no region events, which would make Foundry split a drag at the region's edge. */
export class TerrainBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<TerrainSchema> {
  static override LOCALIZATION_PREFIXES = ["FLEETFOOT.Terrain"];

  static override defineSchema(): TerrainSchema {
    return terrainSchema();
  }
}

/** The marks given, and every other field as it starts. */
export const terrainWith = (marks: Partial<Terrain>): Terrain => TerrainBehavior.schema.clean({ ...marks });

declare global {
  interface DataModelConfig {
    RegionBehavior: { [TERRAIN_TYPE]: typeof TerrainBehavior };
  }
}

/** Foundry's form lists every field, and a token's id means nothing to a GM. The input stays, and so does its value. */
export function hideOwnerField(): void {
  Hooks.on("renderRegionBehaviorConfig", ({ document }, element) => {
    if (document.type !== TERRAIN_TYPE) return;
    element
      .querySelector("[name='system.owner']")
      ?.closest<HTMLElement>(".form-group")
      ?.style.setProperty("display", "none");
  });
}
