// Stand-ins for modules, of our own writing. Each makes the calls that docs/modules.md says its module makes.
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";

/** Each runs in a page. `on` listens to a hook, `wrap` wraps a method, and `seen` is a list for the test to read. */
const STAND_INS = {
  "dice-so-nice"({ on, wrap, seen }) {
    // The dice roll until the test calls `land`.
    const landings = [];
    const showForRoll = (roll, _user, _isShared, seenBy) =>
      new Promise((resolve) => {
        const results = roll.dice.flatMap((die) => die.results).filter(({ hidden }) => !hidden);
        if (results.length === 0) return resolve(false);
        seen.push(`${results.map(({ result }) => result)}${seenBy ? " in private" : ""}`);
        landings.push(resolve);
      });
    const land = () => landings.splice(0).forEach((resolve) => resolve(true));
    wrap(game, "dice3d", () => ({ showForRoll, land }));

    const thrown = new Map();
    async function throwNewRolls(message) {
      const rolls = message.rolls.slice(thrown.get(message.id) ?? 0);
      thrown.set(message.id, message.rolls.length);
      if (rolls.length === 0) return;
      message._dice3danimating = true;
      await Promise.all(rolls.map((roll) => showForRoll(roll)));
      delete message._dice3danimating;
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    }
    for (const hook of ["createChatMessage", "updateChatMessage"]) on(hook, throwNewRolls);
  },

  "wall-height"({ wrap }) {
    // A wall stops a token whose elevation, as its move starts, is at the wall's bottom or above.
    wrap(
      CONFIG.Wall.documentClass.prototype,
      "restriction",
      (wrapped) =>
        function (type) {
          const elevation = canvas.tokens.controlled[0]?.document._source.elevation ?? Infinity;
          return elevation < (this.flags["wall-height"]?.bottom ?? -Infinity) ? 0 : wrapped.call(this, type);
        },
    );
  },

  "combat-tracker-dock"({ on, wrap, seen }) {
    function setupCombatants() {
      const { combatants, _sortCombatants } = game.combats.contents.at(-1);
      const portraits = combatants.contents
        .sort(_sortCombatants)
        .map(({ name, initiative }) => `${name} ${initiative}`);
      seen.splice(0, Infinity, ...portraits);
    }
    wrap(ui, "combatDock", () => ({ rendered: true, setupCombatants }));
    on("createCombat", setupCombatants);
    on("updateCombatant", (_combatant, changes) => "initiative" in changes && setupCombatants());
  },

  "monks-combat-details"({ on, wrap, seen }) {
    wrap(
      Combat.prototype,
      "startCombat",
      (wrapped) =>
        async function () {
          const isUnrolled = this.turns.some(({ initiative }) => initiative === null);
          seen.push(isUnrolled ? "asks for initiative" : "startCombat");
          return isUnrolled ? this : wrapped.call(this);
        },
    );
    wrap(
      Combat.prototype,
      "nextTurn",
      (wrapped) =>
        async function (...args) {
          seen.push(`nextTurn after ${this.combatant.name}`);
          await this.combatant.token.setFlag("world", "targets", [foundry.utils.randomID()]);
          return wrapped.apply(this, args);
        },
    );
    on("updateCombat", (combat, changes) => {
      if (changes.round === 1 && changes.turn === 0 && combat.turn === 0) seen.push("the fight starts");
    });
  },

  "monks-active-tiles"({ on, seen }) {
    on("preUpdateToken", (token, changes, options) => {
      if (token.caught) for (const axis of ["x", "y"]) Reflect.deleteProperty(changes, axis);
      const { x = token._source.x, y = token._source.y } = changes;
      const line = [token._source.x, token._source.y, x, y].map((pixels) => pixels / canvas.grid.size);
      if (!options.bypass && (x !== token._source.x || y !== token._source.y)) seen.push(line);
    });
    on("preUpdateCombat", (combat, { round, turn }) => {
      if (combat.started && (round || turn)) seen.push("a turn ends");
    });
  },

  "monks-tokenbar"() {
    game.settings.register("monks-tokenbar", "change-to-combat", { scope: "world", type: Boolean, default: false });
  },

  terrainmapper() {},
  levels() {},
};

/** Switches a stand-in on in these pages until the test ends. Gives a function that reads what it saw in one. */
export async function activate(id: keyof typeof STAND_INS, ...pages: Page[]) {
  for (const page of pages) {
    const installed = await page.evaluateHandle(`(() => {
      const [id, undos, seen] = [${JSON.stringify(id)}, [], []];
      const on = (hook, listener) => undos.push(Hooks.off.bind(Hooks, hook, Hooks.on(hook, listener)));
      const wrap = (holder, name, wrapper) => {
        const wrapped = holder[name];
        holder[name] = wrapper(wrapped);
        undos.push(() => (holder[name] = wrapped));
      };
      game.modules.set(id, { id, active: true, seen });
      undos.push(() => game.modules.delete(id));
      Object.values({ ${STAND_INS[id]} })[0]({ on, wrap, seen });
      return undos;
    })()`);
    onTestFinished(() => installed.evaluate((undos) => undos.forEach((undo) => undo())));
  }
  return (page = pages[0]) => page.evaluate((id) => game.modules.get(id).seen, id);
}
