import {
  type Accepted,
  along,
  type Command,
  type Event,
  type FightCommand,
  type FightRefusal,
  foresee,
  hindranceTo,
  type Input,
  isEarlyEnd,
  isSamePosition,
  isWalking,
  judge,
  PACE,
  type Refused,
  upToLastStop,
} from "../../core/index.js";
import { failSafe, reportFault } from "../host/faults.js";
import { localize, notify } from "../host/text.js";
import { isWorldCurrent } from "../host/world.js";
import { objectionsTo } from "./guards.js";
import { type Body, type Token, tokenIn } from "./holders.js";
import { announceDone, isAllowedByHooks } from "./hooks.js";
import { chosenAudience } from "./messages.js";
import { doorStopping } from "./moves/doors.js";
import { chooseOffer, offerToOpen } from "./questions.js";
import { type Seat, seatOf, turnOf } from "./store.js";
import { refusalText, warningText } from "./text.js";
import { distanceText } from "./units.js";

export interface PerformOptions extends Pick<Input, "overrule" | "company" | "takesRisk" | "isMacro"> {
  /** Show no warning and make no offer. */
  readonly quiet?: boolean;
  /** It is one press of a key, which may be saved as one move with the next. */
  readonly isStep?: boolean;
}

/** Without a `refusal`, it was a guard, a module or the user that said no. */
export type Performed =
  | { readonly ok: true; readonly events: readonly Event[]; readonly verdict: Accepted }
  | { readonly ok: false; readonly refusal?: FightRefusal };

export const warnAbout = ({ name }: Body, reason: string): void =>
  notify("warn", localize("FLEETFOOT.Movement.Warning", { name, reason }));

/** The last word before anything is saved: modules may cancel, and the user hears what was let through. */
export function clearToGo({ holder }: Seat, verdict: Accepted, quiet = false): boolean {
  if (!isAllowedByHooks(holder, verdict)) return false;
  const { warnings, after, movements } = verdict;
  for (const warning of quiet ? warnings.filter(({ code }) => code === "would-fall") : warnings) {
    notify(isEarlyEnd(warning) ? "info" : "warn", warningText(after, warning));
  }
  for (const { who, entry } of quiet ? [] : movements) {
    const won = entry.events.find((event) => event.type === "check" && event.purpose !== "sprint");
    const token = tokenIn(holder, who);
    if (won?.type !== "check" || !won.paces || !token) continue;
    const distance = distanceText(won.paces * PACE, token.parent, after.rulesOf(who));
    notify("info", localize("FLEETFOOT.Report.DragOn", { name: token.name, distance }));
  }
  return true;
}

/** Resolves once an accepted request has taken effect, and tells modules. */
export async function completed({ holder, client }: Seat, verdict: Accepted): Promise<Performed> {
  if (!(await client.settled(verdict.entry))) return { ok: false };
  announceDone(holder, verdict);
  return { ok: true, events: verdict.movements.flatMap(({ entry }) => entry.events), verdict };
}

async function passesGuards({ holder }: Seat, { who, commands }: Input, options: PerformOptions): Promise<boolean> {
  const token = tokenIn(holder, who);
  if (!token) return true;
  const { reason, questions } = objectionsTo(token, commands);
  if (reason && !options.quiet) warnAbout(token, reason);
  if (reason && !(options.overrule ?? game.user.isGM)) return false;
  for (const confirm of questions) if (!(await confirm())) return false;
  return true;
}

/** Goes as far as the move can, or asks what the judge offers. Undefined if there is no way on. */
async function wayOn(seat: Seat, input: Input, refused: Refused, options: PerformOptions) {
  const { earlier, refusal } = refused;
  const split = refused.split();
  if (split) {
    const approach = await submit(seat, { ...input, commands: [...earlier, split.approach] }, options);
    if (!approach.ok) return approach;
    void completed(seat, approach);
    const [at, halt] = [seat.client.now.placeOf(input.who ?? "")?.at, split.approach.path?.at(-1)];
    return at && halt && isSamePosition(at, halt)
      ? submit(seat, { ...input, commands: [split.rest] }, options)
      : refused;
  }
  const question = refused.question();
  if (!question) return undefined;
  const offer = await chooseOffer(seat, input, question, refusal);
  const instead = offer && { ...input, commands: [...earlier, ...offer.commands], takesRisk: offer.id === "risk" };
  return instead && (await passesGuards(seat, { ...instead, commands: offer.commands.slice(0, 1) }, options))
    ? submit(seat, instead, options)
    : refused;
}

