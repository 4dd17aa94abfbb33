import { assetPath } from "../../host/system.js";
import { pictureData } from "../../host/versions.js";
import { call, expectMembers, expectSame, listen, pluck, read, until } from "../probe.js";
import { box, cell, cellOf, type Checks, moveFully, sceneData } from "../stage.js";

const unsavedScene = (changes: object): unknown =>
  Reflect.construct(Scene.implementation, [{ ...sceneData(), ...changes }]);

const wallFrom = ({ x, y }: { x: number; y: number }, height: number, more: object = {}) => ({
  c: [x, y, x, y + height],
  ...more,
});

export const sceneChecks = {
  async scenes(stage) {
    const picture = assetPath("maps/the-ruined-chapel.svg");
    const padded = unsavedScene({ padding: 0.25, ...pictureData("?", picture) });
    const dimensions = ["sceneX", "sceneY", "width", "height"].map((key) => read(padded, `dimensions.${key}`));
    expectSame("Scene#dimensions", dimensions, [300, 300, 1800, 1600]);
    const background = game.release.generation >= 14 ? "_source.levels.0.background.src" : "background.src";
    expectSame(background, read(padded, background), picture);
    const light = await stage.embed(stage.scene, "AmbientLight", { ...cell(1, 1), config: { dim: 10, bright: 5 } });
    expectSame("AmbientLight", read(light, "config.dim"), 10);
    await call(stage.scene, "update", { navName: "?" });
  },

  async levels(stage) {
    if (game.release.generation < 14) return expectSame("Scene#levels", read(stage.scene, "levels"), undefined);
    const token = await stage.token(cell(0, 0));
    const level = read(canvas, "level.id");
    expectSame("TokenDocument#level", read(token, "level"), level);
    expectSame("Level#elevation.base", read(call(stage.scene, "levels.get", level), "elevation.base"), 0);
    const wall = await stage.embed(stage.scene, "Wall", wallFrom(cell(0, 0), 10, { levels: [level] }));
    expectSame("WallDocument#levels", call(wall, "levels.has", level), true);
  },

  async grids(stage) {
    expectSame("SquareGrid#diagonals", typeof read(stage.scene, "grid.diagonals"), "number");
    const firstCentres: number[][] = [];
    for (const type of [2, 3, 4, 5]) {
      const scene = unsavedScene({
        grid: { type, size: 100 },
        tokens: [{ _id: "AAAAAAAAAAAAAAAA", width: 2, height: 2 }],
      });
      const { i, j } = Object(call(scene, "grid.getOffset", call(scene, "grid.getCenterPoint", { i: 3, j: 4 })));
      expectSame("HexagonalGrid#getOffset", [i, j], [3, 4]);
      expectSame("HexagonalGrid#getVertices", read(call(scene, "grid.getVertices", { i, j }), "length"), 6);
      const token = read(scene, "tokens.contents.0");
      const offsets = call(token, "getOccupiedGridSpaceOffsets", call(token, "getSnappedPosition", cell(4, 4)));
      const flat = new Set(Array.from(Object(offsets), (offset) => `${read(offset, "i")} ${read(offset, "j")}`));
      expectSame("getOccupiedGridSpaceOffsets", flat.size, 3);
      const first = call(scene, "grid.getCenterPoint", { i: 0, j: 0 });
      firstCentres.push(["x", "y"].map((axis) => Math.round(Number(read(first, axis)))));
    }
    expectSame("HexagonalGrid#getCenterPoint", firstCentres.flat(), [0, 58, 50, 58, 58, 0, 58, 50]);
  },

  async walls(stage) {
    const wall = await stage.embed(stage.scene, "Wall", wallFrom(cell(3, 3), 100, { door: 1 }));
    const reachedBy = async (action: string) => {
      const token = await stage.token({ ...cell(1, 3), elevation: 50 });
      await moveFully(token, { ...cell(4, 3), action, snapped: true });
      return cellOf(token)[0];
    };
    expectSame("WallDocument#move", await reachedBy("walk"), 2);
    expectSame("TokenMovementActionConfig#walls", await reachedBy("overWall"), 4);
    await call(wall, "update", { ds: CONST.WALL_DOOR_STATES.OPEN });
    expectSame("WallDocument#ds", await reachedBy("walk"), 4);
    // The wall runs down the screen, so its left hand is east, and a token from the west passes.
    await call(wall, "update", { door: 0, ds: 0, dir: 1 });
    expectSame("WallDocument#dir", await reachedBy("walk"), 4);
    await call(wall, "delete");
  },

  async regions(stage) {
    const behaviors = [{ type: "terrain", system: { difficult: true } }];
    const region = await stage.embed(stage.scene, "Region", { name: "?", shapes: [box(7, 0, 3, 3)], behaviors });
    expectSame("RegionBehavior#system", pluck(read(region, "behaviors"), "system.difficult"), [true]);
    let outlines: unknown;
    const stop = listen("updateRegion", () => void (outlines = read(region, "polygons.length")));
    await Promise.resolve(call(region, "update", { shapes: [box(7, 0, 3, 3), { ...box(8, 1), hole: true }] })).finally(
      stop,
    );
    expectSame("RegionDocument#polygons", outlines, 2);
    await call(region, "delete");
  },

  async "cost-regions"(stage) {
    const scaling = (shape: object, walk: number | null) =>
      stage.embed(stage.scene, "Region", {
        name: "?",
        shapes: [shape],
        behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk } } }],
      });
    const regions = [await scaling(box(2, 5, 2), 2), await scaling(box(3, 5), 3), await scaling(box(11, 5), null)];
    expectSame("difficulties", pluck(regions, "behaviors.contents.0._source.system.difficulties.walk"), [2, 3, null]);
    const { object } = await stage.token(cell(1, 5));
    const path = call(object, "createTerrainMovementPath", [cell(1, 5), cell(4, 5)], { preview: true });
    expectSame("TerrainData#difficulty", pluck(path, "terrain.difficulty").includes(2), true);
    for (const region of regions) await call(region, "delete");
    return { splitAt: pluck(path, "x"), difficulties: pluck(path, "terrain.difficulty") };
  },

  async vision(stage) {
    const wall = await stage.embed(stage.scene, "Wall", wallFrom(cell(6, 0), 1000));
    const token = await stage.token({ ...cell(4, 7), sight: { enabled: true, range: 100 } });
    expectMembers(canvas, "fog.fogExploration fog.addEventListener effects.visionSources effects.lightSources");
    call(token, "object.control");
    const sees = (point: object) => call(canvas, "visibility.testVisibility", point, { tolerance: 0 });
    await until("CanvasVisibility#testVisibility", () => sees(cell(3, 7)) && !sees(cell(8, 7)));
    await until("FogManager#isPointExplored", () => call(canvas, "fog.isPointExplored", cell(3, 7)));
    expectSame("FogManager#isPointExplored", call(canvas, "fog.isPointExplored", cell(8, 7)), false);
    await token.delete();
    await call(wall, "delete");
  },
} satisfies Checks;
