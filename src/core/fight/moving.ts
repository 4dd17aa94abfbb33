import { d20Formula } from "../attack/dice.js";
import { isSamePosition, willCarry } from "../creature/creature.js";
import { sizeStep } from "../creature/size.js";
import { definitionOf } from "../movement/check-command.js";
import type { Command, Refusal } from "../movement/commands.js";
import type { Entry } from "../movement/ledger.js";
import type { Outcome } from "../movement/performing.js";
import { type Hindrance, hindranceToMove } from "../ranks/hindrances.js";
import { isUnderWay } from "../ranks/timeline.js";
import type { Turn } from "../turn.js";
import { nearsWhatItFears, wayOf } from "./approach.js";
import { endedEarly } from "./early-ends.js";
import { dragHeld } from "./holds.js";
import { mayBalance } from "./offers.js";
import { leaderOf, participantOf } from "./participants.js";
import type { Play } from "./play.js";
import { postOpenings } from "./provoking.js";
import { record } from "./recording.js";
import { deny } from "./refusals.js";
import type { Situation, TurnView } from "./situation.js";
import { isWalking, leftFor, quoteOf } from "./walking.js";

/** These have a way round that is part of play, so nobody is waved past them. */
const PLAYED_OUT: readonly Refusal["code"][] = ["needs-climb", "needs-swim", "not-applicable"];

const withDie = (command: Command, die: number): Command => ({ ...command, d20: [command.d20 ?? [], die].flat() });

/** What a command does when each check that it asks for has the die that `dieFor` gives. */
function previewWith(turn: Turn, command: Command, dieFor: (refusal: Required<Refusal>) => number): Outcome {
  const outcome = turn.preview(command);
  if (outcome.ok || !outcome.refusal.roll) return outcome;
  return previewWith(turn, withDie(command, dieFor(outcome.refusal as Required<Refusal>)), dieFor);
}

export const previewAtBest = (turn: Turn, command: Command): Outcome => previewWith(turn, command, () => 20);

/** `atBest` is what `previewAtBest` gave in this turn. It stands if it was of this very command, and so took no die. */
function rolledOut(play: Play, turn: Turn, command: Command, atBest?: Entry): Entry {
  if (atBest && (play.isPreview || atBest.command === command)) return atBest;
  const outcome = play.isPreview
    ? previewAtBest(turn, command)
    : previewWith(turn, command, ({ roll }) => play.roll(d20Formula(roll.bonus), { roll }).total - roll.bonus);
  return outcome.ok ? outcome.entry : deny(outcome.refusal);
}

const falls = (outcome: Outcome): boolean => outcome.ok && outcome.events.some(({ type }) => type === "fall");

/** A fall that the world's setting only warns of. */
const isSpared = ({ now }: Play, { command, events }: Entry): boolean =>
  now.table.settings.falling === "warn" && command.type !== "fall" && events.some(({ type }) => type === "fall");

/** Begins a creature's turn, under the rule set chosen by now. One that begins before its time brings no harm yet. */
export function startTurn(play: Play, who: string, { isDue = false } = {}): void {
  const knowledge = play.now.partnerOf(who) || play.now.placeOf(who)?.memory?.fallen ? "true" : "bare";
  const turn = play.now.turnOf(who, { knowledge, isRelaxed: true, isFresh: true });
  const [entry] = turn?.entries ?? [];
  // Outside combat every request is a turn of its own, whose start seldom does anything.
  if (!turn || !(play.now.isFighting(who) || entry.changes.length > 0)) return;
  const events = entry.events.filter(({ type }) => isDue || type !== "harm");
  record(play, who, { ...entry, events }, [], turn.rules.id);
}

/** Carries out what happens to a creature whatever it wants, so that nothing refuses it. */
export function befall(play: Play, who: string, asked: Command): void {
  if (!play.now.turnRecordOf(who) && play.now.isFighting(who)) startTurn(play, who);
  const command: Command = { ...asked, overrule: true };
  // Others matter only to one that rides or falls, and a crowd is slow to place.
  const bare = play.now.partnerOf(who) ? undefined : play.now.turnOf(who, { knowledge: "bare" });
  const alone = bare && previewAtBest(bare, command);
  const knowledge = alone && !falls(alone) ? "bare" : "true";
  const strict = play.now.turnOf(who, { knowledge });
  const foreseen = strict === bare ? alone : strict && previewAtBest(strict, command);
  if (!strict || !foreseen?.ok) return;
  const relaxed = isSpared(play, foreseen.entry) ? play.now.turnOf(who, { knowledge, isRelaxed: true }) : undefined;
  if (relaxed) play.warnings.push({ code: "would-fall", who });
  record(play, who, relaxed ? rolledOut(play, relaxed, command) : rolledOut(play, strict, command, foreseen.entry));
}

