export { checkFileSize } from "./file-size.js";
export type {
  StatBlockArea,
  StatBlockCondition,
  StatBlockDamageType,
  StatBlockDefense,
  StatBlockDuration,
  StatBlockEffect,
} from "./stat-blocks/effects.js";
export { parseStatBlocks } from "./stat-blocks/index.js";
export type {
  Multiattack,
  StatBlock,
  StatBlockAction,
  StatBlockAttack,
  StatBlockAura,
  StatBlockPower,
  StatBlockSave,
  StatBlockSpell,
  Usage,
} from "./stat-blocks/stat-block.js";
export { readUniversalVtt, type MapLight, type MapWall, type UniversalVttMap } from "./universal-vtt.js";
