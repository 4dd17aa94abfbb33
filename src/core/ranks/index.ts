export { advanceTimeline, beginTimeline, type TimelineCommand, type TimelineStep } from "./commands.js";
export { hindranceToAct } from "./hindrances.js";
export { type OrderedRow, orderRound, type RankedCombatant } from "./order-round.js";
export { castRanks, earliestRank, readyRank, shiftBySideRoll } from "./row-events.js";
export { compareParticipants, upcomingRows } from "./rows.js";
export { ACTION_KINDS, FIRST_RANK, LAST_RANK, speedRank, withinRound } from "./speed-rank.js";
export type { ActionKind, Ranked, RankedAction, RankPart, RankSource, SpeedRank } from "./speed-rank.js";
export { actingIn, castOf, currentRow, emptyTimeline, isUnderWay, progressOf, rankReached } from "./timeline.js";
export type { Cast, Participant, Row, RowEvent, SideRoll, Timeline, TimelineEvent } from "./timeline.js";
