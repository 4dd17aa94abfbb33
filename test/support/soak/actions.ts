/** Runs in a page. It gives the page seeded dice, a user who answers every dialog, and `soak.act(name, seed)`. */
export function installActions() {
  let state = 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const pick = (list) => list[between(0, list.length - 1)];
  const { api } = game.system;
  const scene = game.scenes.active;
  CONFIG.Dice.randomUniform = random;
  Hooks.on("renderDialogV2", (_dialog, element) => {
    setTimeout(() => pick([...element.querySelectorAll(".form-footer button")])?.click());
  });

  /** Mostly the token whose turn it is, since a player may move no other. */
  function someToken() {
    const current = game.combat.combatant?.token;
    return current?.isOwner && random() < 0.8 ? current : pick(scene.tokens.filter(({ isOwner }) => isOwner));
  }

  function cellNear(token) {
    const { x, y, elevation } = token._source;
    const column = Math.clamp(Math.round(x / scene.grid.size) + between(-3, 3), 1, 25);
    const row = Math.clamp(Math.round(y / scene.grid.size) + between(-3, 3), 1, 15);
    return [column, row, random() < 0.1 ? between(0, 3) * 5 : elevation];
  }

  const usablesOf = ({ actor }) => actor.items.filter(({ type }) => ["weapon", "spell", "action"].includes(type));

  const actions = {
    move(token) {
      const [column, row, elevation] = cellNear(token);
      return token.move({ x: column * scene.grid.size, y: row * scene.grid.size, elevation });
    },
    route(token) {
      const route = api.turnOf(token).route(cellNear(token).slice(0, 2));
      return route?.path.length && api.perform(token, { type: "move", path: route.path });
    },
    select: (token) => token.object.control(),
    undo: (token) => api.undo(token),
    maneuver: (token) => api.maneuver(token, pick(["dash", "dash", "prone", "fall", "end-stance"])),
    teleport: (token) => api.teleport(token, { to: cellNear(token), range: 30 }),
    declare(token) {
      const item = pick(
        usablesOf(token).filter(
          ({ system }) =>
            system.equipped !== false &&
            system.cost === "action" &&
            !system.consequences.some(({ kind }) => kind === "teleport"),
        ),
      );
      // The API refuses a token that has just left the fight.
      return item && token.combatant && api.declareAction(token, item.id);
    },
    use(token) {
      const item = pick(usablesOf(token));
      return item && api.useItem(token, item.id, { targets: [pick(scene.tokens.contents)], at: cellNear(token) });
    },
    wait: (token) => token.combatant && api.waitUntil(token, between(1, 10)),
    finish: (token) => token.combatant && api.finishTurn(token),
    editSheet: ({ actor }) =>
      actor.update(
        pick([
          { "system.speeds.walk": between(4, 8) * 5 },
          { "system.abilities.dexterity": between(6, 20) },
          { "system.hitPoints.value": random() < 0.2 ? 0 : actor.system.hitPoints.max },
        ]),
      ),
    status: ({ actor }) =>
      actor.toggleStatusEffect(pick(["slow", "fast", "prone"]), { active: random() < 0.3 }).catch((error) => {
        // Foundry's own method refuses the second of two users who take one status off at once.
        if (!/^ActiveEffect .* does not exist/.test(error.message)) throw error;
      }),
    door: () => pick(scene.walls.filter(({ door }) => door === 1)).update({ ds: between(0, 1) }),

    /** Twice in a row, as the two clicks of a double click arrive. */
    doubleClick() {
      const buttons = [
        ...document.querySelectorAll("#combat .ff-main button, #combat .ff-events button, .ff-card button"),
      ];
      const button = pick(buttons);
      setTimeout(() => document.querySelector(".ff-aim button")?.click(), 200);
      for (const detail of [1, 2]) button?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    },

    playTurn: (token) => !api.fightOf(token).isDefeated(token.id) && api.playTurn(token),
    rest: (token) => api.rest(token, pick(["short", "long"])),
    nextRow: () => game.combat.nextTurn(),
    previousRow: () => game.combat.previousTurn(),
    nextRound: () => game.combat.nextRound(),
    editTerrain: () =>
      pick(scene.regions.contents.flatMap(({ behaviors }) => behaviors.contents)).update({ disabled: random() < 0.3 }),
    hide: (token) => token.update({ hidden: !token.hasPlayerOwner && random() < 0.4 }),
    async rejoin(token) {
      await token.toggleCombatant({ active: false });
      await token.toggleCombatant({ active: true });
    },
    changeRules: () => game.settings.set("fleetfoot", "movementRules", pick(["psr", "open4e"])),
  };

  globalThis.soak = {
    underWay: new Set(),
    /** Begins an action, and does not wait for it. */
    act(name, seed) {
      state = seed;
      const token = someToken();
      const action = Promise.resolve(actions[name](token)).finally(() => soak.underWay.delete(action));
      soak.underWay.add(action);
      return token.name;
    },
  };
}