/** A player can write any stance to their own token, so a mount that is not theirs must be one that they could ride. */
export function couldRide(now: Situation, who: string, mount: string): boolean {
  const [rider, steed] = [now.creatureOf(who), now.creatureOf(mount)];
  if (!rider || !steed || sizeStep(steed.size) <= sizeStep(rider.size)) return false;
  return willCarry(steed, rider);
}

function checkMount({ now, user }: Play, who: string): void {
  const mount = now.mountOf(who);
  if (mount === undefined || user.owns(mount)) return;
  const [own, theirs] = [who, mount].map((id) => now.placeOf(id)?.at);
  if (!own || !theirs || !isSamePosition(own, theirs) || !couldRide(now, who, mount)) deny("not-yours");
}

/** Why it is not the time for a creature to do this. */
export function hindranceTo(now: Situation, who: string, command: Command): Hindrance | undefined {
  const { timeline } = now;
  if (!timeline || !now.isFighting(who) || now.isDefeated(who)) return undefined;
  if (command.offTurn || definitionOf(now.rulesOf(who), command)?.when) return undefined;
  // The pair has one move between them, and it is charged to the rider.
  if ("path" in command && leaderOf(now, who) !== who) return { code: "ridden" };
  return hindranceToMove(timeline, participantOf(now, who));
}

/** Judges only by what this user knows: a refusal for a secret would give it away for nothing. */
function permitted(
  play: Play,
  who: string,
  command: Command,
  view: TurnView,
): { command: Command; view: TurnView; atBest?: Entry } {
  const turnOf = (each: TurnView) => play.now.turnOf(who, each) ?? deny("no-creature");
  const [strict, relaxed] = [turnOf(view), { ...view, isRelaxed: true }];
  const outcome = previewAtBest(strict, command);
  if (outcome.ok && !isSpared(play, outcome.entry)) return { command, view, atBest: outcome.entry };
  if (outcome.ok) {
    play.warnings.push({ code: "would-fall", who });
    return { command, view: relaxed };
  }
  const refusal = {
    ...outcome.refusal,
    ...(outcome.refusal.code === "too-far" && leftFor(strict, command)),
  };
  if (PLAYED_OUT.includes(refusal.code)) deny(refusal);
  const isLetThrough = previewAtBest(turnOf(relaxed), command).ok;
  if (!isLetThrough && !play.overrules) deny(refusal);
  play.warnings.push({ ...refusal, who, isWaived: true });
  return isLetThrough ? { command, view: relaxed } : { command: { ...command, overrule: true }, view };
}

/** Stops before the die for treacherous ground is rolled, where the mover could choose to cross it with care. */
function offerCare(play: Play, who: string, turn: Turn, command: Command): void {
  if (play.request.takesRisk || play.isPreview || command.d20 !== undefined || !turn.rules.commands.balance) return;
  const outcome = turn.preview(command);
  if (outcome.ok || outcome.refusal.roll?.purpose !== "treacherous") return;
  if (outcome.refusal.step || mayBalance(play.now, who)) deny(outcome.refusal);
}

/** Has a creature do one of its rule set's commands. Gives the command as it went, which a secret may have shortened. */
export function act(play: Play, who: string, asked: Command): Command {
  const { user, request } = play;
  const definition = definitionOf(play.now.rulesOf(who), asked);
  if (definition?.isForGM && !user.isGM) deny("only-gm");
  if (play.now.table.isPaused && !user.isGM) deny("paused");
  checkMount(play, who);
  play.heed(who, hindranceTo(play.now, who, asked));
  if (!play.now.turnRecordOf(who)) startTurn(play, who);

  const { now } = play;
  const honest = { ...asked, overrule: user.isGM ? asked.overrule : undefined };
  if ("passing" in honest && !request.partOf) honest.passing = undefined;
  const { command, view, atBest } = permitted(play, who, honest, {
    company: request.company?.filter((id) => user.owns(id)),
  });
  const abandons = definition?.abandonsCast && !asked.offTurn && now.table.settings.interruptions;
  if (abandons && isUnderWay(now.castOf(who)) && !play.isPreview) deny("abandons");

  const known = now.turnOf(who, view) ?? deny("no-creature");
  offerCare(play, who, known, command);
  const truth = user.isGM || play.isPreview ? known : (now.turnOf(who, { ...view, knowledge: "true" }) ?? known);
  const shortened = !play.isPreview && isWalking(command) ? endedEarly(play, who, known, truth, command) : undefined;
  const entry = rolledOut(play, truth, shortened ?? command, truth === known ? atBest : undefined);
  const walked = isWalking(entry.command) && !play.isPreview ? entry.command : undefined;
  const steps = walked ? quoteOf(truth, { ...walked, overrule: true }).steps.slice(0, entry.path.length) : [];
  if (nearsWhatItFears(now, who, wayOf(who, entry))) play.object({ code: "frightened", who });
  record(play, who, entry, steps);
  if (!play.isPreview) dragHeld(play, who, wayOf(who, entry));
  postOpenings(play, now, who, entry);
  return shortened ?? honest;
}
