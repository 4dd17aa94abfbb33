import { REFUSAL_CODES } from "../../core/index.js";
import { objectionsTo } from "../fight/guards.js";
import type { Token } from "../fight/holders.js";
import { isFree, isPlacing } from "../fight/moves/actions.js";
import { movementIdsOf } from "../fight/moves/journey.js";
import { previewDrag } from "../fight/moves/preview.js";
import type { Waypoint } from "../fight/moves/waypoints.js";
import { situationOf } from "../fight/store.js";
import { distanceText, unitOf } from "../fight/units.js";
import { failSafe } from "../host/faults.js";
import { templatePath } from "../host/system.js";
import { sceneOf } from "../terrain/boards.js";
import { toFeet } from "../terrain/units.js";
import {
  type Affordability,
  finalLabel,
  freeLabel,
  historyLabel,
  provokingNotes,
  refusalOf,
  type RulerLabel,
  stepLabel,
  tierOf,
} from "./labels.js";

const { TokenRuler } = foundry.canvas.placeables.tokens;
type Base = foundry.canvas.placeables.tokens.TokenRuler;

interface RulerWaypoint extends Readonly<Waypoint> {
  readonly stage: string;
  readonly unreachable: boolean;
  readonly movementId?: string | null;
  readonly previous: RulerWaypoint | null;
  readonly next: RulerWaypoint | null;
}

/** What the ruler shows at one waypoint of a planned path. */
interface WaypointLook {
  readonly tier?: Affordability;
  readonly label?: RulerLabel;
  readonly provokes?: boolean;
  /** Foundry lists it, but the token will not go there. */
  readonly isEcho?: boolean;
}

/** From a palette that stays apart with any colour blindness. The line also thins as the tier rises. */
const TIERS = {
  within: { color: 0x2fbf9b, width: 1.5 },
  extra: { color: 0xf0b429, width: 1 },
  beyond: { color: 0xe8553d, width: 0.5 },
} as const;

function isUnconstrained(): boolean {
  return game.user.isGM && ui.controls?.controls.tokens?.tools.unconstrainedMovement?.active === true;
}

/** The planned path that a waypoint is on, from the place where the token stands. */
function plannedPathOf(waypoint: RulerWaypoint): RulerWaypoint[] {
  let first = waypoint;
  while (first.stage === "planned" && first.previous) first = first.previous;
  const path = [first];
  for (let next = first.next; next; next = next.next) path.push(next);
  // After a history, Foundry joins it to the token's own position with a displacement.
  const start = path.findLastIndex(({ action }, index) => index === 0 || (index === 1 && isPlacing(action)));
  // A waypoint that was reached at another elevation may be listed again as not reached, with all that follow it.
  const end = path.findLastIndex(({ unreachable }) => !unreachable);
  const isEcho = end > start && path.at(-1)?.x === path[end].x && path.at(-1)?.y === path[end].y;
  return path.slice(start, isEcho ? end + 1 : undefined);
}

function looksAlong(token: Token, path: readonly RulerWaypoint[]): WaypointLook[] | undefined {
  if (path.slice(1).some(({ action }) => isPlacing(action))) return undefined;
  const costsNothing = isUnconstrained() || path.slice(1).some(({ action }) => isFree(action));
  if (costsNothing) return path.map((_, index) => (index === path.length - 1 ? { label: freeLabel() } : {}));
  const drag = previewDrag(token, path);
  if (!drag) return undefined;

  const { preview, path: read } = drag;
  const { steps } = preview.quote;
  const { reason } = objectionsTo(token, [read.command]);
  const code = refusalOf(preview)?.code;
  // The rules of movement refuse a step. Anything else refuses the whole move.
  const isBarred = reason !== undefined || (code !== undefined && !REFUSAL_CODES.some((each) => each === code));
  const looks: WaypointLook[] = path.map(() => ({ tier: "beyond" }));
  looks[0] = { tier: tierOf(preview, 0) };
  steps.forEach((step, index) => {
    const [start, end] = [(read.sources[step.waypoint - 1] ?? 0) + 1, read.sources[step.waypoint]];
    const provokes = step.provokes.length > 0 && provokingNotes(token, preview, index).length > 0;
    const isMarked = provokes || path[end].explicit || step.mode !== steps[index + 1]?.mode;
    const tier = isBarred ? "beyond" : tierOf(preview, index);
    looks.fill({ tier }, start, end);
    const label = isMarked && index < steps.length - 1 ? stepLabel(token, preview, index) : undefined;
    looks[end] = { tier, provokes, label };
  });
  const last = path.length - 1;
  if (read.attacks) looks.fill({ tier: "within" }, (read.sources.at(-1) ?? 0) + 1);
  looks[last] = { ...looks[last], label: finalLabel(token, drag, reason) };
  return looks;
}

