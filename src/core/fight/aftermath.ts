import { type Consequence, effectOf, isOnTarget } from "../attack/consequences.js";
import { filledIn, isAvoided, type Result } from "../attack/hits.js";
import type { Position } from "../creature/creature.js";
import { type Aimed, areaAt } from "./aiming.js";
import { movementOf } from "./items.js";
import { befall } from "./moving.js";
import type { Play } from "./play.js";
import { deny } from "./refusals.js";
import { drawConsequences, topplingOf } from "./results.js";
import { isStoppedBySecret } from "./striking.js";
import type { FightItem } from "./table.js";
import { seenFromAbove } from "./zones.js";

function leaveZone(
  play: Play,
  who: string,
  item: FightItem,
  line: Consequence,
  at: Position | undefined,
  isChecked: boolean,
): void {
  const { zone: kind = "plain", dice, damageType, status, save, ground, isSustained } = line;
  const area = areaAt(play.now, who, item, at, play.isPreview ? "known" : "true");
  const cells = area && !(isChecked && isStoppedBySecret(play, area)) ? seenFromAbove(area.cells) : [];
  const zone = { name: item.name, kind, cells, entry: play.request.id, dice, damageType, status, save, ground };
  const lasting = { ...line, duration: line.duration === "save" ? undefined : line.duration };
  const effect = effectOf("zone", lasting, undefined, undefined, { zone, isSustained });
  if (cells.length > 0) play.emit({ kind: "inflict", who, effect });
}

/** The lines of an action that are not for its targets, and that follow from how it went. A zone always does. */
function ownLinesOf({ now }: Play, who: string, item: FightItem, results: readonly Result[]): Consequence[] {
  const lands = results.length === 0 || results.some(({ verdict }) => !isAvoided(verdict));
  const roller = now.rollerOf(who) ?? deny("no-creature");
  return item.consequences
    .filter((line) => !isOnTarget(line) && line !== movementOf(item))
    .filter(({ kind, on }) => kind === "zone" || on !== (lands ? "miss" : "hit"))
    .map((line) => (line.dice ? { ...line, dice: filledIn(roller, line.dice) } : line));
}

/** Gives the conditions that an action puts on its own user. */
export function affectUser(play: Play, who: string, item: FightItem, results: readonly Result[]): void {
  const earlier = topplingOf(play.now, who);
  for (const line of ownLinesOf(play, who, item, results)) {
    if (line.kind === "condition" && line.status)
      play.emit({ kind: "inflict", who, effect: effectOf(line.status, line, who) });
  }
  drawConsequences(play, who, earlier);
}

/** All that an action leaves behind besides its results: zones, movement for its user, and that user's conditions. */
export function leaveBehind(
  play: Play,
  who: string,
  item: FightItem,
  { at }: Aimed,
  results: readonly Result[],
  isChecked: boolean,
): void {
  for (const line of ownLinesOf(play, who, item, results)) {
    const { kind, distance = 0 } = line;
    if (kind === "zone") leaveZone(play, who, item, line, at, isChecked);
    else if (kind === "move" || kind === "shift")
      befall(play, who, { type: "power", grants: kind, distance, cost: "free", offTurn: true });
  }
  affectUser(play, who, item, results);
}
