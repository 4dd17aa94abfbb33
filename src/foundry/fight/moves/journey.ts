import {
  type Accepted,
  along,
  type FightCommand,
  type FullPosition,
  type HistoryEntry,
  isDisplacing,
  isSamePosition,
  isWalking,
  judge,
} from "../../../core/index.js";
import { type Placement, placementOf, positionOf } from "../../terrain/positions.js";
import type { Token } from "../holders.js";
import type { DocumentHost } from "../host.js";
import { lastingUpdate } from "../pieces.js";
import { CARRIED, DISPLACE, PRICED } from "./actions.js";
import { withCornersSaved } from "./active-tiles.js";
import { waypointsFor } from "./to-waypoints.js";
import { placementIn, type Waypoint } from "./waypoints.js";

/** Every place that a verdict takes a token through, in order. */
export function waypointsOf(token: Token, { movements, before }: Accepted): (Placement & Waypoint)[] {
  const waypoints: (Placement & Waypoint)[] = [];
  const origin = before.placeOf(token.id ?? "")?.at ?? positionOf(token);
  const borne = (at: FullPosition, action: string) => ({ ...placementOf(token, at), action });
  for (const { entry, steps } of movements) {
    const { command, path, changes } = entry;
    const isDisplaced = isDisplacing(command);
    waypoints.push(...waypointsFor(token, origin, steps, command.type === "shift"));
    if (steps.length === 0) waypoints.push(...path.map((at) => borne(at, isDisplaced ? DISPLACE : CARRIED)));
    const end = changes.find(({ id }) => id === token.id)?.at?.to;
    const last = path.at(-1);
    if (end && !(last && isSamePosition(last, end)))
      waypoints.push(borne(end, isDisplaced && !last ? DISPLACE : CARRIED));
  }
  return waypoints;
}

/** Foundry's ids for the parts of the move that an entry was saved with. */
export const movementIdsOf = ({ note }: HistoryEntry): string[] => [Object(note).movements ?? []].flat();

/** Nothing says when the server refuses a move that the user began, so the wait for it wears off. */
const LONGEST_SAVE_MS = 15_000;

const journeys = new WeakMap<Token, Journey>();
const carried = new WeakSet<Token>();

/** The move that this client is saving with the token. */
export const journeyOf = (token: Token): Journey | undefined => journeys.get(token);

/** Whether this client is bringing the token into line with the history. A user may move it meanwhile. */
export const isCarried = (token: Token): boolean => carried.has(token);

