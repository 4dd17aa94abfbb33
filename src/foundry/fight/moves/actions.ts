import { type Mode, MODES } from "../../../core/index.js";
import { activeRuleSet } from "../settings.js";

/** Foundry's movement actions, as this system uses them. Each of the rules' modes is one too. */
export const AUTO = "auto";
export const SHIFT = "shift";
/** The GM's free move. */
export const FREE = "free";
/** Pushed, falling or borne by a mount: neither priced nor stopped. */
export const CARRIED = "carried";
/** Ends a dragged path on the enemy that the token was dropped on. It is never moved along. */
export const ATTACK = "attack";
export const DISPLACE = "displace";
/** Foundry's walls have no top, so a step that the board has cleared over one needs an action that ignores them. */
const OVER_WALL = "overWall";
const SHIFT_OVER_WALL = "shiftOverWall";

/** For a move that the rules have passed: a region that Foundry finds impassable must not stop it. */
export const PRICED = { ignoreWalls: false, ignoreCost: true } as const;

const ICONS: Record<string, string> = {
  [AUTO]: "wand-magic-sparkles",
  walk: "person-walking",
  [SHIFT]: "shoe-prints",
  climb: "mountain",
  swim: "person-swimming",
  fly: "dove",
  glide: "parachute-box",
  jump: "person-running",
  drop: "person-falling",
  burrow: "person-digging",
  [FREE]: "hand",
  [CARRIED]: "arrows-up-down-left-right",
  [ATTACK]: "burst",
  [OVER_WALL]: "arrow-trend-up",
  [SHIFT_OVER_WALL]: "shoe-prints",
};

export const iconOf = (action: string): string => `fa-solid fa-${ICONS[action] ?? ICONS[AUTO]}`;

export const modeOf = (action: string | undefined): Mode | undefined => MODES.find((mode) => mode === action);

/** A token keeps the action that was last picked for it, so a player may find the GM's on theirs. */
export const isFree = (action: string | undefined): boolean => action === FREE && game.user.isGM;

export const isFlight = (action: string | null | undefined): boolean => action === "fly" || action === "glide";

export const isShift = (action: string | undefined): boolean => action === SHIFT || action === SHIFT_OVER_WALL;

/** Whether the action puts a token somewhere without the rules having a say: a paste, a resize, a module's blink. */
export const isPlacing = (action: string | undefined): boolean =>
  action === CARRIED || (action !== undefined && CONFIG.Token.movement.actions[action]?.teleport === true);

/** Whether a step with this action stays at its elevation, where any other would keep to the surface. */
export const holdsElevation = (action: string | undefined): boolean =>
  action === OVER_WALL || action === SHIFT_OVER_WALL || (modeOf(action) !== undefined && action !== "walk");

export function actionFor(mode: string, overWall: boolean, shifting: boolean): string {
  if (shifting) return overWall ? SHIFT_OVER_WALL : SHIFT;
  return overWall ? OVER_WALL : mode;
}

function isOffered(action: string): boolean {
  if (action === SHIFT) return SHIFT in activeRuleSet().commands;
  if (action === FREE) return game.user.isGM;
  return action === AUTO || modeOf(action) !== undefined;
}

export function registerActions(): void {
  const { movement } = CONFIG.Token;
  const { walk } = movement.actions;
  Object.keys(ICONS).forEach((action, order) => {
    movement.actions[action] = {
      ...walk,
      ...(action in movement.actions ? movement.actions[action] : { deriveTerrainDifficulty: () => 1, img: undefined }),
      label: `FLEETFOOT.MovementAction.${action}`,
      icon: iconOf(action),
      order,
      walls: [CARRIED, ATTACK, OVER_WALL, SHIFT_OVER_WALL].includes(action) ? null : "move",
      measure: ![CARRIED, ATTACK, FREE].includes(action),
      canSelect: () => isOffered(action),
      // Foundry doubles climbs, swims and jumps; the rules price them.
      getCostFunction: () => (cost) => cost,
    };
  });
  // Crawling follows from being Prone, and a teleport is a command.
  for (const action of ["crawl", "blink"]) {
    if (action in movement.actions) movement.actions[action].canSelect = () => false;
  }
  movement.defaultAction = AUTO;
}
