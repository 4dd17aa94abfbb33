import { filledIn } from "../attack/hits.js";
import { bodyOf, heightOf } from "../board/body.js";
import type { Cell } from "../board/spec.js";
import { type Aura, BARE_SAVE, type Zone } from "../creature/terms.js";
import { isUnseenByPlayers } from "./secrets.js";
import type { Situation } from "./situation.js";

/** What a zone or an aura does to the ground, and to those on it. */
export interface ZoneMarks extends Pick<Zone, "dice" | "damageType" | "status" | "save" | "ground"> {
  readonly difficult: boolean;
  /** The difficulty of its check. */
  readonly treacherous?: number;
  readonly solid: boolean;
  readonly pace?: "slow" | "fast";
  /** The creature whose aura it is, which it never harms. */
  readonly owner?: string;
  readonly spares?: string;
  /** It would give away a creature that players cannot see. */
  readonly isSecret?: boolean;
}

/** Terrain that a creature keeps up. The host puts it on the board. */
export interface KeptZone {
  /** That of its status, or of its feature. */
  readonly id: string;
  readonly name: string;
  readonly marks: ZoneMarks;
  /** Only an aura has limits in height, in feet. */
  readonly band?: { readonly bottom: number; readonly top: number };
  /** Changes whenever its cells may have. */
  readonly place: string;
  cells(): readonly Cell[];
}

const marksOf = ({ kind, dice, damageType, status, save, ground }: Zone | Aura): ZoneMarks => ({
  ...{ dice, damageType, status, save, ground },
  difficult: kind === "difficult" || kind === "treacherous",
  treacherous: kind === "treacherous" ? (save ?? BARE_SAVE).difficulty : undefined,
  solid: kind === "solid",
  pace: kind === "slow" || kind === "fast" ? kind : undefined,
});

/** The columns and rows of cells, each once. */
export const seenFromAbove = (cells: readonly (readonly [number, number, ...unknown[]])[]): Cell[] => [
  ...new Map(cells.map(([column, row]) => [`${column} ${row}`, [column, row] as const])).values(),
];

function aurasOf(now: Situation, who: string): KeptZone[] {
  const piece = now.table.pieceOf(who);
  const auras = piece?.sheet?.auras ?? [];
  // A hidden token that is in no fight is only waiting in the wings.
  const isThere = !piece?.isHidden || now.table.combatants.includes(who);
  const roller = auras.length > 0 && now.rollerOf(who);
  const turn = auras.length > 0 && isThere && !now.isDefeated(who) && now.turnOf(who, { knowledge: "bare" });
  if (!roller || !turn) return [];
  const { board, mover } = turn;
  const body = bodyOf(board, mover);
  const isSecret = Boolean(piece?.isHidden) || isUnseenByPlayers(now, who);
  return auras.map((aura) => {
    const { id, name, radius: size, sparesAllies } = aura;
    const top = body.elevation + heightOf(board, body) - board.cellSize + size;
    return {
      ...{ id, name, band: { bottom: body.elevation - size, top }, place: `${mover.at} ${mover.size} ${size}` },
      marks: {
        ...marksOf({ ...aura, dice: filledIn(roller, aura.dice ?? "") }),
        owner: who,
        spares: sparesAllies ? mover.side : undefined,
        isSecret,
      },
      cells: () => seenFromAbove([...turn.area({ shape: "burst", size }).cells, ...board.cellsUnder(mover)]),
    };
  });
}

/** The zones that a creature's actions have left, and its auras, which end when it is defeated. */
export function zonesOf(now: Situation, who: string): KeptZone[] {
  const left = now.effectsOf(who).flatMap(({ id, terms: { zone } = {} }) => {
    return zone ? { id, name: zone.name, marks: marksOf(zone), place: id, cells: () => zone.cells } : [];
  });
  return [...left, ...aurasOf(now, who)];
}
