import { expect } from "vitest";
import { currentRow, foresee, History, judge, lastEntryOf, previewMove } from "../../../src/core/index.js";
import { boardOf } from "../rules/support.js";
import { seeded } from "./server.js";
import { attack, creature, item, power, sitDown, spell, step, sword } from "./table.js";

const PICTURE = ["....:.....", "..!.:..~~.", ".......~~.", "44...#....", "44..2...-.", "....2....."];
const USERS = ["gm", "ann", "bob"];
const ITEMS = [
  sword,
  spell,
  item("axe", { rankModifier: 2, damage: "1d8 + 1" }),
  item("trip", {
    resolution: "save",
    damage: "1d4",
    consequences: [{ on: "hit", kind: "condition", status: "prone" }],
  }),
  item("hex", {
    resolution: "save",
    damage: "",
    consequences: [{ on: "hit", kind: "condition", status: "slow", duration: "rounds", rounds: 2 }],
  }),
  item("cure", {
    resolution: "automatic",
    cost: "bonus",
    damage: "",
    uses: { kind: "day", max: 3 },
    consequences: [{ on: "hit", kind: "healing", dice: "2d8" }],
  }),
  item("bow", { range: 15, longRange: 30, damageType: "piercing" }),
  item("blast", {
    ...spell,
    damage: "",
    id: "blast",
    uses: { kind: "recharge", max: 1, recharge: 4 },
    resolution: "save",
    range: 30,
    area: { shape: "sphere", size: 5 },
  }),
  item("ram", {
    consequences: [
      { on: "hit", kind: "push", distance: 10 },
      { on: "hit", kind: "damage", dice: "1d4", charge: 10 },
    ],
  }),
  item("grab", { resolution: "save", damage: "", consequences: [{ on: "hit", kind: "grapple" }] }),
  item("bane", {
    ...{ resolution: "save", range: 30, damage: "" },
    consequences: [
      { on: "hit", kind: "condition", status: "ongoing", dice: "1d4", duration: "save" },
      { on: "always", kind: "condition", status: "frightened", duration: "source-end" },
    ],
  }),
  item("fog", {
    ...{ resolution: "automatic", damage: "", area: { shape: "burst", size: 5 } },
    consequences: [{ on: "always", kind: "zone", zone: "slow", duration: "rounds", rounds: 1, isSustained: true }],
  }),
  item("tail", { kind: "action", uses: { kind: "legendary", max: 2 } }),
  power("slip", "shift", 10, { cost: "bonus" }),
];
const MANEUVERS = ["extra-move", "drop-prone", "stand", "stand", "climb", "swim", "sprint", "strength-save", "give-up"];

const plain = (data) => JSON.parse(JSON.stringify(data));
const sorted = (effects) => effects.map(({ status, rounds }) => `${status} ${rounds ?? ""}`).sort();
const tokenState = ({ place, hitPoints, statuses, spent }) => ({
  place: plain(place),
  hitPoints,
  statuses: sorted(statuses),
  spent: Object.entries(spent).sort(),
});
const same = (actual, expected, what) => {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(plain(actual), what).toEqual(plain(expected));
};

/** A fight in which three impatient users do anything at any time. */
class RandomPlay {
  commands = 0;
  accepted = 0;
  readonly ids: string[];
  /** The inputs whose users have not yet heard whether they took effect. */
  readonly unanswered = new Set();

