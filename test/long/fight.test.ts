import { expect, test } from "vitest";
import { playRandomFight } from "../unit/fight/random-play.js";

const [BATCHES, FIGHTS, COMMANDS] = [10, 25, 400];

test.each(Array.from({ length: BATCHES }, (_, batch) => batch))("10,000 random commands, batch %i", async (batch) => {
  let accepted = 0;
  for (let seed = batch * FIGHTS + 1; seed <= (batch + 1) * FIGHTS; seed++) {
    const fight = await playRandomFight(seed, COMMANDS).catch((cause) => {
      throw new Error(`The fight with seed ${seed} went wrong`, { cause });
    });
    accepted += fight.accepted;
  }
  expect(accepted).toBeGreaterThan((FIGHTS * COMMANDS) / 5);
});
