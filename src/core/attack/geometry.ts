export type { ObstructionKind } from "../board/profile.js";
export type { Aim, RangeBand, Weapon } from "./aim.js";
export type { AreaOfEffect } from "./area.js";
export { GEOMETRY_LIMITS } from "./check-geometry.js";
export { COVERS, type Cover, type CoverSource, type CoverWorking } from "./cover.js";
export { FORCES, type Force, type ForcedMove } from "./forced-moves.js";
export type { Placing } from "./placing.js";
export { SHAPES, type AreaShape, type Shape } from "./shapes.js";
