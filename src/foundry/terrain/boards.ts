import { type Board, InputError } from "../../core/index.js";
import { type LevelId, levelOfToken, viewedLevel } from "../host/versions.js";
import { Fog } from "./fog.js";
import { forgetFrame } from "./frame.js";
import { forgetMarkings } from "./markings.js";
import { SceneBoard } from "./scene-board.js";
import { forgetStoreys, storeyAbove } from "./storeys.js";

type Token = TokenDocument.Implementation;
type Scene = Scene.Implementation;

/** The whole truth; all but secrets; or, of that, only what this user has explored. */
type View = "true" | "public" | "explored";

const baked = new WeakMap<Scene, Map<string, SceneBoard>>();
let fog: Fog | undefined;

export function sceneOf(token: Token): Scene {
  if (!token.parent) throw new Error(`The token "${token.name}" is in no scene.`);
  return token.parent;
}

/** The fog that hides part of a scene level from this user, if any does. */
export function fogOver(scene: Scene, level: LevelId): Fog | undefined {
  if (game.user.isGM || !canvas.ready || scene !== canvas.scene || level !== viewedLevel()) return undefined;
  return scene.tokenVision ? (fog ??= new Fog(scene)) : undefined;
}

function sceneBoardOf(scene: Scene, level: LevelId, view: View, toWallsFrom = Infinity): SceneBoard {
  const boards = baked.get(scene) ?? new Map<string, SceneBoard>();
  const key = `${view} ${level} ${toWallsFrom}`;
  let found = boards.get(key);
  const blindness = {
    toSecrets: view !== "true",
    toWallsFrom,
    fog: view === "explored" ? fogOver(scene, level) : undefined,
  };
  if (!found || found.blindness.fog !== blindness.fog) {
    found = new SceneBoard(scene, level, blindness);
    baked.set(scene, boards.set(key, found));
  }
  return found;
}

export const trueBoardAt = (scene: Scene, level: LevelId): Board => sceneBoardOf(scene, level, "true").board;

const knownView = (scene: Scene, level: LevelId): View =>
  game.user.isGM ? "true" : fogOver(scene, level) ? "explored" : "public";

function boardUnder(token: Token, view: View): SceneBoard {
  const [scene, level] = [sceneOf(token), levelOfToken(token)];
  return sceneBoardOf(scene, level, view, storeyAbove(scene, level, token._source.elevation));
}

/**
 * The board of a token's scene and level, secrets and all. A change shows as a new `revision` or a new object.
 * @throws {InputError} if the scene is past the limits of a board.
 */
export const trueBoard = (token: Token): Board => boardUnder(token, "true").board;

/** The elevation in feet from which that board leaves walls out, since they hang above the token. */
export const lowestWallOver = (token: Token): number => boardUnder(token, "true").lowestHanging;

/** That board as every player may know it: without secret regions. */
export const publicBoard = (token: Token): Board => boardUnder(token, "public").board;

/** That board as this user knows it: for a player, without secret regions or what lies in unexplored fog. */
export const knownBoard = (token: Token): Board =>
  boardUnder(token, knownView(sceneOf(token), levelOfToken(token))).board;

/** Why a scene has no board, such as being too large for one. */
export function boardProblem(scene: Scene, level: LevelId): string | undefined {
  try {
    void sceneBoardOf(scene, level, knownView(scene, level)).board;
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** The cells that this user's routes may use, for `beginTurn`. Undefined when no fog hides any. */
export const exploredFor = (token: Token): Fog["hasSeen"] | undefined =>
  fogOver(sceneOf(token), levelOfToken(token))?.hasSeen;

export const bakedBoardsOf = (scene: Scene): SceneBoard[] => [...(baked.get(scene)?.values() ?? [])];

export function forgetScene(scene: Scene): void {
  baked.delete(scene);
  forgetFrame(scene);
  forgetStoreys(scene);
  scene.regions.forEach(forgetMarkings);
  if (scene === canvas.scene) fog = undefined;
}
