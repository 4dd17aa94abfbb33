import type { Page } from "playwright-core";

/** Runs in a page: all that it stores, and what it makes of that, as one value for each document. */
export function viewOfTable() {
  const view = {};
  for (const collection of [game.actors, game.scenes, game.combats, game.users]) {
    for (const document of collection) view[document.uuid] = document.toObject();
  }
  const { combat } = game;
  view.order = [combat.round, combat.combatant?.id, combat.turns.map(({ id }) => id), game.messages.size];
  for (const token of game.scenes.active.tokens) {
    const { actor, name, id } = token;
    view[`${name} ${id}`] = [[...actor.statuses].sort(), actor.system.hitPoints, game.system.api.movementLeft(token)];
  }
  return JSON.stringify(view);
}

/** Runs in a page: each way in which the documents or the charges differ from the history. */
export function faultsOfHistory() {
  const { History, turnOf } = game.system.api;
  const sum = (items) => items.reduce((total, { cost }) => total + cost, 0);
  const logOf = ({ snapshot, entries, ...rest }) => ({
    ...{ ...rest, snapshot: JSON.parse(snapshot) },
    entries: Object.values(entries)
      .map((text) => JSON.parse(text))
      .sort((a, b) => a.number - b.number),
  });
  const [stored, outside] = [game.combat, canvas.scene]
    .map((holder) => holder.getFlag("fleetfoot", "history"))
    .map((flag) => flag && logOf(flag));
  const { entries } = stored;
  const { fighters } = new History(stored).fight;
  const faults = stored.written === stored.last ? [] : [`Written up to ${stored.written} of ${stored.last}.`];
  for (const { token, actor } of game.combat.combatants) {
    const { turn, place, hitPoints } = fighters[token.id] ?? {};
    const compare = (what, found, expected) => {
      if (expected === undefined || String(found) === String(expected)) return;
      const own = entries.filter(({ who }) => who === token.id).slice(-3);
      const details = JSON.stringify(
        own.map(({ number, commands, voided, facts }) => [number, commands, voided, facts]),
      );
      faults.push(`${token.name}: ${what} is ${found}, not ${expected}. ${details}`);
    };
    compare("movement spent", turnOf(token).spent, sum(turn?.entries ?? []));
    for (const { command, cost, stretches } of turn?.entries ?? []) {
      if (command.type === "move") compare("the cost of a move", cost, sum(stretches));
    }
    const { x, y, elevation } = token._source;
    const at = [x / canvas.grid.size, y / canvas.grid.size, elevation];
    // A move between leaving the fight and joining it again is in the scene's history.
    const isOutside = outside && `${new History(outside).fight.fighters[token.id]?.place?.at}` === `${at}`;
    if (!isOutside) compare("the place", at, place?.at);
    compare("hit points", actor.system.hitPoints.value, hitPoints);
  }
  return faults;
}

/** Chat is left out: it is a log, which Foundry keeps until the GM clears it. */
export const storedSize = ({ messages, ...world }) => JSON.stringify(world).length;

export async function memoryOf(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  // Removed elements are only let go of once a frame has been drawn without them.
  for (let pass = 0; pass < 3; pass++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  return { bytes: usedSize, nodes, listeners: jsEventListeners };
}
