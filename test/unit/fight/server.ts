import { effectsDifference, EMPTY_LOG, FightClient, RULE_SETS } from "../../../src/core/index.js";

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed: number) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

const stored = (data) => JSON.parse(JSON.stringify(data));
const afterPromises = () => new Promise((resolve) => setImmediate(resolve));
const withToken = (documents, id, fields) => ({
  ...documents,
  tokens: { ...documents.tokens, [id]: { ...documents.tokens[id], ...fields } },
});

/** One user's browser: a copy of the documents that lags behind the server's, and the host that a client needs. */
class Connection {
  readonly client = new FightClient(this);
  isLost = false;
  writesLeft = Infinity;
  sentUntil = 0;
  receivedUntil = 0;
  documents;
  #table;
  #pending;
  #pieces = new WeakMap();

  constructor(
    readonly server: Server,
    readonly user: string,
  ) {
    this.documents = server.documents;
  }

  receive(documents) {
    [this.documents, this.#table, this.#pending] = [documents, undefined, undefined];
    this.client.refresh();
  }

  /** Resolves once the change has come back from the server. */
  send(change, edit?) {
    return new Promise((resolve) => this.server.take(this, change, resolve, edit));
  }

  keeper() {
    return this.user === "gm" ? "self" : this.documents.hasGM ? "other" : "nobody";
  }

  table() {
    const { server, documents, user } = this;
    const { tokens, settings, combatants, surprised, isPaused, hasGM, board, publicBoard = board } = documents;
    const surroundings = new Map();
    const pieceOf = (id) => {
      if (tokens[id] && !this.#pieces.has(tokens[id])) this.#pieces.set(tokens[id], { ...tokens[id] });
      return this.#pieces.get(tokens[id]);
    };
    const surroundingsOf = (id, knowledge) => {
      const key = `${id} ${knowledge}`;
      const knowsAll = knowledge !== "public" && (user === "gm" || knowledge !== "known");
      const isThere = (other) =>
        other !== id && !["bare", "public"].includes(knowledge) && (knowsAll || !tokens[other].isHidden);
      if (tokens[id] && !surroundings.has(key)) {
        surroundings.set(key, { board: knowsAll ? board : publicBoard, others: Object.keys(tokens).filter(isThere) });
      }
      return surroundings.get(key);
    };
    const heightUnder = (each, id) => each.groundAt(...tokens[id].place.at.slice(0, 2))?.height;
    return (this.#table ??= {
      ...{ settings, combatants, surprised, isPaused, hasGM, pieceOf, surroundingsOf },
      neighboursOf: () => Object.keys(tokens),
      hidesGroundUnder: (id) => heightUnder(board, id) !== heightUnder(publicBoard, id),
      lowestWallOver: (id) => (tokens[id].place.at[2] < documents.storey ? documents.storey : Infinity),
      ruleSetNamed: (id) => RULE_SETS[id] ?? settings.rules,
      userOf: (id) => ({ isGM: id === "gm", owns: (who) => server.owns(id, who) }),
    });
  }

  log() {
    return this.documents.log;
  }

  pending() {
    return (this.#pending ??= this.documents.pending.map(({ entry }) => entry));
  }

  newId() {
    return `e${(this.server.ids++).toString(36).padStart(11, "0")}`;
  }

  roll = async (formula) => this.server.roll(formula);
  allows = (event) => this.server.allows(event);
  fail = (error) => void (this.isLost || this.server.faults.push(error));
  tell = (refusal) => void (this.isLost || this.server.told.push({ user: this.user, ...refusal }));
  changed() {}
  async prepare() {}
  async follow() {}

  /** The change that stores entries on a user or a token, and clears the stale ones that are there. */
  #storing(carrier, entries) {
    const stale = this.client.staleIds();
    const added = entries.map((entry) => ({ carrier, entry: stored(entry) }));
    const isKept = (each) => each.carrier !== carrier || !stale.includes(each.entry.id);
    return (documents) => ({ ...documents, pending: [...documents.pending.filter(isKept), ...added] });
  }

  savePending(entries) {
    return this.send(this.#storing(this.user, entries));
  }

  saveMove({ entry, after }) {
    const [store, place] = [this.#storing(entry.who, [entry]), stored(after.placeOf(entry.who))];
    return this.send((documents) => withToken(store(documents), entry.who, { place }));
  }

  saveLog({ snapshot, entries, ...counts }) {
    const known = this.log();
    const log = {
      ...counts,
      snapshot: snapshot === known.snapshot ? snapshot : stored(snapshot),
      entries: entries.map((entry) => (known.entries.includes(entry) ? entry : stored(entry))),
    };
    return this.send((documents) => ({ ...documents, log }));
  }

  saveWritten(written) {
    return this.send((documents) => ({ ...documents, log: { ...documents.log, written } }));
  }

  /** As in Foundry, a token, its actor and the actor's effects each take updates of their own. */
  async #writeCreature({ who, place, hitPoints, temporary, statuses, spent }, shown) {
    if (!this.server.owns(this.user, who)) throw new Error(`${this.user} may not update ${who}`);
    const update = (fields) =>
      this.send((documents) => withToken(documents, who, stored(fields(documents.tokens[who]))));
    const without = (effects, gone) => effects.filter(({ id }) => !gone.some((each) => each.id === id));
    const moved = place && update(() => ({ place }));
    const { added, removed } = effectsDifference(shown, statuses ?? shown);
    if ((hitPoints ?? temporary) !== undefined) await update(() => ({ hitPoints, temporary }));
    if (spent) await update(() => ({ spent }));
    if (added.length > 0) await update((token) => ({ statuses: [...without(token.statuses, added), ...added] }));
    if (removed.length > 0) await update((token) => ({ statuses: without(token.statuses, removed) }));
    await moved;
  }

  write(writes, cards, now) {
    const due = cards.filter(({ card, entry }) => entry || this.documents.cards[card.id]);
    const shown = Object.fromEntries(due.map(({ card, isUndone }) => [card.id, stored({ ...card, isUndone })]));
    const kept = ({ cards: posted }) => Object.fromEntries(Object.entries(posted).slice(-this.server.cardsKept));
    return Promise.all([
      due.length > 0 && this.send((documents) => ({ ...documents, cards: { ...kept(documents), ...shown } })),
      ...writes.map((write) => this.#writeCreature(write, now.table.pieceOf(write.who).statuses)),
    ]);
  }
}

/** Documents, and a network on a clock of its own. Each connection's messages keep their order, and no others do. */
export class Server {
  documents;
  time = 0;
  ids = 0;
  cardsKept = Infinity;
  /** Faces for the next dice, ahead of the seeded ones. */
  faces: number[] = [];
  allows = (_event) => true;
  readonly connections: Record<string, Connection> = {};
  readonly faults: unknown[] = [];
  readonly told = [];
  readonly random;
  #events = [];

  /** `lag` is a round trip in milliseconds, and `jitter` how far each leg may stray from its half of that, as a share. */
  constructor(
    documents,
    public network: { seed: number; lag: number; jitter: number },
  ) {
    this.documents = { log: EMPTY_LOG, pending: [], cards: {}, surprised: [], hasGM: false, ...documents };
    this.random = seeded(network.seed);
  }

  owns(user, who) {
    return user === "gm" || Boolean(this.documents.tokens[who]?.owners.includes(user));
  }

  roll(formula) {
    const faces = [];
    let [diceTotal, bonus] = [0, 0];
    for (const [, sign, count, sides, keep] of formula.matchAll(/([+-]?) *(-?\d+)(?:d(\d+)(k[hl])?)?/g)) {
      const face = () => this.faces.shift() ?? 1 + Math.floor(this.random() * Number(sides));
      const own = sides ? Array.from({ length: Number(count) }, face) : [];
      faces.push(...own);
      if (!sides) bonus += Number(count) * (sign === "-" ? -1 : 1);
      else diceTotal += keep ? Math[keep === "kh" ? "max" : "min"](...own) : own.reduce((sum, each) => sum + each);
    }
    return { formula, faces, diceTotal, total: diceTotal + bonus };
  }

  connect(user) {
    this.connections[user] = new Connection(this, user);
    this.change((documents) => ({ ...documents, hasGM: "gm" in this.connections }));
    this.connections[user].receive(this.documents);
  }

  /** What it has sent and the server has not yet taken is lost with it. */
  lose(user) {
    if (!this.connections[user]) return;
    this.connections[user].isLost = true;
    Reflect.deleteProperty(this.connections, user);
    this.change((documents) => ({ ...documents, hasGM: "gm" in this.connections }));
  }

  loseAfter(user, writes) {
    this.connections[user].writesLeft = writes;
  }

  /** A change that no client's history made: a setting, the pause or the ground. */
  change(change, then = (_connection) => undefined) {
    const documents = (this.documents = change(this.documents));
    for (const connection of Object.values(this.connections)) {
      this.#deliver(connection, "receivedUntil", () => {
        connection.receive(documents);
        then(connection);
      });
    }
  }

  take(from, change, resolve, edit) {
    this.#deliver(from, "sentUntil", () => {
      this.change(change, (connection) => {
        const noticer = connection.documents.hasGM ? "gm" : from.user;
        if (edit && connection.user === noticer) connection.client.notice(edit);
        if (connection === from) resolve();
      });
      if (--from.writesLeft === 0) this.lose(from.user);
    });
  }

  /** A user changes a token's fields by hand. `edit` is how the host tells of that. */
  editByHand(user, who, fields, edit) {
    const change = (documents) => withToken(documents, who, fields(documents.tokens[who]));
    void this.connections[user].send(change, { who, commands: [{ type: "edit", ...edit }] });
  }

  /** Lets this many milliseconds pass, or with none, all that it takes for everything to go quiet. */
  async run(milliseconds = Infinity) {
    const end = this.time + milliseconds;
    await afterPromises();
    for (let count = 0; this.#events.length > 0 && this.#events[0].time <= end; count++) {
      if (count > 20_000) throw new Error("The clients never go quiet");
      const { time, connection, happen } = this.#events.shift();
      this.time = time;
      if (connection.isLost) continue;
      happen();
      await afterPromises();
    }
    if (end < Infinity) this.time = end;
    if (this.faults.length > 0) throw this.faults[0];
  }

  #deliver(connection, line, happen) {
    const { lag, jitter } = this.network;
    const time = Math.max(connection[line], this.time + (lag / 2) * (1 + jitter * (2 * this.random() - 1)));
    connection[line] = time;
    this.#events.splice(this.#events.findLastIndex((event) => event.time <= time) + 1, 0, { time, connection, happen });
  }
}
