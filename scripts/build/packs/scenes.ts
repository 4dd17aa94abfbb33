import { DATA_VERSION, SYSTEM_ID } from "../../../src/foundry/host/system.js";
import { type Point, segmentsOf } from "../maps/geometry.js";
import { cellCentre, cellExtent, type Layout, outlineOf } from "../maps/layout.js";
import { paintMap } from "../maps/paint.js";
import { DISPOSITIONS, type PackActor } from "./actors.js";
import type { Gallery } from "./art.js";
import { idOf, named, type PackDocument, packed, slugOf } from "./documents.js";

export interface SceneSource extends Layout {
  name: string;
  tokens: { actor: string; at: [column: number, row: number, elevation?: number]; friendly?: boolean }[];
  /** What to try there, as Markdown. */
  lesson: string;
}

export interface PackScene extends PackDocument {
  background: { src: string };
  tokens: (PackDocument & { actorId: string })[];
}

const GRID_SIZE = 100;
const GRID_TYPES = { square: 1, hex: 2 };
const DOOR_TYPES = { plain: 1, secret: 2 };

const pixels = (points: Point[]) => points.flat().map((cells) => Math.round(cells * GRID_SIZE));

function wallsOf({ name, walls }: SceneSource): PackDocument[] {
  return walls.flatMap(({ line, door, top }) =>
    segmentsOf(line).map((ends) => ({
      _id: idOf(name, "wall", ...pixels(ends)),
      c: pixels(ends),
      ...(door && { door: DOOR_TYPES[door] }),
      ...(top && { sight: 0, light: 0, sound: 0, flags: { [SYSTEM_ID]: { version: DATA_VERSION, top } } }),
    })),
  );
}

function regionsOf(source: SceneSource): PackDocument[] {
  const marked = source.areas.filter(({ terrain }) => terrain);
  return marked.map((area, order) => ({
    _id: idOf(source.name, "region", order),
    name: area.name,
    color: "#c9a868",
    shapes: [{ type: "polygon", points: pixels(outlineOf(source, area)) }],
    behaviors: [
      {
        _id: idOf(source.name, "behavior", order),
        name: area.name,
        type: "terrain",
        system: { version: DATA_VERSION, order, ...area.terrain },
      },
    ],
  }));
}

function tokensOf(source: SceneSource, actors: PackActor[]): PackScene["tokens"] {
  const [width, height] = cellExtent(source);
  return source.tokens.map(({ actor: name, at: [column, row, elevation = 0], friendly }, index) => {
    const actor = named(actors, name, source.name);
    const centre = cellCentre(source, [column, row]);
    const [x, y] = pixels([[centre[0] - width / 2, centre[1] - height / 2]]);
    const alike = source.tokens.flatMap(({ actor: other }, at) => (other === name ? at : []));
    return {
      _id: idOf(source.name, "token", column, row),
      ...actor.prototypeToken,
      ...(alike.length > 1 && { name: `${name} ${alike.indexOf(index) + 1}` }),
      ...(friendly && { disposition: DISPOSITIONS.friendly }),
      actorId: actor._id,
      x,
      y,
      elevation,
    };
  });
}

export function sceneDocument(source: SceneSource, actors: PackActor[], gallery: Gallery): PackScene {
  const [width, height] = pixels([source.size]);
  const src = gallery.add(`maps/${slugOf(source.name)}.svg`, paintMap(source));
  return {
    ...packed("scenes", source.name),
    width,
    height,
    padding: 0,
    background: { src },
    thumb: src,
    backgroundColor: "#1d1a17",
    grid: {
      type: GRID_TYPES[source.grid ?? "square"],
      size: GRID_SIZE,
      distance: 5,
      units: "ft",
      alpha: source.grid ? 0.35 : 0.15,
    },
    tokenVision: false,
    navigation: true,
    walls: wallsOf(source),
    regions: regionsOf(source),
    tokens: tokensOf(source, actors),
  };
}
