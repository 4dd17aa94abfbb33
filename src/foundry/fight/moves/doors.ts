import { type Position, type QuotedStep, quoteOf, type Turn, type Walking } from "../../../core/index.js";
import { isOnLevel, levelOfToken } from "../../host/versions.js";
import { sceneOf } from "../../terrain/boards.js";
import type { Pixel } from "../../terrain/frame.js";
import { centreOf, positionCentredOn } from "../../terrain/positions.js";
import { endsOf } from "../../terrain/walls.js";
import type { Token } from "../holders.js";
import { situationOf } from "../store.js";

type Door = WallDocument.Implementation;

/** A move that a shut door stops, with all its steps as if the door were open. */
export interface DoorStop {
  readonly door: Door;
  readonly steps: readonly QuotedStep[];
  /** The index of the step through the door. */
  readonly index: number;
}

/** To the board a shut door is a wall. A secret one stays so here. */
const shutDoorsAround = (token: Token): Door[] =>
  sceneOf(token).walls.filter(
    (wall) =>
      wall.door === CONST.WALL_DOOR_TYPES.DOOR &&
      wall.ds !== CONST.WALL_DOOR_STATES.OPEN &&
      isOnLevel(wall, levelOfToken(token)),
  );

const turning = (a: Pixel, b: Pixel, c: Pixel) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

function crosses(door: Door, from: Pixel, to: Pixel): boolean {
  const [a, b] = endsOf(door);
  return turning(a, b, from) !== turning(a, b, to) && turning(from, to, a) * turning(from, to, b) < 0;
}

export function doorStopping(token: Token, turn: Turn, command: Walking): DoorStop | undefined {
  const { steps, refusal } = quoteOf(turn, { ...command, overrule: true });
  const index = refusal?.detail === "wall" ? refusal.step : undefined;
  if (index === undefined) return undefined;
  const [from, to] = [steps[index - 1]?.at ?? turn.mover.at, steps[index].at].map((at) => centreOf(token, at));
  const door = shutDoorsAround(token).find((each) => crosses(each, from, to));
  return door && { door, steps, index };
}

/** A way to a goal through the shut door that lies most nearly between. It pauses as searches do. */
export function* wayThroughDoor(token: Token, turn: Turn, goal: Position): Generator<void, Position[] | undefined> {
  const [start, end] = [centreOf(token, turn.mover.at), centreOf(token, goal)];
  const apart = (one: Pixel, other: Pixel) => Math.hypot(one.x - other.x, one.y - other.y);
  const [best] = shutDoorsAround(token)
    .map((door) => {
      const [a, b] = endsOf(door);
      const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      return { a, b, middle, length: apart(start, middle) + apart(middle, end) };
    })
    .sort((one, other) => one.length - other.length);
  if (!best) return undefined;
  const { a, b, middle } = best;
  const scale = token.getSize().width / 2 / apart(a, b);
  const [near, far] = [1, -1]
    .map((sign) => ({ x: middle.x - sign * scale * (b.y - a.y), y: middle.y + sign * scale * (b.x - a.x) }))
    .sort((one, other) => apart(start, one) - apart(start, other))
    .map((pixel) => positionCentredOn(token, pixel));
  const approach = (yield* turn.search(near).inSteps())?.path;
  const through = approach && turn.price([...approach, far], { overrule: true }).steps.at(-1)?.at;
  const id = token.id ?? "";
  const beyond = through && situationOf(token).supposing(id, through).turnOf(id);
  const rest = beyond && (yield* beyond.search(goal).inSteps())?.path;
  return approach && rest ? [...approach, far, ...rest] : undefined;
}
