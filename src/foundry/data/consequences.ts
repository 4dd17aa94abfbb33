import {
  type Consequence,
  CONSEQUENCE_KINDS,
  DURATIONS,
  FORCES,
  POWERS,
  type Save,
  TRIGGERS,
  ZONE_KINDS,
} from "../../core/index.js";
import { choiceField, DIFFICULTY, FEET, type SchemaOf, numberField, optionalNumberField } from "./fields.js";
import { damageTypeField, formulaField, isZoneHarm } from "./formulas.js";
import { ABILITIES, INFLICTED_STATUSES } from "./vocabulary.js";

const { fields } = foundry.data;

/** In feet. A teleport may go further. */
export const LONGEST_FORCE = 100;
export const AURA_RADIUS = { ...FEET, max: 120 };
export const ROUNDS = { min: 1, max: 1000 };

/** A blank ability is no save, and `flat` is a bare d20. */
const saveField = () =>
  new fields.SchemaField({
    ability: choiceField(["", ...ABILITIES, "flat"], ""),
    difficulty: numberField(10, DIFFICULTY),
  });

const statusField = () => choiceField(["", ...INFLICTED_STATUSES], "");

/** The fields are those of the core's `Consequence`. */
const consequenceSchema = () => ({
  on: choiceField(TRIGGERS, "hit"),
  kind: choiceField(CONSEQUENCE_KINDS, "condition"),
  save: saveField(),
  charge: optionalNumberField(FEET),
  status: statusField(),
  onUser: new fields.BooleanField(),
  duration: choiceField(DURATIONS, "removed"),
  rounds: numberField(1, ROUNDS),
  escape: saveField(),
  distance: numberField(5, FEET),
  needsSight: new fields.BooleanField({ initial: true }),
  allowsOccupied: new fields.BooleanField(),
  dice: formulaField(),
  damageType: damageTypeField(),
  zone: choiceField(ZONE_KINDS, "difficult"),
  ground: new fields.StringField({ required: true }),
  sustained: new fields.BooleanField(),
});

export type ConsequenceData = foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof consequenceSchema>>;

export const lineSchema = (): SchemaOf<ReturnType<typeof consequenceSchema>> =>
  new fields.SchemaField(consequenceSchema());

export const consequencesField = (): foundry.data.fields.ArrayField<ReturnType<typeof lineSchema>> =>
  new fields.ArrayField(lineSchema());

export const isPowerKind = (kind: string): kind is (typeof POWERS)[number] => POWERS.some((each) => each === kind);

export const isForce = (kind: string): boolean => FORCES.some((each) => each === kind);

/** A line that has become another kind drops the choices that this lacks. */
export function usable(line: ConsequenceData): ConsequenceData {
  const { kind, duration, save, distance, dice } = line;
  if (isForce(kind)) return { ...line, distance: Math.min(distance, LONGEST_FORCE) };
  if (kind !== "zone") return line;
  const ability = save.ability === "flat" ? "" : save.ability;
  const lasting = duration === "save" ? "removed" : duration;
  return { ...line, duration: lasting, save: { ...save, ability }, dice: isZoneHarm(dice) ? dice : "" };
}

/** What a creature does to those who come near it, or start a turn there. Without a radius there is none. */
const auraSchema = () => ({
  radius: numberField(0, AURA_RADIUS),
  zone: choiceField(
    ZONE_KINDS.filter((kind) => kind !== "solid"),
    "plain",
  ),
  dice: formulaField(),
  damageType: damageTypeField(),
  status: statusField(),
  save: saveField(),
  sparesAllies: new fields.BooleanField(),
});

export const auraField = (): SchemaOf<ReturnType<typeof auraSchema>> => new fields.SchemaField(auraSchema());

export const saveIn = ({ ability, difficulty }: ConsequenceData["save"]): Save | undefined =>
  ability === "" ? undefined : { ability: ability === "flat" ? "" : ability, difficulty };

export function consequenceOf({ onUser, sustained, ...data }: ConsequenceData): Consequence {
  const { on, kind, duration, rounds, zone, needsSight, allowsOccupied } = data;
  const distance = isForce(kind) ? Math.min(data.distance, LONGEST_FORCE) : data.distance;
  const charge = kind === "zone" ? undefined : (data.charge ?? undefined);
  const lasts = kind === "condition" || kind === "zone";
  return {
    ...{ on, kind, save: saveIn(data.save), escape: saveIn(data.escape), charge },
    ...{ dice: data.dice || undefined, damageType: data.damageType || undefined },
    ...(lasts ? { status: data.status || undefined, duration, rounds } : { distance }),
    ...(kind === "condition" && onUser && { isOnUser: true }),
    ...(kind === "teleport" && { needsSight, allowsOccupied }),
    ...(kind === "zone" && { zone, ground: data.ground || undefined, isSustained: sustained }),
  };
}
