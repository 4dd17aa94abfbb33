import { ABILITIES, currentRow, lastEntryOf, rowIdOf, RULE_SETS, SKILLS } from "../../../src/core/index.js";
import { boardOf, FIELD } from "../rules/support.js";
import { Server } from "./server.js";

const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));

/** `damage` is its first line. */
export const item = (id, { damage = "5", damageType = undefined, consequences = [], ...fields } = {}) => ({
  ...{ id, name: id, kind: "weapon", cost: "action", rankModifier: 0, interruptible: false, attacks: [] },
  ...{ resolution: "attack", attack: { ability: "", bonus: 0 } },
  consequences: [...(damage ? [{ on: "hit", kind: "damage", dice: damage, damageType }] : []), ...consequences],
  save: { ability: "dexterity", difficulty: 12, half: false },
  ...fields,
});
export const sword = item("sword");
export const spell = item("spell", { kind: "spell", interruptible: true, rankModifier: 2, resolution: "automatic" });
export const power = (id, kind, distance, fields = {}) =>
  item(id, {
    ...{ kind: "action", resolution: "automatic", damage: "" },
    consequences: [{ on: "always", kind, distance, needsSight: false }],
    ...fields,
  });

/** Medium, with 24 hit points, armor class 10, a sword, and `rank` as its Personal rank. */
export function creature(at, { rank = 5, owners = [], hitPoints = 24, isHidden = false, side = "", ...sheet } = {}) {
  return {
    ...{ owners, hitPoints, isHidden, statuses: [], spent: {}, place: { at: [at[0], at[1], at[2] ?? 0] } },
    ...{ side: side || (owners.length > 0 ? "friendly" : "hostile"), hasPlayer: owners.length > 0 },
    sheet: {
      ...{ size: "medium", speeds: { walk: 30 }, traits: {}, armorClass: 10, armorPenalty: 0, items: [sword] },
      ...{ abilities: each(ABILITIES, 10), saves: each(ABILITIES, 0), skills: each(SKILLS, 0) },
      ...{ isNPC: owners.length === 0, maxHitPoints: 24, rankModifier: rank - 5, ...sheet },
    },
  };
}

const SETTINGS = {
  ...each(["budget", "creatures", "falling", "timing", "applyResults"], "automatic"),
  ...{ checkEveryCell: false, criticalNeedsLowTotal: false, turnOrder: "ranks", sideInitiative: false },
  interruptions: true,
  // Most tests are of time and history, and strike from wherever they stand.
  range: "off",
};

/** A GM and two players, `ann` and `bob`, at one scene. */
export class GameTable extends Server {
  now(user = "gm") {
    return (this.connections[user] ?? Object.values(this.connections)[0]).client.now;
  }

  /** An input, which does not wait for the network. */
  press(user, who, commands, { isStep = false, ...fields } = {}) {
    const input = (now) => ({
      who,
      commands: [typeof commands === "function" ? commands(now) : commands].flat(),
      ...fields,
    });
    return this.connections[user].client.submit(input, { isStep });
  }

  /** The same, and all goes quiet. Gives the code of the refusal, if there is one. */
  async attempt(user, who, commands, fields = {}) {
    const verdict = await this.press(user, who, commands, fields);
    await this.run();
    return verdict.refusal?.code;
  }

  /** The same, for what must be allowed. Gives its entry's id. */
  async play(user, who, commands, fields = {}) {
    const verdict = await this.press(user, who, commands, fields);
    if (!verdict.ok) throw new Error(`${JSON.stringify(commands)} was refused: ${JSON.stringify(verdict.refusal)}`);
    await this.run();
    return verdict.entry.id;
  }

  /** A press on the tracker, for the row that this user sees. */
  inRow(user, type, fields = {}) {
    return { type, row: rowIdOf(this.now(user).fight), ...fields };
  }

  async next(times = 1) {
    for (let count = 0; count < times; count++) await this.play("gm", undefined, this.inRow("gm", "next"));
  }

  stepBack(fields = {}) {
    return this.attempt("gm", undefined, this.inRow("gm", "step-back", fields));
  }

  /** Ctrl+Z with this creature selected. */
  undo(user, who) {
    return this.attempt(user, who, { type: "undo", entry: lastEntryOf(this.now(user), who)?.id ?? "" });
  }

  async toggle(user, who, status) {
    this.toggleSoon(user, who, status);
    await this.run();
  }

  toggleSoon(user, who, status) {
    const effect = { id: `hand${this.ids++}`, status };
    const removed = this.connections[user].documents.tokens[who].statuses.filter((one) => one.status === status);
    const fields = ({ statuses }) => ({
      statuses:
        removed.length > 0 ? statuses.filter((one) => !removed.some(({ id }) => id === one.id)) : [...statuses, effect],
    });
    this.editByHand(user, who, fields, removed.length > 0 ? { removed } : { added: [effect] });
  }

  /** Changes the ground, or with `isSecret` only the true ground, under a creature. */
  async paint(picture, who, { isSecret = false, ...spec } = {}) {
    const board = boardOf(picture, spec);
    this.change((all) => ({ ...all, board, publicBoard: isSecret ? (all.publicBoard ?? all.board) : undefined }));
    await this.run();
    this.connections.gm.client.notice({ who, commands: [{ type: "follow-ground" }] });
    await this.run();
  }

  /** The round, the rank, and who is in the current row. */
  get row() {
    const { round, rank, members } = currentRow(this.now().fight.timeline);
    return `${round}/${rank} ${members.map(({ id }) => id)}`;
  }

  get cards() {
    return Object.values(this.documents.cards);
  }

  at(who) {
    return this.documents.tokens[who].place.at;
  }

  hitPoints(who) {
    return this.documents.tokens[who].hitPoints;
  }

  statuses(who) {
    return this.documents.tokens[who].statuses.map(({ status }) => status).sort();
  }

  left(who, user = "gm") {
    return this.now(user).turnOf(who).left;
  }
}

/** Unless told otherwise: Ann's hero on rank 3 beside a goblin on rank 7, and Bob's mage on rank 5, in a fight. */
export async function sitDown({
  rules = "psr",
  picture = FIELD,
  board = {},
  tokens = {},
  settings = {},
  surprised = [],
  isFight = true,
  seed = 1,
  lag = 150,
  jitter = 0,
} = {}) {
  const all = Object.entries({
    hero: creature([1, 1], { rank: 3, owners: ["ann"] }),
    mage: creature([1, 4], { owners: ["bob"], items: [sword, spell] }),
    goblin: creature([0, 1], { rank: 7 }),
    ...tokens,
  }).filter(([, token]) => token);
  const documents = {
    tokens: Object.fromEntries(all.map(([name, token]) => [name, { name, ...token }])),
    combatants: isFight ? all.map(([id]) => id) : [],
    settings: { ...SETTINGS, rules: RULE_SETS[rules] ?? rules, ...settings },
    ...{ board: boardOf(picture, board), surprised, isPaused: false },
  };
  const table = new GameTable(documents, { seed, lag, jitter });
  for (const user of ["gm", "ann", "bob"]) table.connect(user);
  await table.run();
  if (isFight) await table.play("gm", undefined, { type: "start" });
  return table;
}

export const attack = (target, id = "sword", fields = {}) => ({ type: "use", item: id, targets: [target], ...fields });

/** An arrow key: one step from where this client knows the creature to be. */
export const step = (who, columns, rows) => (now) => {
  const [column, row] = now.placeOf(who).at;
  return { type: "move", path: [[column + columns, row + rows]] };
};
