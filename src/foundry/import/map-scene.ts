import type { MapLight, MapWall, Point, UniversalVttMap } from "../../core/index.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";

/** Foundry stretches the picture over the scene, so its grid need not have the picture's resolution. */
const GRID_SIZES = { min: 50, max: 200 };
const CELL = { distance: 5, units: "ft" };

/** An object hides what is behind it, and not itself. */
const LIMITED = 10;
const UNRESTRICTED = 0;

type ToPixels = (point: Point) => [number, number];

function wallData({ from, to, kind, open }: MapWall, toPixels: ToPixels): object {
  const { WALL_DOOR_TYPES, WALL_DOOR_STATES } = CONST;
  return {
    c: [...toPixels(from), ...toPixels(to)],
    ...(kind === "object" && { sight: LIMITED, light: LIMITED, sound: LIMITED }),
    ...(kind === "window" && { sight: UNRESTRICTED, light: UNRESTRICTED }),
    ...((kind === "door" || kind === "window") && {
      door: WALL_DOOR_TYPES.DOOR,
      ds: open ? WALL_DOOR_STATES.OPEN : WALL_DOOR_STATES.CLOSED,
    }),
  };
}

function lightData({ at, range, intensity, color, shadows }: MapLight, baked: boolean, toPixels: ToPixels): object {
  const [x, y] = toPixels(at);
  const dim = range * CELL.distance;
  // A picture with its lighting baked in has the colour already.
  const alpha = Math.min(1, intensity * (baked ? 0.05 : 0.25));
  return { x, y, walls: shadows, config: { dim, bright: dim / 2, color, alpha } };
}

/** A scene without padding, so that the map's cells are the board's. The picture is left to the caller. */
export function sceneData(map: UniversalVttMap, name: string): Scene.CreateData {
  const size = Math.min(GRID_SIZES.max, Math.max(GRID_SIZES.min, Math.round(map.pixelsPerCell)));
  const toPixels: ToPixels = ([x, y]) => [Math.round(x * size), Math.round(y * size)];
  const [width, height] = toPixels(map.extent);
  return {
    name,
    width,
    height,
    padding: 0,
    grid: { type: CONST.GRID_TYPES.SQUARE, size, ...CELL },
    tokenVision: true,
    // Without global light, a token that has no torch would see nothing of a new scene.
    environment: { darknessLevel: map.bakedLighting ? 0 : map.darkness, globalLight: { enabled: true } },
    walls: map.walls.map((wall) => wallData(wall, toPixels)),
    lights: map.lights.map((light) => lightData(light, map.bakedLighting, toPixels)),
    flags: { [SYSTEM_ID]: { version: DATA_VERSION } },
  };
}