  constructor(
    readonly table,
    readonly random,
  ) {
    this.ids = Object.keys(table.documents.tokens);
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  path(now, who) {
    const [column, row] = now.placeOf(who).at;
    const near = (value, count) => Math.max(0, Math.min(count - 1, value + this.pick([-3, -2, -1, -1, 0, 1, 1, 2, 3])));
    return [[near(column, 10), near(row, 6)]];
  }

  /** Mostly by a creature of the current row, and by its player. */
  actor() {
    const { connections, documents } = this.table;
    const { timeline } = this.table.now().fight;
    const acting = (timeline && currentRow(timeline)?.members.map(({ id }) => id)) ?? this.ids;
    const who = this.pick(this.random() < 0.85 ? acting : this.ids);
    const user = (this.random() < 0.85 && documents.tokens[who].owners[0]) || "gm";
    return { who, user: connections[user] ? user : this.pick(Object.keys(connections)) };
  }

  action(now, who) {
    const other = this.pick(this.ids);
    return this.pick([
      () => ({ type: "move", path: this.path(now, who) }),
      () => ({ type: "move", path: this.path(now, who), mode: this.pick([undefined, "drop"]) }),
      () => ({ type: now.rulesOf(who).commands.shift ? "shift" : "move", path: this.path(now, who) }),
      () => ({ type: this.pick(MANEUVERS) }),
      () => attack(other, this.pick(ITEMS).id),
      () => ({ type: "use", item: "blast", at: now.placeOf(other).at }),
      () => attack(other, now.castOf(who)?.action ?? this.pick(ITEMS).id),
      () => this.pick([{ type: "mount", mount: "horse" }, { type: "end-stance" }, { type: "declare", item: "spell" }]),
    ])();
  }

  answerToCard(now) {
    const card = this.pick(Object.values(now.fight.cards).slice(-3));
    const target = this.pick(Object.keys(card?.rows ?? {})) ?? this.ids[0];
    if (card?.kind === "provocation") return [target, attack(card.who, "sword", { opening: card.id })];
    if (card?.kind === "interruption") return [undefined, { type: "keep", card: card.id }];
    if (card?.rows?.[target]?.forceFrom) return [card.who, { type: "force-target", card: card.id, target }];
    const change = this.pick(["turn", "halve", "double", "give"]);
    if (this.random() < 0.2)
      return [undefined, { type: "amend", card: card?.id ?? "", target, change, to: this.pick(this.ids) }];
    return [target, { type: this.pick(["apply", "apply", "decline"]), card: card?.id ?? "", target }];
  }

  /** The GM is held to the rules, so that every budget can be checked. */
  async press(user, who, commands, fields = {}) {
    const verdict = await this.table.press(user, who, commands, { overrule: false, takesRisk: true, ...fields });
    if (verdict?.ok) {
      const input = { connection: this.table.connections[user], commands: verdict.entry.commands };
      this.unanswered.add(input);
      void input.connection.client.settled(verdict.entry).then(() => this.unanswered.delete(input));
    }
    this.commands++;
    this.accepted += Number(verdict?.ok === true);
    return verdict;
  }

  editByHand(user, who) {
    const { table } = this;
    // Outside combat, an edit that a lost client missed enters the history only with the creature's next entry.
    if (!table.owns(user, who) || table.documents.combatants.length === 0) return;
    if (this.random() < 0.5) return table.toggleSoon(user, who, this.pick(["prone", "fast"]));
    const hitPoints = this.pick([0, 10, 24, 24]);
    table.editByHand(user, who, () => ({ hitPoints }), { hitPoints });
  }

  async anything() {
    const { table } = this;
    const { user, who } = this.actor();
    const now = table.now(user);
    const inRow = (type, fields) => table.inRow(user, type, fields);
    const chance = this.random();
    if (chance < 0.03) return this.editByHand(user, who);
    if (chance < 0.1) return this.press(user, who, step(who, this.pick([-1, 1]), 0), { isStep: true });
    const [actor, command] =
      chance < 0.58
        ? [who, this.action(now, who)]
        : chance < 0.72
          ? [undefined, inRow(this.pick(["next", "next", "done", "wait"]), { combatants: [who], until: 9 })]
          : chance < 0.77
            ? [undefined, inRow("next")]
            : chance < 0.86
              ? this.answerToCard(now)
              : chance < 0.93
                ? [who, { type: "undo", entry: lastEntryOf(now, who)?.id ?? "" }]
                : chance < 0.96
                  ? [undefined, inRow("step-back", { withActions: this.random() < 0.7, toRound: this.random() < 0.1 })]
                  : [this.pick(this.ids), { type: "hit-points", amount: this.pick([-9, 12, 24]) }];
    await this.press(user, actor, command);
    if (this.random() < 0.1 && table.connections[user]) await this.press(user, actor, command);
  }

  async rush() {
    const { table } = this;
    for (let count = 0; count < 20; count++) {
      const user = this.pick(USERS);
      if (!table.connections[user] && this.random() < 0.4) table.connect(user);
      else if (table.connections[user] && this.random() < 0.04) table.loseAfter(user, this.pick([1, 2, 3]));
      if (Object.keys(table.connections).length > 0) await this.anything();
      await table.run(this.pick([0, 30, 100, 400]));
    }
    await table.run();
    for (const user of USERS) {
      if (!table.connections[user]) table.connect(user);
      table.loseAfter(user, Infinity);
    }
    await table.run();
  }

  async revive() {
    for (const who of this.ids.filter((id) => this.table.hitPoints(id) === 0)) {
      await this.press("gm", who, { type: "hit-points", amount: 24 });
    }
    await this.table.run();
  }

  /** All that an undo must restore. */
  state() {
    const now = this.table.now();
    const tokens = this.ids.map((id) => [tokenState(this.table.documents.tokens[id]), now.turnOf(id).left]);
    const { turns = [], casts = [], ...timeline } = now.fight.timeline ?? {};
    const inOrder = (list) => list.toSorted((one, other) => one.combatant.localeCompare(other.combatant));
    return { tokens, timeline, turns: inOrder(turns), casts: inOrder(casts) };
  }

  checkAgreement() {
    const { table } = this;
    const { log, tokens, cards } = table.documents;
    const { fight } = new History(plain(log));
    const dropped = [...this.unanswered].filter(({ connection }) => !connection.isLost);
    expect(
      dropped.map(({ commands }) => commands),
      "every input is answered",
    ).toEqual([]);
    expect(log.written, "all is written").toBe(log.last);
    for (const user of USERS) same(table.now(user).fight, fight, `${user}'s fold`);
    for (const id of this.ids) {
      const { place, hitPoints, statuses, spent } = tokens[id];
      same(
        tokenState(tokens[id]),
        tokenState({ place, hitPoints, statuses, spent, ...fight.fighters[id] }),
        `${id}'s documents`,
      );
    }
    for (const card of Object.values(cards)) {
      if (fight.cards[card.id]) same(card, { ...fight.cards[card.id], isUndone: false }, "a card");
    }
    const ids = log.entries.map(({ id }) => id);
    expect(new Set(ids).size, "no entry is numbered twice").toBe(ids.length);
    expect(log.entries.filter(({ voided }) => voided?.code === "nonsense")).toEqual([]);
  }

  /** No turn holds more than the rules give it, and each step and attack since the turn began is in it. */
  checkBudgets() {
    const now = this.table.now();
    for (const id of this.ids) {
      const entries = now.turnRecordOf(id)?.entries ?? [];
      const sum = (name) => entries.reduce((total, { counts }) => total + (counts[name] ?? 0), 0);
      const moves = 1 + sum("extraMoves");
      expect(
        Math.max(sum("action"), sum("bonus"), sum("reaction"), sum("move") / moves),
        `${id}'s actions`,
      ).toBeLessThan(1.1);
      if (now.rulesOf(id).id === "psr") expect(sum("spent") - sum("granted"), id).toBeLessThanOrEqual(30 * moves);
      const { standing } = now.history;
      const since = standing.slice(standing.findLastIndex((entry) => entry.id === entries[0]?.source) + 1);
      for (const { id: source, who, commands, effects } of entries.length > 0 ? since : []) {
        const [{ type, item: used, opening } = {}] = commands;
        if (who !== id) continue;
        const hasWalked = type === "move" && effects.some((effect) => effect.entry?.path.length > 0);
        if (hasWalked)
          expect(
            entries.some((entry) => entry.source === source && entry.cost > 0),
            "a move is paid",
          ).toBe(true);
        if (used === "sword" && type === "use")
          expect(sum(opening ? "reaction" : "action"), "an attack is paid").toBe(1);
      }
    }
  }

  /** With all quiet: what a user is told is what happens, and the GM's undo puts everything back. */
  async checkOneAction() {
    const { table } = this;
    const { user, who } = this.actor();
    const [now, before] = [table.now(user), this.state()];
    const command = this.action(now, who);
    const request = table.connections[user].client.requestFor({ who, commands: [command], overrule: false });
    const foreseen = foresee(now, request);
    const ruler = command.type === "move" ? previewMove(now, request, command) : undefined;
    const verdict = await this.press(user, who, command, { takesRisk: command.type !== "use" });
    await table.run();
    // A player's client cannot measure the way to a creature that it does not know of.
    const isUnseen = command.targets?.some((id) => table.documents.tokens[id].isHidden);
    if (verdict.refusal?.code !== "abandons" && !isUnseen) expect(verdict.refusal?.code).toBe(foreseen.refusal?.code);
    const entry = table.documents.log.entries.find(({ id }) => id === verdict.entry?.id);
    if (!verdict.ok || verdict.entry.effects.length === 0) return;
    // A document may list its statuses in another order than the history does.
    const effectsOf = ({ effects }) =>
      effects.map((effect) => (effect.removed ? { ...effect, removed: sorted(effect.removed) } : effect));
    same(effectsOf(entry), effectsOf(verdict.entry), "the GM's client judges as the user's did");
    const isCertain = judge(now, request).ok && !table.documents.publicBoard;
    if (isCertain) {
      same(table.at(who), foreseen.after.placeOf(who).at, "the place foreseen");
      const cost = verdict.movements.reduce((total, movement) => total + movement.entry.cost, 0);
      if (ruler) expect(cost, "the ruler's price").toBe(ruler.quote.cost);
    }
    await table.play("gm", who, { type: "undo", entry: entry.id });
    same(this.state(), before, `undoing ${JSON.stringify(command)}`);
  }

  async checkStepBack() {
    const before = this.state();
    await this.table.next();
    expect(await this.table.stepBack()).toBeUndefined();
    same(this.state(), before, "a step back");
  }
}

/** Plays one seeded fight for at least this many commands, and throws if anything that must hold does not. */
export async function playRandomFight(seed: number, commands: number) {
  const random = seeded(seed * 7919);
  const isFight = seed % 7 > 0;
  const hasSecrets = seed % 13 < 2;
  const traits = { opportunist: true };
  const table = await sitDown({
    ...{ seed, jitter: 0.9, picture: PICTURE, rules: seed % 2 ? "psr" : "open4e" },
    board: { areas: [{ cells: [[4, 1]], harm: { dice: "1d4", when: seed % 4 < 2 ? "step" : "turn" } }] },
    settings: {
      applyResults: seed % 3 ? "automatic" : "click",
      range: seed % 4 ? "automatic" : "off",
      sideInitiative: seed % 5 === 0,
      turnOrder: seed % 11 ? "ranks" : "d20",
    },
    isFight,
    tokens: {
      hero: creature([1, 3, 20], { rank: 3, owners: ["ann"], items: ITEMS, traits }),
      mage: creature([3, 2], { owners: ["bob"], items: ITEMS, speeds: { walk: 30, fly: 30 } }),
      goblin: creature([4, 2], { rank: 4, items: ITEMS, traits, isHidden: hasSecrets }),
      horse: creature([1, 0], { rank: 9, size: "large", side: "friendly", items: ITEMS }),
    },
  });
  table.cardsKept = 10;
  if (hasSecrets) {
    const board = boardOf(PICTURE, {
      areas: [
        {
          cells: [
            [3, 1],
            [5, 2],
          ],
          height: -10,
        },
      ],
    });
    table.change((documents) => ({ ...documents, board, publicBoard: documents.board }));
  }
  const play = new RandomPlay(table, random);
  while (play.commands < commands) {
    await play.rush();
    play.checkAgreement();
    play.checkBudgets();
    await play.revive();
    await play.checkOneAction();
    if (isFight && random() < 0.3) await play.checkStepBack();
  }
  return {
    commands: play.commands,
    accepted: play.accepted,
    round: table.now().fight.timeline?.round ?? 0,
  };
}
