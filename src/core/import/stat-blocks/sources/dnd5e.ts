import { ABILITIES } from "../../../creature/abilities.js";
import { SPEEDS } from "../../../creature/creature.js";
import type { Size } from "../../../creature/size.js";
import { InputError } from "../../../input-error.js";
import type { Entry, Outline } from "../outline.js";
import type { Section } from "../sections.js";
import { activitiesOf } from "./dnd5e-activities.js";
import { armorClassOf, bonusAt, difficultyOf, modifierOf, proficiencyOf, spellAbilityOf } from "./dnd5e-actor.js";
import { descriptionOf, ruleOf } from "./dnd5e-text.js";
import { asText, entryFrom, fieldsFrom, listAt, numberAt, signed, textAt, valueAt } from "./records.js";

const SIZES = new Map<string, Size>([
  ["tiny", "tiny"],
  ["sm", "small"],
  ["med", "medium"],
  ["lg", "large"],
  ["huge", "huge"],
  ["grg", "gargantuan"],
]);
const SKILLS = { ath: ["Athletics", "str"], acr: ["Acrobatics", "dex"] };
const PHYSICAL = ["bludgeoning", "piercing", "slashing"];
const SECTIONS = new Map<string, Section>([
  ["action", "action"],
  ["bonus", "bonus"],
  ["reaction", "reaction"],
  ["legendary", "legendary"],
  ["mythic", "legendary"],
]);