/** Walks up to a shut door that is in a move's way, and offers to open it and go on. Undefined if there is none. */
async function throughDoor(seat: Seat, input: Input, options: PerformOptions) {
  const [token, [command]] = [tokenIn(seat.holder, input.who), input.commands];
  const turn = token && isWalking(command) && input.commands.length === 1 && mayMove(token) && turnOf(token);
  const stop = turn && doorStopping(token, turn, command);
  if (!stop) return undefined;
  const { door, steps, index } = stop;
  const count = upToLastStop(steps.slice(0, index)).length;
  const leg = (part: typeof steps) => submit(seat, { ...input, commands: [along(command, part)] }, options);
  const approach = count > 0 ? await leg(steps.slice(0, count)) : undefined;
  if (approach?.ok === false) return approach;
  if (approach) await completed(seat, approach);
  const isThere = isSamePosition(
    seat.client.now.placeOf(token.id ?? "")?.at ?? [0, 0],
    steps[count - 1]?.at ?? turn.mover.at,
  );
  return isThere && (await offerToOpen(seat, token, door)) ? leg(steps.slice(count)) : ({ ok: false } as const);
}

async function submit(
  seat: Seat,
  input: Input,
  options: PerformOptions,
): Promise<Accepted | Extract<Performed, { ok: false }>> {
  const { quiet, isStep } = options;
  const verdict = await seat.client.submit(input, { isStep, confirm: (accepted) => clearToGo(seat, accepted, quiet) });
  if (!verdict || verdict.ok) return verdict ?? { ok: false };
  const isAsking = ["needs-place", "needs-target", "needs-area"].includes(verdict.refusal.code);
  const instead = quiet || isAsking ? verdict : await wayOn(seat, input, verdict, options);
  if (!instead) notify("warn", warningText(seat.client.now, verdict.refusal));
  return instead?.ok ? instead : { ok: false, refusal: (instead ?? verdict).refusal };
}

/**
 * Asks the guards and the judge, and enters the commands in a history. They happen together or not at all, and are
 * undone as one. Resolves once the documents show them, but the next input need not wait for that.
 * @throws {InputError} if a command makes no sense.
 */
export async function request(seat: Seat, asked: Input, options: PerformOptions = {}): Promise<Performed> {
  const { overrule, company, takesRisk, isMacro, quiet } = options;
  const input = { ...asked, overrule, company, takesRisk, isMacro, note: { audience: chosenAudience() } };
  if (!isWorldCurrent()) {
    notify("warn", localize("FLEETFOOT.Migration.NotCurrent"));
    return { ok: false };
  }
  if (!(await passesGuards(seat, input, options))) return { ok: false };
  // A macro that asks for quiet rolls its own checks.
  const unrolled = quiet ? judge(seat.client.now, seat.client.requestFor(input)) : undefined;
  if (unrolled?.ok === false && unrolled.refusal.roll)
    return { ok: false, refusal: { ...unrolled.refusal, code: "roll-needed" } };
  const verdict =
    (!quiet && !isMacro && (await throughDoor(seat, input, options))) || (await submit(seat, input, options));
  return verdict.ok ? completed(seat, verdict) : verdict;
}

/** Has a creature that this user owns do something. */
export const perform = (
  body: Body,
  commands: FightCommand | readonly FightCommand[],
  options?: PerformOptions,
): Promise<Performed> => request(seatOf(body), { who: body.id ?? "", commands: [commands].flat() }, options);

/** The same, for a caller that does not wait. */
export const performSoon = (...args: Parameters<typeof perform>): void => void perform(...args).catch(reportFault);

/** Why a command would be refused now, for a button that is disabled. The GM is told what a player would be. */
export function whyNot(token: Token, command: Command | FightCommand): string | undefined {
  const { client } = seatOf(token);
  const input = { who: token.id ?? "", commands: [command], overrule: false };
  const verdict = failSafe(() => foresee(client.now, client.requestFor(input)));
  return verdict?.ok === false ? refusalText(client.now, verdict.refusal) : objectionsTo(token, [command]).reason;
}

/** Whether it is the time for a token to move, by the round and by every guard. */
export function mayMove(token: Token): boolean {
  const { now } = seatOf(token).client;
  const move = { type: "move", path: [] } as const;
  const isHindered = now.table.settings.timing !== "off" && hindranceTo(now, token.id ?? "", move) !== undefined;
  return !isHindered && objectionsTo(token, [move]).reason === undefined;
}
