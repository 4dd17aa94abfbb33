import { pendingOn } from "../../fight/pending.js";
import { movementLeft } from "../../fight/summary.js";
import { undo } from "../../fight/undo.js";
import { SYSTEM_ID } from "../../host/system.js";
import { call, expectSame, hearing, pluck, read, until, Untried } from "../probe.js";
import { box, cell, cellOf, type Checks, moveFully } from "../stage.js";

export const combatChecks = {
  async "turn-order"(stage) {
    const { combat, quick, slow } = await stage.fight();
    expectSame("Combat#turns", pluck(combat.turns, "tokenId"), [quick.id, slow.id]);
    expectSame("Combat#active", game.combats.filter(({ active }) => active).length, 1);
    const player = game.users.find(({ isGM }) => !isGM);
    const [combatant] = combat.turns;
    const shown = combatant.initiative;
    combatant.reset();
    expectSame("Combatant#initiative", combatant.initiative, shown);
    if (!player) return;
    await call(quick, "actor.update", { ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    const changes = { flags: { [SYSTEM_ID]: { probe: 1 } } };
    expectSame("Combatant#canUserModify", call(combatant, "canUserModify", player, "update", changes), true);
  },

  async "turn-events"(stage) {
    const { combat } = await stage.fight();
    expectSame("Combat#_manageTurnEvents", [combat.round, stage.hasHeard("combatTurnChange")], [1, true]);
    // The system takes an unchanged round out of an update in `_preUpdate`, so that modules do not hear of it.
    const heard = await hearing("preUpdateCombat", () => call(combat, "update", { round: 1, sort: 7 }));
    expectSame("preUpdateCombat", [read(heard, "0.1.sort"), read(heard, "0.1.round")], [7, undefined]);
  },

  async tracker(stage) {
    const { combat } = await stage.fight();
    await call(ui, "combat.render", { force: true, combat });
    expectSame("CombatTracker#viewed", read(ui, "combat.viewed.id"), combat.id);
    const parts = ["[data-application-part=header]", ".ff-row.ff-current"];
    await until(parts.join(), () => parts.every((selector) => call(ui, "combat.element.querySelector", selector)));
  },

  /** Two cells of open ground and one of difficult cost 20 ft under either rule set. */
  async fight(stage) {
    const { combat, quick, slow } = await stage.fight();
    const left = () => movementLeft(quick)?.feet;
    if (left() === undefined || game.settings.get(SYSTEM_ID, "sideInitiative")) throw new Untried();
    const behaviors = [{ type: "terrain", system: { difficult: true } }];
    await stage.embed(stage.scene, "Region", { name: "?", shapes: [box(3, 9)], behaviors });
    expectSame("movementLeft", left(), 30);
    await moveFully(quick, cell(4, 9));
    expectSame("movementLeft", [left(), cellOf(quick)], [10, [4, 9]]);
    // The charge travels in the token's own update, to which it is added in `_preUpdateOperation`.
    expectSame("_preUpdateOperation", pendingOn(quick).length, 1);
    await undo(quick);
    expectSame("undo", [left(), cellOf(quick)], [30, [1, 9]]);
    await combat.nextTurn();
    expectSame("Combat#combatant", combat.combatant?.tokenId, slow.id);
  },

  /** An effect of one round, given in another's turn, ends as its bearer's turn starts in the next round. */
  async expiry(stage) {
    const { combat, quick } = await stage.fight();
    if (game.settings.get(SYSTEM_ID, "sideInitiative")) throw new Untried();
    const duration =
      game.release.generation < 14
        ? { rounds: 1, startRound: combat.round }
        : { value: 1, units: "rounds", expiry: "turnStart" };
    await stage.embed(Object(quick.actor), "ActiveEffect", { name: "?", duration });
    const isActive = () => quick.actor?.effects.some(({ active }) => active);
    expectSame("ActiveEffect#active", isActive(), true);
    await combat.nextRound();
    await until("ActiveEffect#duration", () => !isActive());
  },
} satisfies Checks;
