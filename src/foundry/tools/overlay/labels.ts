import { localize } from "../../host/text.js";
import type { Terrain } from "../../terrain/behavior.js";
import { type Kind, kindName, kindsOf } from "../../terrain/kinds.js";
import type { Marking } from "../../terrain/markings.js";

const ARROWS = "↑↗→↘↓↙←↖";

export const lengthText = (length: number, scene: Scene.Implementation): string =>
  localize("FLEETFOOT.Terrain.Label.Length", { length: String(length).replace("-", "−"), units: scene.grid.units });

function describeHarm({
  harm,
  harmType,
  harmWhen,
  spares,
  condition,
  conditionSave,
  conditionDifficulty,
}: Terrain): string {
  const say = (key: string, data: Record<string, string | number>) => localize(`FLEETFOOT.Terrain.Label.${key}`, data);
  const damage = harmType ? say("Damage", { dice: harm, type: localize(`FLEETFOOT.DamageType.${harmType}`) }) : harm;
  const lines = [
    harm && say(`Harm.${harmWhen}`, { damage }),
    condition && localize(`FLEETFOOT.Status.${condition}`),
    condition &&
      conditionSave &&
      say("Save", { ability: localize(`FLEETFOOT.Ability.${conditionSave}`), difficulty: conditionDifficulty }),
    spares && say(`Spares.${spares}`, {}),
  ];
  return lines.filter(Boolean).join("\n");
}

function describeKind(kind: Kind, terrain: Terrain, scene: Scene.Implementation): string {
  const length = (value: number | null) => lengthText(value ?? 0, scene);
  const arrow = ARROWS[Math.round(terrain.direction / 45) % ARROWS.length];
  const name = kindName(kind);
  const withDifficulty = (difficulty: number | null) =>
    difficulty === null ? name : localize("FLEETFOOT.Terrain.Label.Difficulty", { name, difficulty });
  switch (kind) {
    case "raised":
    case "pit":
      return localize("FLEETFOOT.Terrain.Label.Ground", { height: length(terrain.height) });
    case "bridge":
      return localize("FLEETFOOT.Terrain.Label.Bridge", { height: length(terrain.deck) });
    case "ramp":
      return localize("FLEETFOOT.Terrain.Label.Ramp", {
        bottom: length(terrain.height),
        top: length(terrain.rampTop),
        arrow,
      });
    case "water": {
      const water = localize("FLEETFOOT.Terrain.Label.Water", { depth: length(terrain.depth) });
      if (!terrain.current) return water;
      return `${water}\n${localize("FLEETFOOT.Terrain.Label.Current", { distance: length(terrain.current), arrow })}`;
    }
    case "treacherous":
      return withDifficulty(terrain.treacherous);
    case "hard":
      return withDifficulty(terrain.strengthSave);
    case "spikes":
    case "lava":
    case "harmful":
      return describeHarm(terrain);
    default:
      return name;
  }
}

/** What the overlay writes on a marking, a line for each thing that it is. */
export function describeMarking(marking: Marking, scene: Scene.Implementation): string {
  const { terrain, area } = marking;
  if (!terrain) {
    const multiplier = area.multipliers?.walk ?? Object.values(area.multipliers ?? {})[0] ?? 1;
    return localize("FLEETFOOT.Terrain.Label.Multiplier", { multiplier: multiplier === Infinity ? "∞" : multiplier });
  }
  const lines = kindsOf(marking, scene).map((kind) => describeKind(kind, terrain, scene));
  if (terrain.secret) lines.push(localize("FLEETFOOT.Terrain.Label.Secret"));
  return lines.join("\n");
}
