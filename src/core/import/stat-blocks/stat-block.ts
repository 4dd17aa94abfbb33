import { ABILITIES, type Ability, type Skill } from "../../creature/abilities.js";
import type { Speeds, Traits } from "../../creature/creature.js";
import type { Size } from "../../creature/size.js";
import type { ActionCost } from "../../movement/commands.js";
import type {
  Force,
  Outcomes,
  StatBlockArea,
  StatBlockCondition,
  StatBlockDamageType,
  StatBlockDefense,
  StatBlockEffect,
} from "./effects.js";

export type ByAbility = { [ability in Ability]?: number };
export type BySkill = { [skill in Skill]?: number };

/** Fifth edition measures in feet or metres, fourth in squares. */
export type Edition = "fourth" | "fifth";

export interface StatBlockEntry {
  name: string;
  /** The whole entry after its name. */
  text: string;
}

/** What is left of an entry when its fields are filled. */
export interface Remainder {
  /** Its sentences that have dice, a difficulty or a distance which no field holds. */
  unread: string[];
  /** Its other sentences that say more than the fields do. */
  prose: string[];
}

export interface Usage {
  /** The least d6 that recharges it. */
  recharge?: number;
  /** A short rest counts as the end of an encounter. */
  uses?: { count: number; per: "encounter" | "day" };
  /** The name of the entry whose recharge or uses it shares, as one of a dragon's breaths does. */
  pool?: string;
  /** How many legendary actions it takes. */
  legendary?: number;
}

/** Where an action reaches, in feet. */
export interface Aim {
  reach?: number;
  /** Of an area that begins at its user, the area's size. */
  range?: number;
  longRange?: number;
  area?: StatBlockArea;
  /** Whether the area begins at its user, or is put at a point within range. */
  origin?: "user" | "point";
  /** Whether the area catches only enemies. */
  sparesAllies?: boolean;
}

/** Damage in place of the first part of the usual. `bloodied` is when the user has half its hit points or fewer. */
export interface OtherDamage {
  when: "twoHanded" | "bloodied" | "ranged";
  formula: string;
}

/** What a hit adds after a straight run of this many feet toward the target. */
export interface Charge {
  distance: number;
  effects: StatBlockEffect[];
}

export interface StatBlockAction extends StatBlockEntry, Remainder, Usage, Aim {
  cost: ActionCost;
  /** All that it does. `damage`, `extraDamage`, `damageTypes` and `forces` sum up `hit`, or `always` if nothing is rolled. */
  effects: Outcomes & { always: StatBlockEffect[] };
  /** A formula such as `2d6+3`, or "" for none. */
  damage: string;
  /** Damage that always comes on top, as in "plus 7 (2d6) fire damage". */
  extraDamage?: string;
  /** The type of each part of its damage, in order, with "" for an untyped part. Empty if no part has one. */
  damageTypes: (StatBlockDamageType | "")[];
  forces?: Force;
}

export interface StatBlockAttack extends StatBlockAction {
  bonus: number;
  /** What a fourth-edition attack is made against, if not armor class. */
  defense?: StatBlockDefense;
  otherDamage?: OtherDamage[];
  charge?: Charge;
}

export interface StatBlockSave extends StatBlockAction {
  ability: Ability;
  difficulty: number;
  /** Whether a successful save still takes half the damage. */
  half: boolean;
}

/** An action with no roll of its own: it moves or heals its user, harms without fail, or makes the creature's attacks. */
export interface StatBlockPower extends StatBlockAction {
  /** The names of the attacks that it makes, once for each time made. */
  attacks: string[];
}

export interface Multiattack extends StatBlockEntry, Remainder {
  /** The names of its attacks, once for each time made. Of several choices, the first. */
  attacks: string[];
}

export interface StatBlockAura extends StatBlockEntry, Remainder {
  /** How far it reaches from the creature's space, in feet. */
  size: number;
  affects: "all" | "enemies";
  /** When its effects come: in the turn of whoever is in it, or of its source. */
  when?: { at: "turnStart" | "turnEnd"; of: "source" | "bearer" };
  difficult?: true;
  effects: StatBlockEffect[];
}

/** Without an amount it halves or doubles the damage. */
export interface DamageModifier {
  type: StatBlockDamageType | "all";
  amount?: number;
}

export interface StatBlockSpell extends Pick<Usage, "uses"> {
  name: string;
  /** Its level and that level's slots, if it is cast with one. */
  slots?: { level: number; count: number };
  difficulty?: number;
  bonus?: number;
}

export const CREATURE_TYPES = [
  "aberration",
  "beast",
  "celestial",
  "construct",
  "dragon",
  "elemental",
  "fey",
  "fiend",
  "giant",
  "humanoid",
  "monstrosity",
  "ooze",
  "plant",
  "undead",
] as const;
export type CreatureType = (typeof CREATURE_TYPES)[number];

export type Statistic = "name" | "size" | "hitPoints" | "armorClass" | "speed" | Ability;

/** A creature as its stat block states it, with distances in feet. What the block lacks is absent, never guessed. */
export interface StatBlock {
  name: string;
  /** The line of the text where it begins, counted from 1. */
  line: number;
  size?: Size;
  type?: CreatureType;
  swarm?: true;
  abilities: ByAbility;
  /** Whole bonuses, with the ability's modifier in them. */
  saves: ByAbility;
  skills: BySkill;
  hitPoints?: number;
  armorClass?: number;
  defenses?: { [defense in StatBlockDefense]?: number };
  /** These three hold without a condition. One such as "from nonmagical attacks" stays in `unread`. */
  immunities: StatBlockDamageType[];
  resistances: DamageModifier[];
  vulnerabilities: DamageModifier[];
  conditionImmunities: StatBlockCondition[];
  speeds: Speeds;
  traits: Traits;
  attacks: StatBlockAttack[];
  saveActions: StatBlockSave[];
  powers: StatBlockPower[];
  multiattack?: Multiattack;
  auras: StatBlockAura[];
  spells: StatBlockSpell[];
  /** How many it has in a round. */
  legendaryActions?: number;
  /** The lines and paragraphs that were not understood. */
  unread: string[];
  missing: Statistic[];
}

/** The ability that a word such as "Dex" or "dexterity" names. */
export const abilityNamed = (word: string): Ability | undefined =>
  ABILITIES.find((ability) => [ability, ability.slice(0, 3)].includes(word.toLowerCase()));
