import { type ActionKind, LAST_RANK, type SpeedRank, withinRound } from "../../core/index.js";
import type { CreatureActor } from "../data/creature-data.js";
import { type ActionItem, actionItemsOf } from "../data/item-kinds.js";
import { personalRankOf, plainRankOf, rankName, rankOf, rankView } from "../data/ranks.js";
import { joinList } from "../data/working.js";
import { localize } from "../host/text.js";

const RANKS = Array.from({ length: LAST_RANK }, (_, index) => index + 1);

/** More would crowd out the items. The last line has a dot for each further weapon. */
const WEAPON_LANES = 2;

type Kind = "personal" | ActionKind;

/** One line of the strip: the wait from the Personal rank to this one, and a dot for each other item of the kind. */
function laneOf(
  actor: CreatureActor,
  kind: Kind,
  { rank, parts }: SpeedRank,
  [actionItem, ...others]: ActionItem[] = [],
) {
  const start = personalRankOf(actor).rank;
  const dots = others.map((other) => ({ name: other.name, ...rankOf(actor, other) }));
  return {
    kind,
    title: localize(`FLEETFOOT.Strip.${kind}`),
    item: actionItem?.name,
    rank,
    ...rankView(actor, { rank, parts }),
    cells: RANKS.map((cell) => ({
      isMark: cell === withinRound(rank),
      isWait: cell >= start && cell < withinRound(rank),
      others: joinList(dots.map((dot) => withinRound(dot.rank) === cell && dot.name)),
    })),
  };
}

export function rankStrip(actor: CreatureActor): object {
  const actionItems = actionItemsOf(actor);
  const ofKind = (kind: Kind) => actionItems.filter(({ type }) => type === kind);
  const lane = (kind: ActionKind, listed: ActionItem[]) =>
    laneOf(actor, kind, listed[0] ? rankOf(actor, listed[0]) : plainRankOf(actor, kind), listed);
  const weapons = ofKind("weapon")
    .slice(0, WEAPON_LANES)
    .map((weapon, index) => lane("weapon", index < WEAPON_LANES - 1 ? [weapon] : ofKind("weapon").slice(index)));
  return {
    columns: RANKS.map((rank) => ({ rank, name: rankName(rank) })),
    lanes: [
      laneOf(actor, "personal", personalRankOf(actor)),
      ...(weapons.length > 0 ? weapons : [lane("weapon", [])]),
      lane("spell", ofKind("spell")),
      lane("action", ofKind("action")),
    ],
  };
}
