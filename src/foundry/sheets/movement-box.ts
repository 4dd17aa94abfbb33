import { groundsIn, MEASURED_TRAITS } from "../data/movement-fields.js";
import { type Knack, KNACKS, type Speed, SPEEDS } from "../data/vocabulary.js";
import { joinList } from "../data/working.js";
import { localize } from "../host/text.js";
import { sheetDistance } from "./form.js";

const SPEED_ICONS: Record<Speed, string> = {
  walk: "fa-person-walking",
  swim: "fa-person-swimming",
  climb: "fa-mountain",
  fly: "fa-dove",
  glide: "fa-feather",
  burrow: "fa-worm",
};

export interface SpeedTile {
  speed: Speed;
  label: string;
  icon: string;
  feet: number;
  distance: string;
}

export const speedTiles = (speeds: Partial<Record<Speed, number>>, factor = 1): SpeedTile[] =>
  SPEEDS.flatMap((speed) => {
    const feet = speeds[speed];
    const label = localize(`FLEETFOOT.Field.speeds.${speed}`);
    return feet === undefined
      ? []
      : { speed, label, icon: SPEED_ICONS[speed], feet, distance: sheetDistance(feet * factor) };
  });

export function traitNames(
  traits: Record<Knack, boolean> &
    Partial<Record<(typeof MEASURED_TRAITS)[number], number | null>> & { homeGround: string | string[] },
): string[] {
  const name = (trait: string) => localize(`FLEETFOOT.Field.traits.${trait}`);
  const measured = MEASURED_TRAITS.flatMap((trait) => {
    const feet = traits[trait];
    return typeof feet === "number" ? `${name(trait)} ${sheetDistance(feet)}` : [];
  });
  const list = joinList(groundsIn(String(traits.homeGround)));
  const home = list ? [localize("FLEETFOOT.Sheet.AtHome", { list })] : [];
  return [...KNACKS.filter((knack) => traits[knack]).map(name), ...measured, ...home];
}

export const SPEED_PATHS = SPEEDS.map((speed) => `speeds.${speed}`);
export const TRAIT_PATHS = [...MEASURED_TRAITS, "homeGround", ...KNACKS].map((trait) => `traits.${trait}`);
