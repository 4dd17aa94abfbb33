import { CONFIG } from "../client/config.js";
import { game } from "../client/game.js";
import { generation } from "../client/session.js";
import { ACTIVE_EFFECT_MODES, BASE_DOCUMENT_TYPE } from "../common/constants.js";
import { getProperty, setProperty, type Source } from "../common/utils.js";
import { DataModel, TypeDataModel, type ModelContext } from "../data/data-model.js";
import * as fields from "../data/fields.js";
import { Document } from "./document.js";
import { expireEffects } from "./effect-expiry.js";
import { identityFields, typeFields } from "./schema.js";

/** Version 13 has `mode`; 14 has `type` and `phase`. [issues 13740, 14136] */
export interface EffectChange {
  key: string;
  value: unknown;
  priority?: number | null;
  mode?: number;
  type?: string;
  phase?: string;
}

/** [api ACTIVE_EFFECT_CHANGE_TYPES] */
export const DEFAULT_PRIORITIES: Record<string, number> = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

const TYPE_OF_MODE = Object.keys(ACTIVE_EFFECT_MODES).map((name) => name.toLowerCase());
const typeOf = ({ type, mode }: EffectChange) => type ?? TYPE_OF_MODE[mode ?? ACTIVE_EFFECT_MODES.ADD];

export const priorityOf = (change: EffectChange): number => change.priority ?? DEFAULT_PRIORITIES[typeOf(change)];

const text = (initial?: string) => new fields.StringField({ required: true, initial });
const count = () => new fields.NumberField({ required: true, integer: true, min: 0 });
const id = () => new fields.StringField({ required: true, nullable: true, initial: null });
const changeList = (extra: fields.DataSchema) =>
  new fields.ArrayField(new fields.SchemaField({ key: text(), priority: new fields.NumberField(), ...extra }));

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): fields.DataSchema {
    return { changes: changeList({ type: text("add"), value: new fields.AnyField(), phase: text("initial") }) };
  }
}

const fieldsOf13 = () => ({
  changes: changeList({
    value: text(),
    mode: new fields.NumberField({ integer: true, initial: ACTIVE_EFFECT_MODES.ADD }),
  }),
  duration: new fields.SchemaField({
    seconds: count(),
    rounds: count(),
    turns: count(),
    startRound: count(),
    startTurn: count(),
  }),
});

const fieldsOf14 = () => ({
  duration: new fields.SchemaField({
    value: count(),
    units: text("seconds"),
    expiry: new fields.StringField({ nullable: true }),
    expired: new fields.BooleanField(),
  }),
  start: new fields.SchemaField({ combat: id(), combatant: id(), round: count(), turn: count() }),
  showIcon: new fields.NumberField({ initial: 1 }),
});

function migrateTo14(source: Source): void {
  if (Array.isArray(source.changes)) {
    const changes = source.changes.map(({ mode, ...change }) => ({ ...change, type: typeOf({ mode, ...change }) }));
    setProperty(source, "system.changes", changes);
    delete source.changes;
  }
  const units = ["seconds", "rounds", "turns"].find((name) => getProperty(source.duration, name));
  if (units) source.duration = { units, value: getProperty(source.duration, units) };
}

function fieldAt(model: Document, key: string): fields.DataField | undefined {
  const inSystem = key.startsWith("system.") && model.system instanceof DataModel && model.system.schema;
  return inSystem ? inSystem.getField(key.slice("system.".length)) : model.schema.getField(key);
}

function castLike(current: unknown, value: unknown): unknown {
  if (typeof current === "string") return String(value);
  if (typeof current === "boolean") return String(value) === "true";
  return Number.isNumeric(value) ? Number(value) : value;
}

/** Writes one change to the prepared data of `model`, and returns the new value. */
export function applyChange(model: Document, given: EffectChange): unknown {
  const change = { ...given, type: typeOf(given) };
  const [current, field] = [getProperty(model, change.key), fieldAt(model, change.key)];
  // A change goes through its field, where there is one [api ActiveEffect.applyField].
  const value = field
    ? field.applyChange(current, model, change)
    : fields.combine(current, change.type, castLike(current, change.value));
  setProperty(model, change.key, value);
  return value;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  static registry = generation === 14 ? { refresh: expireEffects } : undefined;

  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Source;
  declare changes: EffectChange[];

  static override defineSchema(): fields.DataSchema {
    return {
      ...identityFields(),
      ...typeFields(this, BASE_DOCUMENT_TYPE),
      name: new fields.StringField({ required: true, blank: false }),
      img: new fields.FilePathField(),
      description: new fields.HTMLField(),
      disabled: new fields.BooleanField(),
      origin: new fields.StringField({ nullable: true, blank: false, initial: null }),
      tint: new fields.ColorField({ initial: "#ffffff" }),
      transfer: new fields.BooleanField({ initial: true }),
      statuses: new fields.SetField(new fields.StringField({ required: true, blank: false })),
      sort: new fields.IntegerSortField(),
      ...(generation === 13 ? fieldsOf13() : fieldsOf14()),
    };
  }

  static override migrateData(source: Source): Source {
    if (generation === 14) migrateTo14(source);
    return super.migrateData(source);
  }

  /** On 14 a new effect starts in the turn of whoever is acting. [crucible PR 705] */
  override async _preCreate(...args: Parameters<Document["_preCreate"]>): ReturnType<Document["_preCreate"]> {
    const combat = game.combats.viewed;
    if (generation === 14 && combat?.started && !getProperty(args[0], "start.combatant")) {
      const { id, combatant, round, turn } = combat;
      this.updateSource({ start: { combat: id, combatant: combatant?.id ?? null, round, turn } });
    }
    return super._preCreate(...args);
  }

  static async fromStatusEffect(statusId: string, context?: ModelContext): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    const { id, hud, name, statuses = [], ...data } = status;
    const source = { ...data, name: game.i18n.localize(name), statuses: [...new Set([id, ...statuses])] };
    if (source.statuses.length > 1 && !status._id)
      throw new Error("A status with implicit statuses must have a static _id.");
    return new this.implementation(source, context) as ActiveEffect;
  }

  override prepareBaseData(): void {
    if (generation === 14) this.changes = (getProperty(this.system, "changes") ?? []) as EffectChange[];
  }

  /** On 14, so is one that has expired [foundryvtt issue 13743]. */
  get isSuppressed(): boolean {
    return !!(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    return this.statuses.size > 0 || ["seconds", "rounds", "turns", "value"].some((key) => this.duration[key]);
  }
}
