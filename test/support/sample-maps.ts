import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { segmentsOf } from "../../scripts/build/maps/geometry.js";
import { cellExtent, outlineOf } from "../../scripts/build/maps/layout.js";
import { createBoard } from "../../src/core/index.js";

export const SAMPLE_MAPS = ["ruin", "gorge", "duel"];

/** The board of one of the Adventure's scenes, and the places of its tokens, without Foundry. Ramps run east or north. */
export function sampleMap(name: string) {
  const source = parse(readFileSync(`packs/adventure/${name}.yaml`, "utf8"));
  const scaled = ([x, y]) => [x, y / cellExtent(source)[1]];
  const areas = source.areas.flatMap((area) => {
    if (!area.terrain) return [];
    const { height, rampTop, direction, depth, strengthSave, checkModifier, current, ...marks } = area.terrain;
    const [left, top, width, length] = area.box ?? [];
    const ends =
      direction === 90
        ? { from: [left, top], to: [left + width, top] }
        : { from: [left, top + length], to: [left, top] };
    const ground = rampTop ? { ramp: { ...ends, bottom: height, top: rampTop } } : { height };
    const polygon = outlineOf(source, area).map(scaled);
    return { polygon, ...ground, water: depth, hard: strengthSave, modifier: checkModifier, ...marks };
  });
  const walls = source.walls.flatMap(({ line, top }) =>
    segmentsOf(line).map(([from, to]) => ({ from: scaled(from), to: scaled(to), top })),
  );
  const [columns, rows] = scaled(source.size).map(Math.floor);
  const board = createBoard({ columns, rows, areas, walls, grid: source.grid ? "hex-odd-r" : "square" });
  return { board, places: source.tokens.map(({ at: [column, row, elevation = 0] }) => [column, row, elevation]) };
}