export const isJson = (text: string): boolean => /^\s{0,200}(?:\[\s{0,200})?\{\s{0,200}"/.test(text);

function speedOf(actor: unknown): string {
  const movement = valueAt(actor, "system.attributes.movement");
  const unit = textAt(movement, "units") === "m" ? "m" : "ft.";
  const notes = (speed: string) => (speed === "fly" && valueAt(movement, "hover") ? " (hover)" : "");
  const speeds = SPEEDS.flatMap((speed) => {
    const distance = textAt(movement, speed);
    return speed === "walk" || (distance && distance !== "0") ? `${speed} ${distance || 0} ${unit}${notes(speed)}` : [];
  });
  return movement ? speeds.join(", ") : "";
}

/** Only those that differ from the ability's modifier, as a stat block has them. */
function bonusText(
  actor: unknown,
  name: string,
  ability: string,
  rank: number | undefined,
  bonusPath: string,
): string[] {
  const extra = Math.floor((rank ?? 0) * proficiencyOf(actor)) + bonusAt(actor, bonusPath, actor);
  return extra === 0 ? [] : [`${name} ${signed(modifierOf(actor, ability) + extra)}`];
}

function traitText(actor: unknown, key: string): string {
  const trait = valueAt(actor, `system.traits.${key}`);
  const values = listAt(trait, "value").map(asText);
  const limited = listAt(trait, "bypasses").length > 0 ? values.filter((value) => PHYSICAL.includes(value)) : [];
  const free = values.filter((value) => !limited.includes(value)).join(", ");
  return [free, limited.length > 0 && `${limited.join(", ")} from nonmagical attacks`, textAt(trait, "custom")]
    .filter(Boolean)
    .join("; ");
}

function usageOf(holder: unknown): string {
  const [recovery] = listAt(holder, "uses.recovery");
  const period = textAt(recovery, "period") || textAt(holder, "uses.per");
  const recharge = period === "recharge" ? (numberAt(recovery, "formula") ?? 6) : numberAt(holder, "recharge.value");
  const count = numberAt(holder, "uses.max");
  if (recharge) return `Recharge ${recharge}${recharge < 6 ? "-6" : ""}`;
  return count && period ? `${count}/${period === "sr" ? "Short Rest" : "Day"}` : "";
}

function entryOf(item: unknown, actor: unknown, names: Map<string, string>): Entry {
  const activities = activitiesOf(item, actor);
  const main = activities.find(({ activation, attack }) => SECTIONS.has(activation) || (attack && !activation));
  const name = textAt(item, "name");
  const description = descriptionOf(textAt(item, "system.description.value"), { actor, names, activities });
  const notes = [
    usageOf(valueAt(item, "system")) || usageOf(main?.data),
    main?.activation === "legendary" && main.activationCost > 1 ? `Costs ${main.activationCost} Actions` : "",
  ].filter((note) => note && !name.toLowerCase().includes(note.toLowerCase()));
  const title = notes.length > 0 ? `${name} (${notes.join("; ")})` : name;
  const section = /^multiattack/i.test(name)
    ? "action"
    : main
      ? (SECTIONS.get(main.activation) ?? "action")
      : "passive";
  // A legendary "Tail Attack" only names an attack, though its item may roll it too.
  const isOwnRule =
    main && !/^[^.:]{1,60} (?:makes (?:an?|one|two) [^.]{1,40} attacks?\b|uses its [^.,]{1,40}\.$)/i.test(description);
  return entryFrom(title, isOwnRule ? ruleOf(description, activities) : description, section);
}

function entriesOf(actor: unknown): Entry[] {
  const items = listAt(actor, "items");
  const ofType = (...types: string[]) => items.filter((item) => types.includes(textAt(item, "type")));
  const namesOf = (list: unknown[]) => list.map((item) => textAt(item, "name")).join(", ");
  const names = new Map(items.map((item) => [textAt(item, "_id"), textAt(item, "name")]));
  const ability = spellAbilityOf(actor);
  const casting = `Spell save DC ${difficultyOf(actor, ability)}, ${signed(difficultyOf(actor, ability) - 8)} to hit.`;
  const legendary = numberAt(actor, "system.resources.legact.max");
  const gear = items.filter((item) => !["feat", "weapon", "spell"].includes(textAt(item, "type")));
  const effects = listAt(actor, "effects").filter((effect) => !valueAt(effect, "disabled"));
  return [
    ...(legendary ? [entryFrom("", `It can take ${legendary} legendary actions.`, "legendary")] : []),
    ...ofType("feat", "weapon").map((item) => entryOf(item, actor, names)),
    ...(ofType("spell").length > 0
      ? [entryFrom("Spellcasting", `${casting} Spells: ${namesOf(ofType("spell"))}`, "passive")]
      : []),
    ...(gear.length > 0 ? [entryFrom("Gear", namesOf(gear), "passive")] : []),
    ...(effects.length > 0 ? [entryFrom("Active Effects", namesOf(effects), "passive")] : []),
  ];
}

function outlineOf(actor: unknown): Outline {
  const abilities = ABILITIES.map((ability) => ability.slice(0, 3));
  const size = SIZES.get(textAt(actor, "system.traits.size"));
  const type = valueAt(actor, "system.details.type");
  const kind = `${textAt(type, "swarm") && "swarm of "}${asText(type) || textAt(type, "custom") || textAt(type, "value")}`;
  const saves = abilities.flatMap((key) =>
    bonusText(
      actor,
      key,
      key,
      numberAt(actor, `system.abilities.${key}.proficient`),
      `system.abilities.${key}.bonuses.save`,
    ),
  );
  const skills = Object.entries(SKILLS).flatMap(([key, [name, ability]]) =>
    bonusText(
      actor,
      name,
      ability,
      numberAt(actor, `system.skills.${key}.value`),
      `system.skills.${key}.bonuses.check`,
    ),
  );
  const senses = ["darkvision", "blindsight", "tremorsense", "truesight"].flatMap((sense) => {
    const range =
      numberAt(actor, `system.attributes.senses.ranges.${sense}`) ??
      numberAt(actor, `system.attributes.senses.${sense}`);
    return range ? `${sense} ${range} ${textAt(actor, "system.attributes.senses.units") || "ft"}` : [];
  });
  return {
    name: textAt(actor, "name"),
    line: 1,
    size,
    captions: [[size, kind, textAt(actor, "system.details.alignment")].filter(Boolean).join(", ")],
    edition: "fifth",
    abilityLines: [
      abilities.map((key) => `${key} ${numberAt(actor, `system.abilities.${key}.value`) ?? "-"}`).join(" "),
    ],
    fields: fieldsFrom({
      "Armor Class":
        asText(armorClassOf(actor)) || textAt(actor, "system.attributes.ac.formula").replace(/^(?=.)/, "= "),
      "Hit Points": textAt(actor, "system.attributes.hp.max"),
      Speed: speedOf(actor),
      "Saving Throws": saves.join(", "),
      Skills: skills.join(", "),
      "Damage Vulnerabilities": traitText(actor, "dv"),
      "Damage Resistances": traitText(actor, "dr"),
      "Damage Immunities": traitText(actor, "di"),
      "Condition Immunities": traitText(actor, "ci"),
      Senses: senses.join(", "),
      Languages: traitText(actor, "languages"),
      Challenge: textAt(actor, "system.details.cr"),
    }),
    entries: entriesOf(actor),
  };
}

/** The JSON that Foundry's Export Data saves for a dnd5e NPC, or a list of such. */
export function readDnd5eActors(text: string): Outline[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.trim());
  } catch (error) {
    throw new InputError(`This begins as JSON, but is cut short or damaged (${(error as Error).message}).`);
  }
  return [parsed].flat().map((actor) => {
    if (textAt(actor, "type") === "npc" && valueAt(actor, "system.abilities.str")) return outlineOf(actor);
    const name = textAt(actor, "name").slice(0, 100);
    throw new InputError(
      `${name ? `"${name}"` : "This JSON"} is not a dnd5e NPC. Right-click an NPC in a dnd5e world's Actors tab, and choose Export Data.`,
    );
  });
}
