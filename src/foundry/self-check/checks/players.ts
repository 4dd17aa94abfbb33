import { usesRanks } from "../../fight/settings.js";
import { logOf } from "../../fight/storage.js";
import { movementLeft } from "../../fight/summary.js";
import { SYSTEM_ID } from "../../host/system.js";
import { Partner } from "../partner.js";
import { call, expectSame, hearing, pluck, read, until, Untried } from "../probe.js";
import { cell, cellOf, type Checks, type Stage } from "../stage.js";

const partners = new WeakMap<Stage, Promise<Partner>>();

/** Gives a connected player the creature that acts first in the fight's next round. */
async function bringIn(stage: Stage): Promise<Partner> {
  const user = game.users.find(({ active, isGM }) => active && !isGM);
  if (!user || game.paused) throw new Untried();
  const { combat } = await stage.fight();
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const actor = await stage.actor("character", { abilities: { dexterity: 30 }, rankModifier: -5 });
  await call(actor, "update", { ownership: { [user.id]: OWNER } });
  await call(stage.scene, "update", { ownership: { [user.id]: OBSERVER } });
  const partner = new Partner(user, await stage.token(cell(1, 8), actor));
  await stage.enlist(combat, partner.token, { initiative: usesRanks() ? null : 30 });
  await combat.nextRound();
  await partner.ask("join");
  return partner;
}

function partnerOn(stage: Stage): Promise<Partner> {
  const partner = partners.get(stage) ?? bringIn(stage);
  partners.set(stage, partner);
  return partner;
}

/** The same, if the world's settings have its moves charged in that first row. */
async function moverOn(stage: Stage): Promise<Partner> {
  const partner = await partnerOn(stage);
  if (!movementLeft(partner.token) || game.settings.get(SYSTEM_ID, "sideInitiative")) throw new Untried();
  return partner;
}

const stateOf = ({ token }: Partner) => [cellOf(token)[0], movementLeft(token)?.feet ?? 0];

const untilState = (name: string, partner: Partner, column: number, feetLeft: number) =>
  until(name, () => `${stateOf(partner)}` === `${[column, feetLeft]}`);

export const playerChecks = {
  async "player-requests"(stage) {
    const partner = await partnerOn(stage);
    const { user, token } = partner;
    expectSame("User#viewedScene", user.viewedScene, stage.scene.id);
    expectSame("perform", await partner.ask("request"), true);
    await until("Actor#update", () => read(token, "actor.system.hitPoints.value") === 7);
    const { entries } = logOf((await stage.fight()).combat);
    expectSame("User#flags", entries.findLast(({ commands }) => commands[0]?.type === "hit-points")?.user, user.id);
  },

  async "player-options"(stage) {
    const partner = await partnerOn(stage);
    let there: unknown;
    const ask = async () => (there = await partner.ask("options", null, { [SYSTEM_ID]: { note: 7 } }));
    const back = pluck(await hearing("updateActor", ask), `2.${SYSTEM_ID}.note`).at(-1);
    expectSame("updateActor options", [there, back === partner.user.id], [7, true]);
  },

  async "player-cards"(stage) {
    const partner = await partnerOn(stage);
    const rolls = [await new foundry.dice.Roll("1d20").evaluate({ allowInteractive: false })];
    const [whisper, author] = [[game.user.id], partner.user.id];
    const cards = [{ whisper }, { rolls, author, whisper, blind: true }, { rolls, author, whisper: [] }].map(
      (data) => ({ ...data, _id: foundry.utils.randomID(), content: "<p>?</p>", sound: null }),
    );
    for (const data of cards) await stage.create("ChatMessage", data, { keepId: true });
    const [secret, blind, open] = Array.from(Object(await partner.ask("cards", pluck(cards, "_id"))));
    expectSame("ChatMessage#visible", secret, [false, false, false]);
    expectSame("ChatMessage#blind", blind, [true, false, true]);
    expectSame("ChatMessage#author", open, [true, true, true]);
  },

  async "player-keys"(stage) {
    const partner = await moverOn(stage);
    if (!(await partner.ask("keys"))) throw new Untried();
    await untilState("TokenDocument#_preUpdate", partner, 4, 15);
  },

  async "player-undo"(stage) {
    const partner = await moverOn(stage);
    const [column, left] = stateOf(partner);
    await partner.ask("move");
    await untilState("TokenDocument#move", partner, column + 1, left - 5);
    if (!(await partner.ask("undo"))) throw new Untried();
    await untilState("TokenLayer#_onUndoKey", partner, column, left);
  },
} satisfies Checks;
