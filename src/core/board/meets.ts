/** What a step meets, as bits of one number. This is all that a rule set learns of the board. */
export const FROM_GROUND = 1 << 0;
export const FROM_WATER = 1 << 1;
export const FROM_FACE = 1 << 2;
export const FROM_AIR = 1 << 3;
export const FROM_BURIED = 1 << 4;
export const TO_GROUND = 1 << 5;
export const TO_WATER = 1 << 6;
export const TO_FACE = 1 << 7;
export const TO_AIR = 1 << 8;
export const TO_BURIED = 1 << 9;
export const RISES = 1 << 10;
export const SINKS = 1 << 11;
export const STRAIGHT = 1 << 12;
export const DIAGONAL = 1 << 13;
/** Beside `DIAGONAL`: one that an alternating rule counts double. */
export const LONG = 1 << 14;
/** A slope lies under either end. */
export const SLOPE = 1 << 15;
/** It goes up onto a sheer top, or down off one. */
export const SHEER = 1 << 16;
export const DIFFICULT = 1 << 17;
export const TREACHEROUS = 1 << 18;
export const SLOW_ZONE = 1 << 19;
export const FAST_ZONE = 1 << 20;
/** It starts on treacherous ground. */
export const FROM_TREACHEROUS = 1 << 21;
/** It ends in the space of a creature that is neither Tiny nor an ally. */
export const CROWDED = 1 << 22;
/** It ends above the mover's own ceiling for flight. */
export const TOO_HIGH = 1 << 23;
export const PROVOKES = 1 << 24;

/** Above the bits, the number holds the index of the step's multipliers in `Board#multipliers`. */
export const MULTIPLIERS_UNIT = 2 ** 25;

/** A place's support is its `FROM_` bit. Shifted by this much it is its `TO_` bit. */
export const TO_SHIFT = 5;
/** `DIFFICULT`, `TREACHEROUS` and the zones lie side by side, this far up. */
export const MARKS_SHIFT = 17;

const SUPPORTS = ["ground", "water", "face", "air", "buried"] as const;
export type Support = (typeof SUPPORTS)[number];
export const supportName = (support: number): Support => SUPPORTS[Math.log2(support)];

/** A step that is blocked meets a negative number, which says by what. */
const OBSTACLES = ["wall", "solid", "ground", "edge", "ceiling", "creature"] as const;
export type Obstacle = (typeof OBSTACLES)[number];
export const [BY_WALL, BY_SOLID, BY_GROUND, BY_EDGE, BY_CEILING, BY_CREATURE] = OBSTACLES.map((_, index) => ~index);
export const obstacleName = (meets: number): Obstacle => OBSTACLES[~meets];
