import type { Play } from "./play.js";
import { deny } from "./refusals.js";
import { affect, emitHitPoints } from "./results.js";
import { restore, restoreEncounterUses } from "./uses.js";

export const RESTS = ["short", "long"] as const;
export type Rest = (typeof RESTS)[number];

/** The part of its most hit points that a short rest heals. */
const SHORT_REST = 1 / 4;

export function rest(play: Play, who: string, length: Rest): void {
  const { now } = play;
  const { maxHitPoints: max } = now.table.pieceOf(who)?.sheet ?? deny("no-creature");
  if (now.isFighting(who)) play.object({ code: "fighting", who });
  const missing = Math.max(0, max - (now.hitPointsOf(who) ?? max));
  const healing = length === "long" ? missing : Math.min(missing, Math.ceil(max * SHORT_REST));
  affect(play, who, { damage: 0, healing });
  if (length === "short") restoreEncounterUses(play, who);
  else restore(play, who, () => true);
  if (length === "long" && now.valueOf(who, "temporary")) emitHitPoints(play, who, { temporary: 0 });
  // What a monster heals tells how badly it was hurt.
  play.post(who, { kind: "rest", length, healing, ...(!now.table.pieceOf(who)?.hasPlayer && { isSecret: true }) });
}
