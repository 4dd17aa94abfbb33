import { type Consequence, CONSEQUENCE_KINDS, DURATIONS, type Save, TRIGGERS, ZONE_KINDS } from "../../core/index.js";
import { choiceField, FEET, type Group, numberField, optionalNumberField } from "./fields.js";
import { damageTypeField, formulaField } from "./formulas.js";
import { ABILITIES, INFLICTED_STATUSES } from "./vocabulary.js";

const { fields } = foundry.data;

const AURA_RADIUS = { ...FEET, max: 120 };

/** A blank ability is no save, and `flat` is a bare d20. */
const saveField = () =>
  new fields.SchemaField({
    ability: choiceField(["", ...ABILITIES, "flat"], ""),
    difficulty: numberField(10, { min: 0, max: 100 }),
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
  rounds: numberField(1, { min: 1, max: 1000 }),
  escape: saveField(),
  distance: numberField(5, { ...FEET, max: 100 }),
  dice: formulaField(),
  damageType: damageTypeField(),
  zone: choiceField(ZONE_KINDS, "difficult"),
  ground: new fields.StringField({ required: true }),
  sustained: new fields.BooleanField(),
});

export type ConsequenceData = foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof consequenceSchema>>;

export const lineSchema = (): Group<ReturnType<typeof consequenceSchema>> =>
  new fields.SchemaField(consequenceSchema());

export const consequencesField = (): foundry.data.fields.ArrayField<ReturnType<typeof lineSchema>> =>
  new fields.ArrayField(lineSchema());

/** A line that has become a zone drops the choices that a zone lacks. */
export function usable(line: ConsequenceData): ConsequenceData {
  const { kind, duration, save } = line;
  if (kind !== "zone") return line;
  const ability = save.ability === "flat" ? "" : save.ability;
  return { ...line, duration: duration === "save" ? "removed" : duration, save: { ...save, ability } };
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

export const auraField = (): Group<ReturnType<typeof auraSchema>> => new fields.SchemaField(auraSchema());

export const saveIn = ({ ability, difficulty }: ConsequenceData["save"]): Save | undefined =>
  ability === "" ? undefined : { ability: ability === "flat" ? "" : ability, difficulty };

export function consequenceOf({ onUser, sustained, ...data }: ConsequenceData): Consequence {
  const { on, kind, duration, rounds, distance, zone } = data;
  const charge = kind === "zone" ? undefined : (data.charge ?? undefined);
  const lasts = kind === "condition" || kind === "zone";
  return {
    ...{ on, kind, save: saveIn(data.save), escape: saveIn(data.escape), charge },
    ...{ dice: data.dice || undefined, damageType: data.damageType || undefined },
    ...(lasts ? { status: data.status || undefined, duration, rounds } : { distance }),
    ...(kind === "condition" && onUser && { isOnUser: true }),
    ...(kind === "zone" && { zone, ground: data.ground || undefined, isSustained: sustained }),
  };
}

/** An item from an export or a compendium may have one `status`, for a hit, in place of the list. */
export function withStatusAsConsequence(source: Record<string, unknown>): Record<string, unknown> {
  const { id: status, rounds }: { id?: string; rounds?: number | null } = Object(source.status);
  if (status)
    source.consequences ??= [{ on: "hit", kind: "condition", status, ...(rounds && { duration: "rounds", rounds }) }];
  delete source.status;
  return source;
}
