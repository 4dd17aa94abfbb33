import type { Board, FullPosition } from "../../core/index.js";
import { readToken, type Subject } from "../data/subject.js";
import { knownBoard } from "./boards.js";
import { positionOf } from "./positions.js";

export const terrainApi = {
  /** The board of a token's scene and level, as this user knows it. It is shared, so do not change it. */
  boardOf: (subject: Subject): Board => knownBoard(readToken(subject)),

  /** A token's position on its board: column, row, and elevation in feet. */
  positionOf: (subject: Subject): FullPosition => positionOf(readToken(subject)),
};
