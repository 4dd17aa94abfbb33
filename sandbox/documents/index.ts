import { CONFIG, CONST, documentConfig, getDocumentClass } from "../client/config.js";
import { game } from "../client/game.js";
import { Hooks } from "../client/hooks.js";
import { Localization } from "../client/localization.js";
import { generation, isOn } from "../client/session.js";
import { Collection } from "../common/collection.js";
import { Color } from "../common/color.js";
import * as utils from "../common/utils.js";
import { DataModel, TypeDataModel } from "../data/data-model.js";
import * as fields from "../data/fields.js";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.js";
import * as validation from "../data/validation.js";
import { Die } from "../dice/formula.js";
import { Roll } from "../dice/roll.js";
import type { SandboxPart } from "../part.js";
import { ActiveEffect, ActiveEffectTypeDataModel, DEFAULT_PRIORITIES } from "./active-effect.js";
import { Actor } from "./actor.js";
import { Adventure } from "./adventure.js";
import { ChatMessage, MODES } from "./chat-message.js";
import { Combat } from "./combat.js";
import { Combatant } from "./combatant.js";
import { Document } from "./document.js";
import { Folder } from "./folder.js";
import { Item } from "./item.js";
import { JournalEntry, JournalEntryPage } from "./journal.js";
import { Macro } from "./macro.js";
import { registerDocument } from "./registry.js";
import { Setting } from "./setting.js";
import { User } from "./user.js";
import { fromUuid, fromUuidSync } from "./uuid.js";

const documents = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Setting,
  User,
};
const lookUps = { fromUuid, fromUuidSync, getDocumentClass };

const only14 = <T extends object>(members: T) => (generation === 14 ? members : {});

function configure(): void {
  for (const documentClass of Object.values(documents)) registerDocument(documentClass);
  Object.assign(CONFIG, { time: { roundTime: 0, turnTime: 0 } });
  Object.assign(documentConfig("Actor"), { trackableAttributes: {} });
  Object.assign(documentConfig("Combat"), { initiative: { formula: null, decimals: 2 } });
  CONFIG.Dice.rolls.push(Roll);
  const modes = Object.fromEntries(MODES.names.map((name) => [name, { label: name }]));
  if (generation === 13) CONFIG.Dice.rollModes = modes;
  else {
    Object.assign(documentConfig("ChatMessage"), { modes });
    Object.assign(CONST, { ACTIVE_EFFECT_CHANGE_TYPES: DEFAULT_PRIORITIES });
    documentConfig("ActiveEffect").dataModels.base = ActiveEffectTypeDataModel;
  }
  fields.effectRules.isValidated = !isOn("effectsSkipValidation");
  if (isOn("breakRolls")) Roll.prototype._evaluateTotal = () => 0;

  game.settings.register("core", MODES.setting, { scope: "client", type: String, default: MODES.names[0] });
  game.settings.register("core", "adventureImports", { scope: "world", default: {} });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
}

export const documentsPart: SandboxPart = {
  namespace: {
    CONST,
    abstract: { DataModel, TypeDataModel, Document },
    data: {
      fields: { ...fields },
      validation: { ...validation },
      ...only14({ operators: { ForcedDeletion, ForcedReplacement }, ActiveEffectTypeDataModel }),
    },
    dice: { Roll, terms: { Die } },
    documents: { ...documents },
    helpers: { Hooks, Localization },
    utils: { ...utils, ...lookUps, Collection, Color },
  },
  globals: {
    ...documents,
    ...lookUps,
    ...only14({ _del: new ForcedDeletion(), _replace: ForcedReplacement.create }),
    game,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Collection,
    Color,
  },
  configure,
};