/** On 13 a move resolves at its first checkpoint. */
async function untilStill(token: Token): Promise<void> {
  while (token.movement.state === "pending" && token.movement.user.isSelf && token.parent?.tokens.has(token.id ?? "")) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** Moves a token in a way that is neither judged nor taken for a hand edit. */
export async function carry(token: Token, move: () => Promise<unknown>): Promise<void> {
  carried.add(token);
  await move()
    .then(() => untilStill(token))
    .finally(() => carried.delete(token));
}

/**
 * An accepted move on its way through Foundry, which may split it into several updates and stop it between any two.
 * Each update carries the entry for all that has been passed by then, in place of the one before.
 */
export class Journey {
  /** Whether we move the token along steps that are final. Otherwise the user's own move is taken as it comes. */
  isSteered = false;
  readonly #waypoints: readonly (Placement & Waypoint)[];
  readonly #movementIds: string[] = [];
  readonly #ended = Promise.withResolvers<boolean>();
  #passed = 0;
  #next: { verdict: Accepted | undefined; destination: Placement } | undefined;
  #saved: Accepted | undefined;
  #order: number | undefined;
  #timer: number | undefined;

  constructor(
    private readonly token: Token,
    private readonly host: DocumentHost,
    private readonly verdict: Accepted,
    private readonly onSent?: () => void,
  ) {
    journeys.get(token)?.finish();
    journeys.set(token, this);
    this.#waypoints = waypointsOf(token, verdict);
    this.#order = verdict.entry.order;
  }

  /** Whether an update of the token is a part of this move. */
  holds({ chain }: { chain: readonly string[] }): boolean {
    return this.#movementIds.length === 0 ? this.isSteered : chain.some((id) => this.#movementIds.includes(id));
  }

  /** Moves the token, and resolves once it has stopped. */
  async steer(): Promise<void> {
    const { token } = this;
    const origin = this.verdict.before.placeOf(token.id ?? "")?.at;
    // An undo that comes before this move may not have reached the token yet.
    const start =
      origin && !isSamePosition(origin, positionOf(token)) ? [{ ...placementOf(token, origin), action: DISPLACE }] : [];
    const way = withCornersSaved(start.at(0) ?? token._source, this.#waypoints);
    const waypoints = [...start, ...way].map((each, index, all) => ({
      ...each,
      explicit: index === all.length - 1,
    }));
    this.isSteered = true;
    const moving = token.move(waypoints, { constrainOptions: PRICED });
    // On 14 that resolves only at the very end, and a region may pause the move for long.
    const failed = moving.then(async (hasMoved) =>
      hasMoved && this.#saved ? await this.#ended.promise : this.finish(),
    );
    await Promise.race([this.#ended.promise, failed]).catch((error) => {
      this.finish();
      throw error;
    });
  }

  /** Works out the entry for all that is passed once this part of the move is saved. */
  pass({ id, passed, pending, destination }: TokenDocument.PreMovementOptions): void {
    const { token } = this;
    const isAt = (placement: Placement, other: Placement | undefined) =>
      other !== undefined && isSamePosition(positionOf(token, placement), positionOf(token, other));
    for (const placement of passed.waypoints) if (isAt(placement, this.#waypoints[this.#passed])) this.#passed += 1;
    const isWhole =
      pending.waypoints.length === 0 && (this.#waypoints.length === 0 || isAt(destination, this.#waypoints.at(-1)));
    this.isSteered ||= pending.waypoints.length > 0;
    this.#movementIds.push(id);
    const verdict = isWhole && !this.#saved ? this.verdict : this.#part(isWhole ? undefined : destination);
    this.#next = { verdict, destination: placementIn(destination) };
  }

  /** The whole move again, or with `end` as far as that. A move that takes no steps has no parts. */
  #part(end: Placement | undefined): Accepted | undefined {
    const { entry, before, movements } = this.verdict;
    const walks = movements.filter((each) => isWalking(each.entry.command));
    if (walks.length === 0) return this.#saved ? undefined : this.verdict;
    let left = this.#passed;
    const asFarAsPassed = (command: FightCommand): FightCommand[] => {
      if (!end || !isWalking(command)) return [command];
      const { steps = [] } = walks.shift() ?? {};
      const [taken, next] = [steps.slice(0, Math.max(0, left)), left < 0 ? undefined : steps[left]];
      left -= steps.length;
      // Without a grid, a part of a step is a step.
      if (next && this.token.parent?.grid.isGridless) taken.push({ ...next, at: positionOf(this.token, end) });
      return taken.length > 0 ? [{ ...along(command, taken), passing: true }] : [];
    };
    const earlier = this.#saved?.entry;
    const id = earlier ? `${entry.id}${this.#movementIds.length}` : entry.id;
    const { user, who, dice, company, overrule, isMacro, batch, note } = entry;
    const request = { id, user, who, dice, company, overrule, isMacro, batch, note, partOf: entry.id, takesRisk: true };
    const part = judge(before, { ...request, commands: entry.commands.flatMap(asFarAsPassed) });
    if (!part.ok) return undefined;
    const from = entry.from && (this.#saved?.after.placeOf(who ?? "")?.at ?? entry.from);
    return { ...part, entry: { ...part.entry, from, isAlone: entry.isAlone, takesBack: earlier && [earlier.id] } };
  }

  /** Adds the entry to the update that is about to be sent, unless a module has cancelled the move in it. */
  attachTo(changes: Partial<Placement> | undefined): void {
    const { token, host } = this;
    const { verdict, destination } = this.#next ?? {};
    if (!destination) return;
    this.#next = undefined;
    const isMade = (axis: keyof Placement) => (changes?.[axis] ?? token._source[axis]) === destination[axis];
    if (!changes || !isMade("x") || !isMade("y") || !isMade("elevation")) return this.finish();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.finish(), LONGEST_SAVE_MS);
    if (!verdict) return;

    const isAdopted = this.#order === undefined;
    const { entry } = isAdopted ? { entry: host.client().adopt(verdict, this.#ended.promise) } : verdict;
    this.#order = isAdopted ? entry.order : (this.#order ?? 0) + (this.#saved ? 0.001 : 0);
    const note = { ...entry.note, movements: [...this.#movementIds] };
    const place = verdict.after.placeOf(token.id ?? "") ?? {};
    this.#saved = verdict;
    // All three, or this and another user's move at the same time could each leave their half.
    Object.assign(changes, destination);
    foundry.utils.mergeObject(changes, lastingUpdate(token, place) ?? {});
    const { flags } = host.pendingUpdate(token, [{ ...entry, order: this.#order, note }]);
    Object.assign(foundry.utils.mergeObject(changes, { flags: { fleetfoot: {} } }).flags.fleetfoot, flags.fleetfoot);
    if (isAdopted) this.onSent?.();
  }

  /** A part has been saved. */
  confirm({ id, pending }: TokenDocument.MovementOperation): void {
    if (this.#movementIds.includes(id) && pending.waypoints.length === 0) this.finish();
  }

  /** Lets this client's next input be saved, while a region holds the move up. */
  release(): void {
    clearTimeout(this.#timer);
    this.#ended.resolve(this.#saved !== undefined);
  }

  finish(): void {
    if (journeys.get(this.token) === this) journeys.delete(this.token);
    this.release();
  }
}
