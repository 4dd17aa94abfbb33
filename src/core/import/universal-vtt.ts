import type { BoardSpec, Point, Wall } from "../board/spec.js";
import { InputError } from "../input-error.js";
import { checkList, checkNumber, checkObject, checkText, LIMITS, refuseInput, type NumberRule } from "../validate.js";
import { checkFileSize } from "./file-size.js";

export interface MapWall extends Wall {
  /** An `object` is the outline of a pillar, a statue or the like. A `window` is shut and see-through. */
  readonly kind: "wall" | "object" | "door" | "window";
}

export interface MapLight {
  readonly at: Point;
  /** In cells. */
  readonly range: number;
  readonly intensity: number;
  /** As `#rrggbb`. */
  readonly color: string;
  /** Whether walls stop it. */
  readonly shadows: boolean;
}

/** A board, with the picture's top-left corner at [0, 0]. */
export interface UniversalVttMap extends BoardSpec {
  /** Object walls, doors and windows included, so that `createBoard` takes the map as it is. */
  readonly walls: readonly MapWall[];
  /** What can be opened: doors and windows. */
  readonly doors: readonly MapWall[];
  readonly lights: readonly MapLight[];
  /** The picture's width and height in cells. A cropped one may end within a cell. */
  readonly extent: Point;
  readonly pixelsPerCell: number;
  /** From 0, in full daylight, to 1. */
  readonly darkness: number;
  /** Whether the picture already shows the glow of the lights. */
  readonly bakedLighting: boolean;
  readonly picture?: { readonly type: "image/png" | "image/jpeg" | "image/webp"; readonly base64: string };
}

type Fields = Record<string, unknown>;

const COORDINATE: NumberRule = { min: -1_000_000, max: 1_000_000 };
const SIDE: NumberRule = { min: 1, max: LIMITS.boardSide };
const WHITE = "ffffffff";

/** How each kind of picture begins, in base64. */
const SIGNATURES = [
  ["iVBOR", "image/png"],
  ["/9j/", "image/jpeg"],
  ["UklGR", "image/webp"],
] as const;

function fieldsOf(value: unknown, field: string): Fields {
  checkObject(value, field);
  return value as Fields;
}

/** Exporters leave out the lists that would be empty. */
function listOf(value: unknown, field: string): unknown[] {
  checkList(value ?? [], field);
  return (value ?? []) as unknown[];
}

function numberOf(value: unknown, field: string, rule: NumberRule): number {
  const number = typeof value === "string" && /^-?\d+(?:\.\d+)?$/.test(value) ? Number(value) : value;
  checkNumber(number, field, rule);
  return number;
}

function pointOf(value: unknown, field: string, rule = COORDINATE): Point {
  const { x, y } = fieldsOf(value, field);
  return [numberOf(x, `${field}.x`, rule), numberOf(y, `${field}.y`, rule)];
}

/** Colors are written as `aarrggbb` or `rrggbb`. */
function colorOf(value: unknown, field: string): string {
  checkText(value, field);
  const digits =
    /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(value.trim()) ?? refuseInput(field, "a color such as ffeccd8b", value);
  return `#${digits[1].toLowerCase()}`;
}

function darknessOf(ambientLight: unknown): number {
  const color = colorOf(ambientLight || WHITE, "environment.ambient_light");
  const channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return Math.round((1 - Math.max(...channels) / 255) * 100) / 100;
}

function pictureOf(image: unknown): UniversalVttMap["picture"] {
  if (!image) return undefined;
  checkText(image, "image");
  const base64 = image.replace(/^data:[\w/]+;base64,/, "");
  const known = SIGNATURES.find(([start]) => base64.startsWith(start));
  return known ? { type: known[1], base64 } : refuseInput("image", "a PNG, JPEG or WebP picture in base64", image);
}

/** Whether some length of the wall lies on the picture or along its edge (Liang-Barsky clipping). */
function liesOn({ from, to }: Wall, extent: Point): boolean {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1]) {
    const run = to[axis] - from[axis];
    if (run === 0) {
      if (from[axis] < 0 || from[axis] > extent[axis]) return false;
      continue;
    }
    const crossings = [-from[axis] / run, (extent[axis] - from[axis]) / run];
    enters = Math.max(enters, Math.min(...crossings));
    leaves = Math.min(leaves, Math.max(...crossings));
  }
  return enters < leaves && (from[0] !== to[0] || from[1] !== to[1]);
}

