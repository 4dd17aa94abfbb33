import { clockOf } from "../attack/durations.js";
import { plainDamage, rollAmount } from "../attack/hits.js";
import { rulesIn } from "../creature/conditions.js";
import type { StatusEffect } from "../creature/statuses.js";
import { befall } from "./moving.js";
import type { Play } from "./play.js";
import { postResult, postSave } from "./results.js";

type Tick = "count-down" | "expire";

const isDue = (kind: Tick, { rounds }: StatusEffect) => (kind === "expire" ? rounds === 0 : Boolean(rounds));

/** For the statuses that count a creature's turns: its own, and those that it has given. */
export function tick(play: Play, kind: Tick, owner: string): void {
  const { now } = play;
  if (now.effectsOf(owner).some((each) => isDue(kind, each) && clockOf(each) === undefined))
    play.emit({ kind, who: owner });
  for (const who of now.lazy.linked) {
    if (now.fighterOf(who).statuses?.some((each) => isDue(kind, each) && clockOf(each) === owner) && now.rollerOf(who))
      play.emit({ kind, who, clock: owner });
  }
}

/** The defeated and those who have left the fight have no turns, so what they have left behind counts the rounds themselves. */
export function tickForTheFallen(play: Play): void {
  const { now } = play;
  const { combatants } = now.table;
  const clocks = now.lazy.linked.flatMap(
    (who) => now.fighterOf(who).statuses?.flatMap((each) => clockOf(each) ?? []) ?? [],
  );
  const gone = new Set(clocks.filter((who) => !combatants.includes(who)));
  for (const who of [...combatants.filter((each) => now.isDefeated(each)), ...gone]) {
    tick(play, "count-down", who);
    tick(play, "expire", who);
  }
}

/** What a creature's statuses do once its turn has begun. */
export function sufferStatuses(play: Play, who: string): void {
  const effects = play.now.effectsOf(who);
  for (const cost of new Set(rulesIn(effects).flatMap(({ lacks = [] }) => lacks))) {
    if (cost in play.now.rulesOf(who).actions) befall(play, who, { type: "action", cost });
  }
  for (const { dice, type } of play.isPreview ? [] : effects.flatMap(({ terms }) => terms?.damage ?? [])) {
    const consequences = [plainDamage({ ...rollAmount(play.dice, dice), type })];
    postResult(play, who, { harm: { cause: "ongoing" }, consequences }, [{ target: who }]);
  }
}

/** Rolls the saves that are due at the end of a creature's turn. */
export function tryEscapes(play: Play, who: string): void {
  for (const effect of play.isPreview || play.now.isDefeated(who) ? [] : play.now.effectsOf(who)) {
    const escape = effect.terms?.escape;
    if (escape && postSave(play, who, { cause: "escape", status: effect.status }, escape))
      play.emit({ kind: "statuses", who, added: [], removed: [effect] });
  }
}
