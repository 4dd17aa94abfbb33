import * as fleetfoot from "fleetfoot";
import type { Dice, Fight, FightCommand, FightItem, Participant, Piece, Sheet, Table } from "fleetfoot";
import { now, printTable, race, type Row, seeded } from "./timing.js";

const { ABILITIES, advanceTimeline, beginTimeline, createBoard, currentRow, EMPTY_LOG, History } = fleetfoot;
const { judge, rowIdOf, RULE_SETS, Situation, SKILLS } = fleetfoot;

const each = <Name extends string>(names: readonly Name[], value: number) =>
  Object.fromEntries(names.map((name) => [name, value])) as Record<Name, number>;

const SWORD: FightItem = {
  ...{ id: "sword", name: "Sword", kind: "weapon", cost: "action", rankModifier: 0, interruptible: false },
  ...{ attacks: [], resolution: "attack", attack: { ability: "", bonus: 4 } },
  consequences: [{ on: "hit", kind: "damage", dice: "1d6" }],
  save: { ability: "dexterity", difficulty: 12, half: false },
};

const sheetOf = (index: number): Sheet => ({
  ...{ size: "medium", speeds: { walk: 30 }, traits: {}, armorClass: 12, armorPenalty: 0, items: [SWORD] },
  ...{ abilities: each(ABILITIES, 10), saves: each(ABILITIES, 0), skills: each(SKILLS, 0) },
  ...{ isNPC: true, maxHitPoints: 1000, rankModifier: (index % 7) - 3 },
});

/** Pairs of enemies, side by side. Creature `n` is in column `n`, and its foe is `n ^ 1`. */
function tableOf(count: number): Table {
  const board = createBoard({ columns: count, rows: 4 });
  const pieceAt = (index: number): Piece => ({
    ...{ name: `Orc ${index}`, side: `side ${index % 2}`, sheet: sheetOf(index) },
    ...{ place: { at: [index, 1, 0] }, hitPoints: 1000, statuses: [] },
  });
  const pieces = new Map(Array.from({ length: count }, (_, index) => [`c${index}`, pieceAt(index)]));
  const combatants = [...pieces.keys()];
  const [everyone, nobody] = [combatants, []].map((others) => ({ board, others }));
  return {
    settings: {
      ...{ rules: RULE_SETS.psr, budget: "automatic", creatures: "automatic", falling: "automatic", timing: "off" },
      ...{ range: "automatic", checkEveryCell: false, criticalNeedsLowTotal: false, turnOrder: "ranks" },
      ...{ sideInitiative: false, interruptions: true, applyResults: "automatic" },
    },
    ...{ combatants, surprised: [], isPaused: false, hasGM: true },
    pieceOf: (id) => pieces.get(id),
    surroundingsOf: (_id, knowledge) => (knowledge === "known" || knowledge === "true" ? everyone : nobody),
    neighboursOf: () => combatants,
    hidesGroundUnder: () => false,
    ruleSetNamed: () => RULE_SETS.psr,
    userOf: () => ({ isGM: true, owns: () => true }),
  };
}

/** A fight that is played through the judge, one command at a time. */
function startFight(count: number) {
  const [table, history, random] = [tableOf(count), new History(EMPTY_LOG), seeded(3)];
  const roll: Dice = (formula) => {
    const total = 1 + Math.floor(random() * (formula.includes("d20") ? 20 : 6));
    return { formula, total, diceTotal: total, faces: [total] };
  };
  let [fight, made] = [history.fight, 0];
  const play = (command: FightCommand, who?: string): Fight => {
    const request = { id: `${made++}e`, user: "gm", who, commands: [command] };
    const verdict = judge(new Situation(table, history, fight), request, roll);
    if (!verdict.ok) throw new Error(`${command.type} was refused: ${verdict.refusal.code}`);
    return (fight = verdict.after.fight);
  };
  return { play, first: play({ type: "start" }) };
}

/** Five rounds in which each of ten creatures steps and attacks. Adds each command's milliseconds to its list. */
function playRounds(times: Record<string, number[]>): void {
  const { play, first } = startFight(10);
  let fight = first;
  const timed = (name: string, command: FightCommand, who?: string) => {
    const start = now();
    fight = play(command, who);
    (times[name] ??= []).push(now() - start);
  };
  while (fight.timeline && fight.timeline.round <= 5) {
    const who = currentRow(fight.timeline)?.members[0].id ?? "";
    const column = Number(who.slice(1));
    const target = `c${column ^ 1}`;
    timed("A move", { type: "move", path: [[column, 1 + (fight.timeline.round % 2)]] }, who);
    timed("An attack", { type: "use", item: "sword", targets: [target] }, who);
    const card = Object.values(fight.cards).findLast((card) => card?.kind === "result");
    if (card?.kind === "result" && card.rows[target].state === "due")
      timed("Applying its result", { type: "apply", card: card.id, target }, target);
    timed("Next", { type: "next", row: rowIdOf(fight) });
    timed("Opening the next row", { type: "advance" });
  }
}

function commandRows(): Row[] {
  const times: Record<string, number[]> = {};
  for (let count = 0; count < 100; count++) playRounds(count < 40 ? {} : times);
  return Object.entries(times).map(([name, all]) => [name, all.reduce((sum, time) => sum + time) / all.length]);
}

function endOfRound(count: number): () => unknown {
  const participants = Array.from({ length: count }, (_, index): Participant => ({
    id: `c${index}`,
    name: `Orc ${index}`,
    personal: 2 + (index % 7),
    dexterity: 8 + (index % 9),
    action: { id: "sword", strikes: [{ id: "sword", delay: index % 3 }] },
  }));
  const { timeline } = beginTimeline(participants);
  return () => advanceTimeline(timeline, participants, { type: "end-round" });
}

function skippedRound(count: number): () => unknown {
  const { play, first } = startFight(count);
  let fight = first;
  return () => (fight = play({ type: "skip-round", row: rowIdOf(fight) }));
}

/** The small size is run ten times over, so that both meet as much of the collector. */
function growthRow(name: string, jobAt: (count: number) => () => unknown): Row {
  const [small, large] = [20, 200].map(jobAt);
  const [tenSmall, oneLarge] = race([() => Array.from({ length: 10 }, small), large], 21, 10);
  return [name, tenSmall / 10, oneLarge, (10 * oneLarge) / tenSmall];
}

export function timeJudging(): void {
  printTable("The judge, among ten creatures", ["Command", "Mean, ms"], commandRows());
  const rows = [
    growthRow("The timeline's end of round", endOfRound),
    growthRow("Judging a skipped round", skippedRound),
  ];
  printTable("A crowd in Node", ["Work", "20 creatures, ms", "200, ms", "Growth"], rows);
}