type Placer = (value: unknown, field: string) => Point;

/**
 * Dungeondraft, whose format is 0.2 or 0.3, writes `closed: false` for a portal that lets light through. Arkenforge,
 * whose format is 1, writes it for a door that stands open. A file that does not say is taken at its word.
 */
const hasWindows = ({ format }: Fields) => Number(format) > 0 && Number(format) < 1;

function* wallsOf(file: Fields, place: Placer): Generator<MapWall> {
  for (const [field, kind] of [
    ["line_of_sight", "wall"],
    ["objects_line_of_sight", "object"],
  ] as const) {
    for (const [index, line] of listOf(file[field], field).entries()) {
      let from: Point | undefined;
      for (const [corner, point] of listOf(line, `${field}[${index}]`).entries()) {
        const to = place(point, `${field}[${index}][${corner}]`);
        if (from) yield { kind, from, to };
        from = to;
      }
    }
  }
  for (const [index, portal] of listOf(file.portals, "portals").entries()) {
    const { bounds, closed } = fieldsOf(portal, `portals[${index}]`);
    const ends = listOf(bounds, `portals[${index}].bounds`);
    const [from, to] = [0, 1].map((end) => place(ends[end], `portals[${index}].bounds[${end}]`));
    const placed = { id: `door-${index}`, from, to };
    if (closed === false && hasWindows(file)) yield { kind: "window", ...placed, open: false, seeThrough: true };
    else yield { kind: "door", ...placed, open: closed === false };
  }
}

function lightOf(value: unknown, field: string, place: Placer): MapLight {
  const { position, range, intensity, color, shadows } = fieldsOf(value, field);
  return {
    at: place(position, `${field}.position`),
    range: numberOf(range, `${field}.range`, { ...COORDINATE, min: 0 }),
    intensity: numberOf(intensity ?? 1, `${field}.intensity`, { min: 0 }),
    color: colorOf(color || WHITE, `${field}.color`),
    shadows: shadows !== false,
  };
}

function shinesOn({ at, range }: MapLight, extent: Point): boolean {
  const gap = Math.hypot(...at.map((value, axis) => Math.max(0, -value, value - extent[axis])));
  return gap === 0 || gap < range;
}

function parseFile(text: string): Fields {
  try {
    // `trim` also takes off a byte-order mark.
    return fieldsOf(JSON.parse(text.trim()), "A Universal VTT map");
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(`This is not a Universal VTT map, or it is cut short: it is not JSON (${error.message}).`);
  }
}

/** Reads a `.dd2vtt`, `.uvtt` or `.df2vtt` file. Walls off the picture, and lights that miss it, are left out. */
export function readUniversalVtt(text: string): UniversalVttMap {
  checkText(text, "The map");
  checkFileSize("map", text.length);
  const file = parseFile(text);
  if (file.resolution === undefined) throw new InputError('This is not a Universal VTT map: it has no "resolution".');

  const resolution = fieldsOf(file.resolution, "resolution");
  const extent = pointOf(resolution.map_size, "resolution.map_size", SIDE);
  const origin = pointOf(resolution.map_origin ?? { x: 0, y: 0 }, "resolution.map_origin");
  const place: Placer = (value, field) => {
    const [x, y] = pointOf(value, field);
    return [x - origin[0], y - origin[1]];
  };

  const walls: MapWall[] = [];
  for (const wall of wallsOf(file, place)) {
    if (liesOn(wall, extent) && walls.push(wall) > LIMITS.walls) {
      throw new InputError(`The map has more than the limit of ${LIMITS.walls.toLocaleString("en")} walls.`);
    }
  }
  const lights = listOf(file.lights, "lights").map((light, index) => lightOf(light, `lights[${index}]`, place));
  const environment = fieldsOf(file.environment ?? {}, "environment");

  return {
    columns: Math.ceil(extent[0]),
    rows: Math.ceil(extent[1]),
    walls,
    doors: walls.filter(({ kind }) => kind === "door" || kind === "window"),
    lights: lights.filter((light) => shinesOn(light, extent)),
    extent,
    pixelsPerCell: numberOf(resolution.pixels_per_grid, "resolution.pixels_per_grid", { min: 1 }),
    darkness: darknessOf(environment.ambient_light),
    bakedLighting: environment.baked_lighting === true,
    picture: pictureOf(file.image),
  };
}
