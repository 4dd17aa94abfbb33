export { areaAt, shotAt, weaponOf, type Aimed, type Shot } from "./aiming.js";
export { AMENDMENTS } from "./amending.js";
export type * from "./cards.js";
export { risksOf, type Risks } from "./risks.js";
export { forcedPlacesOf, isForcePending, usualForcedMove, usualForces } from "./forcing.js";
export { hindranceTo } from "./moving.js";
export { FightClient } from "./client.js";
export { FIGHT_COMMANDS, type FightCommand } from "./commands.js";
export type { Edit } from "./edits.js";
export { cardsPostedBy, type FightEvent, type HistoryEntry, type Input, type Request } from "./entry.js";
export type { Effect, Fight, Fighter } from "./fight.js";
export { EMPTY_LOG, History, type Log } from "./history.js";
export type { FightHost } from "./host.js";
export { choicesOf, delayOf, isInterruptible, itemOf, itemsOf as fightItemsOf } from "./items.js";
export { attacksAmong, attacksOf, dueStrikesOf, movementOf, ordinaryActionOf, rankedOf, strikesOf } from "./items.js";
export { foresee, judge, type Accepted, type Refused, type Verdict } from "./judge.js";
export { previewMove, type MovePreview } from "./move-preview.js";
export { numbersFor } from "./mob-numbers.js";
export type { Offer, Question } from "./offers.js";
export { goesWithMove } from "./outbox.js";
export { participantOf, participantsOf } from "./participants.js";
export type { Movement } from "./play.js";
export { isOpen, mayStop } from "./provoking.js";
export { FIGHT_CODES, type FightRefusal, isEarlyEnd } from "./refusals.js";
export { rowIdOf } from "./rounds.js";
export { isUnseenByPlayers } from "./secrets.js";
export { Situation, type TurnView } from "./situation.js";
export { comingAreaOf, escapersOf, hasWindow, isWithinArea, stoppersOf, type ComingArea } from "./stoppers.js";
export * from "./table.js";
export { entryAnswering, lastEntryOf } from "./undo.js";
export { isSpent, USE_KINDS, usesOf, type Spent, type Uses } from "./uses.js";
export { RESTS, type Rest } from "./resting.js";

export { zonesOf, type KeptZone, type ZoneMarks } from "./zones.js";
export { legendaryActionsOf } from "./legendary.js";
export { powerOf } from "./using.js";
export {
  allowanceOf,
  along,
  isDisplacing,
  isWalking,
  upToLastStop,
  quoteOf,
  withExtraMove,
  type Walking,
} from "./walking.js";
export type { CardWrite, Write } from "./writes.js";
