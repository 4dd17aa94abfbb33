import { type CheckName, defenseOf, RESTS, statusesIn, totalOf } from "../../core/index.js";
import { abilityName, checkName, checkTerms, rollerOf } from "../data/bonuses.js";
import { type CreatureActor, PLAIN_DEFENSE } from "../data/creature-data.js";
import { protectionTexts } from "../data/phrases.js";
import { PROTECTIONS } from "../data/protections-field.js";
import { protectionsOf, speedsOf, traitsOf } from "../data/statistics.js";
import { effectText, statusEffectsOf, statusIcon } from "../data/statuses.js";
import { ABILITIES, OTHER_DEFENSES, SKILLS, STATUSES } from "../data/vocabulary.js";
import { describeTerms, signed } from "../data/working.js";
import { activeRuleSet } from "../fight/settings.js";
import { localize } from "../host/text.js";
import { type FieldGroup, fieldOf } from "./form.js";
import { itemSections } from "./item-rows.js";
import { SPEED_PATHS, speedTiles, TRAIT_PATHS, traitNames } from "./movement-box.js";
import { rankStrip } from "./rank-strip.js";

const detailPaths = (hasDefenses: boolean) => ({
  speeds: [...SPEED_PATHS, "speedBonus", "speedFactor"],
  traits: TRAIT_PATHS,
  combat: [
    "armorClass",
    ...(hasDefenses ? OTHER_DEFENSES.map((each) => `defenses.${each}`) : []),
    "rankModifier",
    "temper",
  ],
  protections: [...PROTECTIONS],
  saves: ABILITIES.map((ability) => `saves.${ability}`),
  skills: SKILLS.map((skill) => `skills.${skill}`),
  mount: ["mount.willing", "mount.trained"],
});

function checkButton(actor: CreatureActor, check: CheckName) {
  const terms = checkTerms(actor, check);
  return { check, label: checkName(check), bonus: signed(totalOf(terms)), working: describeTerms(terms) };
}

/** All that an actor's sheet shows to a user who may read its numbers. */
export function actorContext(sheetId: string, actor: CreatureActor): object {
  const { system } = actor;
  const field = (path: string) => fieldOf(sheetId, system, path);
  const inPaces = activeRuleSet().unit === "paces";
  const hasDefenses = inPaces || OTHER_DEFENSES.some((each) => system._source.defenses[each] !== PLAIN_DEFENSE);
  const groups: FieldGroup[] = Object.entries(detailPaths(hasDefenses)).map(([group, paths]) => ({
    legend: localize(`FLEETFOOT.Group.${group}`),
    fields: paths.map(field),
  }));
  const roller = rollerOf(actor);
  const armorClass = defenseOf(roller);
  const { value, max } = system.hitPoints;
  const effects = statusEffectsOf(actor).sort(
    (one, other) => STATUSES.indexOf(one.status) - STATUSES.indexOf(other.status),
  );
  const chips = new Map(effects.map((effect) => [effectText(effect), effect.status]));
  return {
    size: field("size"),
    sizeNow: system.size !== system._source.size && localize(`FLEETFOOT.Size.${system.size}`),
    hitPoints: { value: field("hitPoints.value"), max: field("hitPoints.max"), temp: field("hitPoints.temp") },
    maxNow: max !== system._source.hitPoints.max && String(max),
    healthPercent: max > 0 ? Math.min(100, Math.round((100 * value) / max)) : 0,
    armorClass,
    defenses: (inPaces ? OTHER_DEFENSES : []).map((defense) => ({
      name: localize(`FLEETFOOT.Defense.${defense}`),
      short: localize(`FLEETFOOT.Sheet.DefenseShort.${defense}`),
      value: defenseOf(roller, defense),
    })),
    protections: protectionTexts(protectionsOf(actor)),
    statuses: [...chips].map(([name, status]) => ({ name, img: statusIcon(status) })),
    strip: rankStrip(actor),
    speeds: speedTiles(speedsOf(actor), statusesIn(effects).has("immobile") ? 0 : 1),
    traits: traitNames(traitsOf(actor)),
    abilities: ABILITIES.map((ability) => ({
      short: localize(`FLEETFOOT.AbilityShort.${ability}`),
      name: abilityName(ability),
      score: field(`abilities.${ability}`),
      scoreNow: system.abilities[ability] !== system._source.abilities[ability] && String(system.abilities[ability]),
      checks: [checkButton(actor, ability), checkButton(actor, `${ability}Save`)],
    })),
    skills: SKILLS.map((skill) => checkButton(actor, skill)),
    sections: itemSections(actor),
    rests: RESTS.map((length) => ({
      length,
      label: localize(`FLEETFOOT.Uses.Rest.${length}`),
      hint: localize(`FLEETFOOT.Uses.RestHint.${length}`),
      icon: length === "short" ? "fa-mug-hot" : "fa-moon",
    })),
    groups,
    unread: system.unread,
  };
}
