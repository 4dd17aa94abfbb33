/*
 * A player's client takes part in the check. The GM names a step in a flag of a scratch actor that the player owns,
 * and the answer comes back in another. Only a GM's word counts, and only for the steps below.
 */
import { perform } from "../fight/perform.js";
import { SYSTEM_ID } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { pressKey } from "./input.js";
import { call, listen, pause, read, until, Untried } from "./probe.js";
import { isScratch } from "./scratch.js";
import { cell, cellOf, moveFully, type Token } from "./stage.js";

const FLAGS = `flags.${SYSTEM_ID}`;
/** Longer than three presses take, so that the later ones come before the first is saved. */
const SLOW_SAVE_MS = 800;

interface Order {
  step: keyof typeof STEPS;
  user: string;
  token: string;
  given?: unknown;
}

/** Does `work` while each update of a token is slow to leave this client. */
async function withSlowSaves<Result>(work: () => Promise<Result>): Promise<Result> {
  const { documentClass } = CONFIG.Token;
  const own = Object.getOwnPropertyDescriptor(documentClass, "_preUpdateOperation");
  const original = read(documentClass, "_preUpdateOperation");
  Reflect.set(documentClass, "_preUpdateOperation", async (...args: unknown[]) => {
    const isAllowed: unknown = await Reflect.apply(Object(original), documentClass, args);
    return pause(SLOW_SAVE_MS).then(() => isAllowed);
  });
  return work().finally(() =>
    own
      ? Object.defineProperty(documentClass, "_preUpdateOperation", own)
      : Reflect.deleteProperty(documentClass, "_preUpdateOperation"),
  );
}

const STEPS = {
  /** Shows the scratch scene until it is deleted. */
  async join(token: Token) {
    const before = canvas.scene;
    const stop = listen("deleteScene", (scene) => {
      if (scene !== token.parent) return;
      stop();
      void until("Canvas#loading", () => !canvas.loading).then(() => before?.view());
    });
    notify("info", localize("FLEETFOOT.SelfCheck.Borrowed"));
    await token.parent?.view();
    await until("Token#ruler", () => canvas.ready && read(token, "object.ruler"));
  },

  request: async (token: Token) => (await perform(token, { type: "hit-points", amount: -3 })).ok,

  options: async (_token: Token, _given: unknown, options: object) => read(options, `${SYSTEM_ID}.note`),

  cards: async (_token: Token, ids: unknown) =>
    Array.from(Object(ids), (id) => game.messages.get(String(id))).map((message) =>
      ["visible", "isContentVisible", "isAuthor"].map((key) => read(message, key)),
    ),

  keys(token: Token) {
    call(token, "object.control");
    const press = () => pressKey("ArrowRight");
    return withSlowSaves(() => press().then(press).then(press));
  },

  async move(token: Token) {
    const [column, row] = cellOf(token);
    await moveFully(token, cell(column + 1, row));
  },

  undo(token: Token) {
    call(token, "object.control");
    return pressKey("KeyZ", { key: "z", ctrlKey: true });
  },
};

async function obey(actor: Actor.Implementation, order: Order, options: object): Promise<void> {
  const token = await foundry.utils.fromUuid(order.token);
  if (!(token instanceof TokenDocument) || !token.parent || !isScratch(token.parent)) return;
  const answer = await STEPS[order.step](token, order.given, options).then(
    (value) => ({ value }),
    (error) => ({ fault: String(error) }),
  );
  const note = { [SYSTEM_ID]: { note: game.user.id } };
  if (game.actors.has(actor.id ?? ""))
    await call(actor, "update", { [`${FLAGS}.answer`]: JSON.stringify(answer) }, note);
}

export function awaitOrders(): void {
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const text = read(changes, `${FLAGS}.order`);
    if (typeof text !== "string" || !game.users.get(userId)?.isGM || !isScratch(actor)) return;
    const order: Order = JSON.parse(text);
    if (order.user === game.user.id) void obey(actor, order, options);
  });
}

/** A connected player, and a token of theirs in the scratch scene. */
export class Partner {
  constructor(
    readonly user: User.Implementation,
    readonly token: Token,
  ) {}

  /** Has the player's client take a step, and gives what came of it. */
  async ask(step: Order["step"], given?: unknown, options: object = {}): Promise<unknown> {
    const { user, token } = this;
    if (!user.active) throw new Untried();
    const order = JSON.stringify({ step, user: user.id, token: token.uuid, given });
    await call(token, "actor.update", { [FLAGS]: { order, answer: "" } }, options);
    const answer = () => read(token, `actor.${FLAGS}.answer`);
    await until(`User: ${step}`, answer);
    const { value, fault } = JSON.parse(String(answer()));
    if (fault) throw new Error(fault);
    return value;
  }
}
