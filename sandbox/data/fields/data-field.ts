import { deepClone, type Source } from "../../common/utils.js";
import type { DataModel } from "../data-model.js";
import { DataModelValidationFailure } from "../validation.js";

export type Choices = readonly unknown[] | Source | (() => readonly unknown[] | Source);

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  validate?(value: never, context: FieldContext): unknown;
  validationError?: string;
  choices?: Choices;
  label?: string;
  hint?: string;
  [option: string]: unknown;
}

export interface FieldContext {
  /** The data of the model that holds the field. */
  source?: Source;
}

export type Verdict = DataModelValidationFailure | boolean | undefined;

/** How fields become form controls. The applications fill this in. */
export const fieldRenderers = {} as {
  toInput(field: DataField, config: Source): HTMLElement | HTMLCollection;
  toFormGroup(field: DataField, groupConfig: Source, inputConfig: Source): HTMLElement;
};

/** Set by a switch, which the data layer cannot read: it also loads in Node. */
export const effectRules = { isValidated: true };

/** Input is cleaned, then validated, then initialized. [api DataField] */
export class DataField {
  declare ["constructor"]: typeof DataField;
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare choices: Choices | undefined;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  name: string | undefined;
  parent: DataField | undefined;

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, label: "", hint: "", validationError: "is not a valid value" };
  }

  constructor(readonly options: FieldOptions = {}) {
    const { validate, ...properties } = options;
    Object.assign(this, this.constructor._defaults, properties);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Foundry refuses a field that is used in two places. */
  protected _adopt<T extends DataField>(field: T, name: string): T {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to some other parent.`);
    return Object.assign(field, { name, parent: this });
  }

  /** The field below this one at `key`. */
  _child(_key: string): DataField | undefined {
    return undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const keys = typeof path === "string" ? path.split(".") : path;
    return keys.reduce<DataField | undefined>((field, key) => field?._child(key), this);
  }

  getInitialValue(source?: Source): unknown {
    if (this.initial !== undefined) {
      return typeof this.initial === "function" ? this.initial(source) : deepClone(this.initial);
    }
    return this.required ? this._emptyValue() : undefined;
  }

  /** What a required field with no `initial` starts as. */
  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  migrateSource(_value: unknown, _source: Source): void {}

  clean(value: unknown, context: FieldContext = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value !== undefined && value !== null) return this._cleanType(this._cast(value), context);
    const initial = this.getInitialValue(context.source);
    return initial === undefined || initial === null ? initial : this._cleanType(this._cast(initial), context);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  validate(value: unknown, context: FieldContext = {}): DataModelValidationFailure | undefined {
    try {
      const verdict =
        this._validateSpecial(value) ??
        this._validateType(value, context) ??
        this.options.validate?.call(this, value as never, context);
      if (verdict === false) return new DataModelValidationFailure(this.validationError);
      return verdict instanceof DataModelValidationFailure ? verdict : undefined;
    } catch (error) {
      return new DataModelValidationFailure((error as Error).message);
    }
  }

  protected _validateSpecial(value: unknown): Verdict {
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined && this.required) throw new Error("may not be undefined");
    return value === null || value === undefined ? true : undefined;
  }

  protected _validateType(value: unknown, _context: FieldContext): Verdict {
    if (!this.choices) return undefined;
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value))) return undefined;
    throw new Error(`${value} is not a valid choice`);
  }

  /** The value that the model exposes. A function becomes a getter. */
  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  /** What an Active Effect makes of `value`. A result that the field refuses changes nothing. */
  applyChange(value: unknown, model: DataModel, change: { type: string; value: unknown; key: string }): unknown {
    const delta = this._castChangeDelta(change.value);
    const changed = change.type === "add" ? this._applyChangeAdd(value, delta) : combine(value, change.type, delta);
    if (!effectRules.isValidated) return changed;
    const cleaned = this.clean(changed);
    const failure = this.validate(cleaned);
    if (failure) console.warn(`An Active Effect could not change ${change.key}: ${failure}`);
    return failure ? value : this.initialize(cleaned, model);
  }

  /** A subclass may add in its own way: the API's DataField#_applyChangeAdd, which dnd5e's FormulaField overrides. */
  _applyChangeAdd(value: unknown, delta: unknown): unknown {
    return combine(value, "add", delta);
  }

  _castChangeDelta(delta: unknown): unknown {
    return this._cast(delta);
  }

  toInput(config: Source = {}): HTMLElement | HTMLCollection {
    return fieldRenderers.toInput(this, config);
  }

  toFormGroup(groupConfig: Source = {}, inputConfig: Source = {}): HTMLElement {
    return fieldRenderers.toFormGroup(this, groupConfig, inputConfig);
  }
}

/** One change of an Active Effect, with `delta` already of the value's type. */
export function combine(value: unknown, type: string, delta: unknown): unknown {
  if (type === "override") return delta;
  if (type === "custom") return value;
  if (Array.isArray(value) || value instanceof Set) return type === "add" ? [...value, ...[delta].flat()] : value;
  if (typeof delta === "string") return type === "add" ? `${value ?? ""}${delta}` : value;
  if (typeof delta === "boolean") return type === "add" || type === "upgrade" ? value || delta : value && delta;
  const [a, b] = [Number(value), Number(delta)];
  return { add: a + b, subtract: a - b, multiply: a * b, upgrade: b > a ? b : a, downgrade: b < a ? b : a }[type];
}

export class AnyField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }
}
