import type { StatBlock } from "../../core/index.js";
import { abilityName } from "../data/bonuses.js";
import { ABILITIES, KNACKS, SPEEDS } from "../data/vocabulary.js";
import { localize } from "../host/text.js";
import { distanceText } from "../movement/text.js";
import { cautionsOf, damageOf, nameOf } from "./npc-data.js";

export interface Preview {
  name: string;
  facts: string[];
  movement: string[];
  abilities: { label: string; score?: number }[];
  actions: { name: string; detail: string }[];
  cautions: string[];
  unread: string[];
}

const stated = (value: number | undefined, describe: (value: number) => string) =>
  value === undefined ? [] : [describe(value)];

function movementOf({ speeds, traits }: StatBlock): string[] {
  const withDistance = (key: string) => (feet: number) => `${localize(key)} ${distanceText(feet)}`;
  return [
    ...SPEEDS.flatMap((speed) => stated(speeds[speed], withDistance(`FLEETFOOT.Field.speeds.${speed}`))),
    ...KNACKS.filter((knack) => traits[knack]).map((knack) => localize(`FLEETFOOT.Field.traits.${knack}`)),
    ...stated(traits.flightCeiling, withDistance("FLEETFOOT.Field.traits.flightCeiling")),
  ];
}

function actionsOf({ attacks, multiattack, saveActions }: StatBlock): Preview["actions"] {
  const row = (name: string, details: string[]) => ({ name, detail: details.filter(Boolean).join(", ") });
  const rangeOf = ({ range }: { range?: number }) =>
    stated(range, (feet) => localize("FLEETFOOT.StatBlocks.Range", { distance: distanceText(feet) }));
  return [
    ...(multiattack ? [row(multiattack.name, multiattack.attacks)] : []),
    ...attacks.map((attack) =>
      row(attack.name, [
        localize("FLEETFOOT.StatBlocks.ToHit", { bonus: attack.bonus < 0 ? attack.bonus : `+${attack.bonus}` }),
        ...stated(attack.reach, (feet) => localize("FLEETFOOT.StatBlocks.Reach", { distance: distanceText(feet) })),
        ...rangeOf(attack),
        damageOf(attack),
      ]),
    ),
    ...saveActions.map((action) =>
      row(action.name, [
        localize("FLEETFOOT.StatBlocks.Save", { ability: abilityName(action.ability), difficulty: action.difficulty }),
        ...rangeOf(action),
        damageOf(action),
      ]),
    ),
  ];
}

/** What was understood of a stat block, as plain text for the importer's list. */
export const previewOf = (block: StatBlock): Preview => ({
  name: nameOf(block),
  facts: [
    ...(block.size ? [localize(`FLEETFOOT.Size.${block.size}`)] : []),
    ...stated(block.hitPoints, (value) => localize("FLEETFOOT.StatBlocks.HitPoints", { value })),
    ...stated(block.armorClass, (value) => localize("FLEETFOOT.StatBlocks.ArmorClass", { value })),
  ],
  movement: movementOf(block),
  abilities: ABILITIES.map((ability) => ({
    label: localize(`FLEETFOOT.AbilityShort.${ability}`),
    score: block.abilities[ability],
  })),
  actions: actionsOf(block),
  cautions: cautionsOf(block),
  unread: block.unread,
});
