import { armorClassOf, type CheckName, totalOf } from "../../core/index.js";
import { abilityName, checkName, checkTerms, rollerOf } from "../data/bonuses.js";
import type { CreatureActor } from "../data/creature-data.js";
import { speedsOf, traitsOf } from "../data/statistics.js";
import { hasStatus, statusIcon, statusName } from "../data/statuses.js";
import { ABILITIES, SKILLS, STATUSES } from "../data/vocabulary.js";
import { describeTerms, signed } from "../data/working.js";
import { localize } from "../host/text.js";
import { type FieldGroup, fieldOf } from "./form.js";
import { itemSections } from "./item-rows.js";
import { SPEED_PATHS, speedTiles, TRAIT_PATHS, traitNames } from "./movement-box.js";
import { rankStrip } from "./rank-strip.js";

const DETAIL_PATHS = {
  speeds: [...SPEED_PATHS, "speedBonus", "speedFactor"],
  traits: TRAIT_PATHS,
  combat: ["armorClass", "rankModifier"],
  saves: ABILITIES.map((ability) => `saves.${ability}`),
  skills: SKILLS.map((skill) => `skills.${skill}`),
  mount: ["mount.willing", "mount.trained"],
};

function checkButton(actor: CreatureActor, check: CheckName) {
  const terms = checkTerms(actor, check);
  return { check, label: checkName(check), bonus: signed(totalOf(terms)), working: describeTerms(terms) };
}

/** All that an actor's sheet shows to a user who may read its numbers. */
export function actorContext(sheetId: string, actor: CreatureActor): object {
  const { system } = actor;
  const field = (path: string) => fieldOf(sheetId, system, path);
  const groups: FieldGroup[] = Object.entries(DETAIL_PATHS).map(([group, paths]) => ({
    legend: localize(`FLEETFOOT.Group.${group}`),
    fields: paths.map(field),
  }));
  const { value, max } = system.hitPoints;
  return {
    size: field("size"),
    sizeNow: system.size !== system._source.size && localize(`FLEETFOOT.Size.${system.size}`),
    hitPoints: { value: field("hitPoints.value"), max: field("hitPoints.max") },
    maxNow: max !== system._source.hitPoints.max && String(max),
    healthPercent: max > 0 ? Math.min(100, Math.round((100 * value) / max)) : 0,
    armorClass: armorClassOf(rollerOf(actor)),
    statuses: STATUSES.filter((status) => hasStatus(actor, status)).map((status) => ({
      name: statusName(status),
      img: statusIcon(status),
    })),
    strip: rankStrip(actor),
    speeds: speedTiles(speedsOf(actor), hasStatus(actor, "immobile") ? 0 : 1),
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
    groups,
    unread: system.unread,
  };
}
