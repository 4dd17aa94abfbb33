import type { Board } from "../board/board.js";
import { cellCentresOf, heightOf, middleOf } from "../board/body.js";
import { TOUCHING } from "../board/crowd.js";
import { nearnessTo } from "../board/geometry.js";
import { partInside } from "../board/outline.js";
import {
  isBarrier,
  isInTheWay,
  profileOf,
  stripAlong,
  type ObstructionKind,
  type Profile,
  type Strip,
} from "../board/profile.js";
import { eyeHeightOf, markHeightsOf, quarterOf, quarterOffsetOf, QUARTERS, stripBetween } from "../board/sight.js";
import type { Point } from "../board/spec.js";
import { has } from "../creature/creature.js";
import { isTiny } from "../creature/size.js";
import { goTogether, mountOf, type Battlefield, type Figure } from "./battlefield.js";

export const COVERS = ["none", "half", "three-quarters", "total"] as const;
export type Cover = (typeof COVERS)[number];

export interface CoverSource {
  readonly kind: ObstructionKind;
  /** A creature's. */
  readonly id?: string;
}

export interface CoverWorking {
  readonly cover: Cover;
  /** What gives it: the first thing in the way of each line that counts. Empty when there is no cover. */
  readonly coverFrom: readonly CoverSource[];
}

/** A point from which lines are drawn. Its elevation is in feet. */
export interface Eye {
  readonly point: Point;
  readonly elevation: number;
}

/** What one eye finds. Of two views, the one with the lower `score` is the better. */
interface View extends CoverWorking {
  readonly score: number;
}

/** A creature of one cell whose position is further than this from one line is clear of all, whatever their sizes. */
const NEAR_A_LINE = 7;

export const NO_COVER: CoverWorking = { cover: "none", coverFrom: [] };

/** Adds a creature's space to a line's profile. */
function addFigure(profile: Profile, board: Board, from: Point, to: Point, { creature, body }: Figure): void {
  const { tiling } = board;
  const top = body.elevation + heightOf(board, body);
  for (const centre of tiling.isHex ? cellCentresOf(board, body) : [middleOf(board, body)]) {
    const part = partInside(tiling, from, to, centre, tiling.isHex ? 1 : body.footprint.side);
    if (part) profile.push({ kind: "creature", id: creature.id, part, bottom: body.elevation, top });
  }
}

/** The creatures that could screen a line from an eye to the target. A rider is in its mount's space. */
function screensBetween(battlefield: Battlefield, eye: Point, target: Figure): Figure[] {
  const isNear = nearnessTo(eye, middleOf(battlefield.board, target.body), NEAR_A_LINE);
  return battlefield.figures.filter(({ creature, body: { column, row, footprint } }) => {
    if (footprint.side === 1 && !isNear([column, row], [column, row])) return false;
    if (isTiny(creature.size) || has(creature, "prone")) return false;
    return !goTogether(creature, target.creature) && !mountOf(battlefield, creature);
  });
}

function nearestOf(found: Profile): Profile {
  const first = found.reduce((least, { part }) => Math.min(least, part[0]), Infinity);
  return found.filter(({ part }) => part[0] <= first + TOUCHING);
}

function viewOf(lines: readonly Profile[], isMelee: boolean): View {
  const barriers = lines.map((line) => line.filter((each) => isBarrier(each, isMelee)));
  const stopped = barriers.filter((line) => line.length).length;
  const hindered = lines.filter((line) => line.length).length;
  const degree = stopped === 8 ? 3 : stopped >= 6 ? 2 : Number(hindered >= 4);
  const counted = barriers.map((line, index) => (line.length || degree > 1 ? line : lines[index]));
  return { cover: COVERS[degree], coverFrom: counted.flatMap(nearestOf), score: (degree * 9 + hindered) * 9 + stopped };
}

/** Each source once, in an order that does not depend on the way that the board is turned. */
function distinct(sources: readonly CoverSource[]): CoverSource[] {
  const byName = new Map(sources.map(({ kind, id }) => [`${kind} ${id}`, id === undefined ? { kind } : { kind, id }]));
  return [...byName].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, source]) => source);
}

function coverFromBestOf(
  battlefield: Battlefield,
  strip: Strip,
  eyes: readonly Eye[],
  target: Figure,
  isMelee: boolean,
  canScreen: (figure: Figure) => boolean,
): CoverWorking {
  const { board } = battlefield;
  const marks = QUARTERS.map((quarter) => quarterOf(strip, target.body, quarter));
  const heights = markHeightsOf(board, target.body);
  const screens = screensBetween(battlefield, eyes[0].point, target).filter(canScreen);
  const views: View[] = [];
  for (const { point, elevation } of eyes) {
    const lines: Profile[] = [];
    for (const mark of marks) {
      const profile = profileOf(strip, point, mark, Math.min(elevation, heights[0]));
      for (const screen of screens) addFigure(profile, board, point, mark, screen);
      for (const height of heights) lines.push(profile.filter((each) => isInTheWay(each, elevation, height)));
    }
    const view = viewOf(lines, isMelee);
    if (view.cover === "none") return NO_COVER;
    views.push(view);
  }
  const least = Math.min(...views.map(({ score }) => score));
  const best = views.filter(({ score }) => score === least);
  return { cover: best[0].cover, coverFrom: distinct(best.flatMap(({ coverFrom }) => coverFrom)) };
}

export function coverFromAttack(
  battlefield: Battlefield,
  attacker: Figure,
  target: Figure,
  isMelee: boolean,
): CoverWorking {
  if (goTogether(attacker.creature, target.creature)) return NO_COVER;
  const { board } = battlefield;
  const strip = stripBetween(board, attacker.body, target.body);
  const elevation = eyeHeightOf(board, attacker.body);
  const eyes = QUARTERS.map((quarter) => ({ point: quarterOf(strip, attacker.body, quarter), elevation }));
  const isThird = ({ creature }: Figure): boolean => !goTogether(creature, attacker.creature);
  return coverFromBestOf(battlefield, strip, eyes, target, isMelee, isThird);
}

function holdsEye(board: Board, figure: Figure, { point, elevation }: Eye): boolean {
  const profile: Profile = [];
  addFigure(profile, board, point, point, figure);
  return profile.some((each) => isInTheWay(each, elevation, elevation));
}

/** A creature in whose space the area has its source screens nobody from it. */
export function coverFromArea(battlefield: Battlefield, source: Eye, target: Figure): CoverWorking {
  const { board } = battlefield;
  const strip = stripAlong(board, source.point, middleOf(board, target.body), quarterOffsetOf(target.body));
  const isAway = (figure: Figure): boolean => !holdsEye(board, figure, source);
  const working = coverFromBestOf(battlefield, strip, [source], target, false, isAway);
  return working.cover === "total" ? { ...working, cover: "three-quarters" } : working;
}