/** Foundry makes its waypoints anew for each drawing, so a path is priced once however often it is asked about. */
const marked = new WeakMap<RulerWaypoint, WaypointLook | undefined>();

/** Costs and reasons are for the token's owners. Anyone else who sees the path gets Foundry's plain distance. */
export class FleetfootTokenRuler extends TokenRuler {
  static override WAYPOINT_LABEL_TEMPLATE = templatePath("movement/waypoint-label");

  #lookOf(waypoint: RulerWaypoint): WaypointLook | undefined {
    const token = this.token.document;
    if (waypoint.stage !== "planned" || !token.isOwner) return undefined;
    if (!marked.has(waypoint)) {
      const path = plannedPathOf(waypoint);
      const looks = failSafe(() => looksAlong(token, path));
      for (let echo = path.at(-1)?.next; echo; echo = echo.next) marked.set(echo, looks && { isEcho: true });
      if (!marked.has(waypoint)) marked.set(waypoint, looks && {});
      path.forEach((each, index) => marked.set(each, looks?.[index]));
    }
    return marked.get(waypoint);
  }

  /** A move made this turn has one label, at its end. Undefined for a move that the history does not know. */
  #historyLookOf({ movementId, next }: RulerWaypoint): WaypointLook | undefined {
    const token = this.token.document;
    if (!movementId || !token.isOwner) return undefined;
    const [now, id] = [situationOf(token), token.id ?? ""];
    const move = now.history.standing.findLast(
      (entry) => entry.who === id && movementIdsOf(entry).includes(movementId),
    );
    if (!move) return undefined;
    if (movementIdsOf(move).includes(next?.movementId ?? "")) return {};
    const entries = move.effects.flatMap((effect) => (effect.kind === "turn" && effect.who === id ? effect.entry : []));
    return { label: historyLabel(entries, unitOf(token.parent, now.rulesOf(id))) };
  }

  protected override _getWaypointLabelContext(
    ...[waypoint, state]: Parameters<Base["_getWaypointLabelContext"]>
  ): ReturnType<Base["_getWaypointLabelContext"]> {
    const look = this.#lookOf(waypoint) ?? this.#historyLookOf(waypoint);
    const label = look?.label;
    // Foundry labels only some waypoints, and always one that the user placed.
    const context = super._getWaypointLabelContext(label ? { ...waypoint, explicit: true } : waypoint, state);
    if (!context || (look && !label)) return;
    const scene = sceneOf(this.token.document);
    return Object.assign(context, { label, height: distanceText(toFeet(scene, waypoint.elevation), scene) });
  }

  protected override _getSegmentStyle(
    ...[waypoint]: Parameters<Base["_getSegmentStyle"]>
  ): ReturnType<Base["_getSegmentStyle"]> {
    const style = super._getSegmentStyle(waypoint);
    const { tier, isEcho } = this.#lookOf(waypoint) ?? {};
    if (isEcho) return { ...style, width: 0 };
    return tier ? { ...style, color: TIERS[tier].color, width: style.width * TIERS[tier].width } : style;
  }

  protected override _getGridHighlightStyle(
    ...[waypoint, offset]: Parameters<Base["_getGridHighlightStyle"]>
  ): ReturnType<Base["_getGridHighlightStyle"]> {
    const style = super._getGridHighlightStyle(waypoint, offset);
    const tier = this.#lookOf(waypoint)?.tier;
    return tier ? { ...style, color: TIERS[tier].color } : style;
  }

  protected override _getWaypointStyle(
    ...[waypoint]: Parameters<Base["_getWaypointStyle"]>
  ): ReturnType<Base["_getWaypointStyle"]> {
    const style = super._getWaypointStyle(waypoint);
    const { tier, provokes } = this.#lookOf(waypoint) ?? {};
    if (provokes) return { ...style, color: TIERS.beyond.color, alpha: 1, radius: this.token.w / 8 };
    return tier ? { ...style, color: TIERS[tier].color } : style;
  }
}
