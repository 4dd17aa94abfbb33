import { CONFIG } from "../../client/config.js";
import { game } from "../../client/game.js";
import { DEFAULT_TOKEN, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../../common/constants.js";
import { DataModel } from "../../data/data-model.js";
import * as fields from "../../data/fields.js";
import { byVersion, oneOf, requiredNumber, type Schema } from "./canvas-document.js";
import { lightData } from "./wall.js";

const bar = (initial: () => string | null): fields.DataField =>
  new fields.SchemaField({ attribute: new fields.StringField({ required: true, nullable: true, initial }) });

/** What a placed token and an actor's prototype share [api TokenData, PrototypeTokenData]. */
export function appearanceFields(): Schema {
  return {
    displayName: oneOf(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    width: requiredNumber(1, { positive: true }),
    height: requiredNumber(1, { positive: true }),
    ...byVersion({}, { depth: requiredNumber(1, { min: 0 }) }),
    texture: new fields.SchemaField({
      src: new fields.FilePathField({ categories: ["IMAGE", "VIDEO"], initial: DEFAULT_TOKEN }),
      scaleX: requiredNumber(1),
      scaleY: requiredNumber(1),
      tint: new fields.ColorField({ nullable: false, initial: "#ffffff" }),
    }),
    lockRotation: new fields.BooleanField(),
    rotation: new fields.AngleField(),
    alpha: new fields.AlphaField(),
    disposition: oneOf(TOKEN_DISPOSITIONS, TOKEN_DISPOSITIONS.HOSTILE),
    displayBars: oneOf(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    bar1: bar(() => game.system.primaryTokenAttribute ?? null),
    bar2: bar(() => null),
    light: lightData(),
    ring: new fields.SchemaField({ enabled: new fields.BooleanField() }),
    sight: new fields.SchemaField({
      enabled: new fields.BooleanField(),
      range: new fields.NumberField({ required: true, nullable: true, min: 0, initial: 0 }),
    }),
    movementAction: new fields.StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: null,
      choices: () => Object.keys(CONFIG.Token.movement.actions),
    }),
  };
}

export class PrototypeToken extends DataModel {
  static override defineSchema(): Schema {
    return {
      name: new fields.StringField({ required: true, blank: true }),
      actorLink: new fields.BooleanField(),
      ...appearanceFields(),
      appendNumber: new fields.BooleanField(),
      prependAdjective: new fields.BooleanField(),
      randomImg: new fields.BooleanField(),
      flags: new fields.DocumentFlagsField(),
    };
  }

  get actor(): unknown {
    return this.parent;
  }
}
