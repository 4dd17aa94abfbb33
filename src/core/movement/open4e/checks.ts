import type { Ground } from "../../board/ground.js";
import { FROM_FACE, FROM_GROUND, FROM_WATER } from "../../board/meets.js";
import type { Place } from "../../board/space.js";
import { traceLeg } from "../../board/trace.js";
import { has, withStance, type Exposure } from "../../creature/creature.js";
import type { RefusalDetail } from "../commands.js";
import { push } from "../displacement.js";
import { refuse, type Draft } from "../draft.js";
import { fall, hasWings, isOffGround } from "../falling.js";
import { canMake, isImmobile } from "../gait.js";
import { expose, regainGuard, settle } from "../settling.js";
import { PACE } from "./budget.js";

export const pacesWon = (total: number): number => Math.max(0, Math.floor(total / 5));

/** The first step towards each neighbouring cell, keeping to the surface or, with `leap`, to its level. */
function stepsAround({ space, place, board }: Draft, bearing: "follow" | "leap"): { to: Place; meets: number }[] {
  return board.tiling.steps.map((step) => {
    const cell = board.tiling.shifted(place.column, place.row, step);
    const places = [place, ...traceLeg(space, place, cell, bearing)];
    // Without a grid the step is in pieces, and the one that leaves the ground or the level tells.
    const telling = places.findIndex((each) => each.support !== place.support || each.level !== place.level);
    const index = telling < 0 ? places.length - 1 : telling;
    return { to: places[index], meets: space.meet(places[index - 1], places[index]) };
  });
}

/** The modifier of the ground that a check is about: that under the mover, or else the kindest beside it. */
function modifierOf(draft: Draft, isTarget: (ground: Ground) => boolean): number | undefined {
  const under = draft.place.site.grounds.filter(isTarget);
  const targets = under.length ? under : draft.space.groundsBeside(draft.place).filter(isTarget);
  return targets.length ? Math.max(...targets.map(({ modifier }) => modifier)) : undefined;
}

/** Rolls a check, and opens the paces that it wins. */
function attemptCheck(
  draft: Draft,
  kind: Exposure,
  area: number | undefined,
  lacking: RefusalDetail,
): "success" | "failure" | "critical" {
  const { body } = draft;
  if (area === undefined) refuse("not-applicable", lacking);
  if (isImmobile(body)) draft.object({ code: "immobile" });
  if (has(body, "prone")) refuse("prone");
  const check = draft.roll(body, kind, { area });
  const isCritical = check.d20 === 1 && (!draft.options.criticalNeedsLowTotal || check.total < 5);
  const paces = isCritical ? 0 : pacesWon(check.total);
  const result = isCritical ? "critical" : paces ? "success" : "failure";
  draft.events.push({ ...check, result, paces });
  if (draft.tally.activity !== kind) draft.begin(kind);
  draft.count({ allowed: paces * PACE });
  draft.mark({ owesUpkeep: false });
  if (kind !== "balance") draft.update(body, (each) => withStance(each, { kind }));
  expose(draft, body, kind, true);
  if (isCritical) draft.begin(kind);
  return result;
}

export function climb(draft: Draft): void {
  const { place } = draft;
  const canClimb =
    place.support === FROM_FACE ||
    stepsAround(draft, "follow").some(({ meets }) => meets >= 0 && canMake("climb", meets) && !canMake("walk", meets));
  const cliff = modifierOf(draft, (ground) => !ground.sheer && draft.board.levelOf(ground.bed) > place.level);
  const area = canClimb ? (cliff ?? modifierOf(draft, () => true)) : undefined;
  if (attemptCheck(draft, "climb", area, "nothing-to-climb") === "critical") fall(draft, draft.body);
  else draft.remember(draft.body, { airborne: false, climbed: place.support === FROM_FACE && hasWings(draft.body) });
  settle(draft);
}

function drift(draft: Draft): void {
  const { place, board } = draft;
  const current = place.site.grounds.find((ground) => ground.current)?.current;
  if (!current || place.support !== FROM_WATER) return;
  const [x, y] = board.centreOf([place.column, place.row]);
  const goal =
    board.grid === "gridless"
      ? ([place.column + current[0], place.row + current[1]] as const)
      : board.cellAt([x + current[0], y + current[1]]);
  const last = push(draft, draft.body, [goal], ({ support }) => support === FROM_WATER).at(-1);
  if (!last) return;
  draft.relocate(draft.body, last.position);
  draft.events.push({ type: "swept", to: last.position });
}

export function swim(draft: Draft): void {
  const result = attemptCheck(
    draft,
    "swim",
    modifierOf(draft, (ground) => ground.isWater),
    "no-water",
  );
  if (result === "critical") draft.events.push({ type: "damage", who: draft.body.id, dice: "1d6", cause: "drowning" });
  if (result !== "success") drift(draft);
}

/** The drop beside a ledge that is one cell wide: there is no ground to fall on across from it. */
function dropOffLedge(draft: Draft): Place | undefined {
  const { tiling } = draft.board;
  const steps = stepsAround(draft, "leap");
  const isFirm = (direction: number): boolean =>
    steps[direction].meets >= 0 && steps[direction].to.support === FROM_GROUND;
  const isDrop = (direction: number): boolean => steps[direction].meets >= 0 && isOffGround(steps[direction].to);
  return steps.find(
    (_, direction) => !tiling.isDiagonal(direction) && isDrop(direction) && !isFirm(tiling.opposite(direction)),
  )?.to;
}

export function balance(draft: Draft): void {
  const area = modifierOf(draft, (ground) => (ground.treacherous ?? ground.deckTreacherous) !== undefined);
  if (attemptCheck(draft, "balance", area, "no-treacherous-ground") !== "critical") return;
  const drop = draft.place.support === FROM_GROUND && draft.options.falling ? dropOffLedge(draft) : undefined;
  draft.setCondition(draft.body, "prone", true);
  if (drop) {
    draft.relocate(draft.body, drop.position);
    fall(draft, draft.body);
  }
  regainGuard(draft);
  settle(draft, true);
}
