import type { Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { dragToken, placeOf, selectTokens } from "../support/canvas.js";
import { setForTest } from "../support/settings.js";
import { clearChat, statusesOf } from "../support/sheets.js";
import { addCopies, fighter, prepareFight, spell, updateActor, weapon } from "../support/skirmish.js";
import { caughtUp, fixDice, openTable, type Table } from "../support/table.js";
import { choose, expectRow, lineOf, press, pressOnLine, rollLanding, rowsAhead } from "../support/tracker.js";
import { answerDialog, axeViolations, chatTexts, closeWindows, notifications, openTab } from "../support/ui.js";

let table: Table;
let gm: Page, player: Page;

const pip = fighter({
  name: "Pip",
  at: [1, 1],
  owner: 1,
  size: "small",
  dexterity: 18,
  items: [weapon("Great Axe", 2), spell("Fire Bolt", 3), spell("Meteor", 9)],
});
const goblin = fighter({ name: "Goblin", at: [8, 1], size: "small", items: [weapon("Knife", 0), weapon("Sling", 3)] });
const ogre = fighter({ name: "Ogre", at: [8, 5], size: "large", items: [weapon("Club", 0), weapon("Sling", 3)] });

const expectRows = (page: Page, ...rows: string[]) => expect.poll(() => rowsAhead(page)).toEqual(rows);
const expectWarning = (page: Page, text: string) => expect.poll(() => notifications(page)).toContain(text);
const next = async (times = 1) => {
  for (let count = 0; count < times; count++) await gm.evaluate(() => game.combat.nextTurn().then(() => {}));
};
const use = (page: Page, name: string, item: string) =>
  page.evaluate(
    async ([name, item]) => (await game.system.api.useItem(canvas.scene.tokens.getName(name), item)) !== undefined,
    [name, item],
  );
const hurt = (name: string, value: number) => updateActor(gm, name, { "system.hitPoints.value": value });

async function fight(...tokens) {
  await prepareFight(gm, tokens, [player]);
  await gm.evaluate(() => game.combat.startCombat().then(() => {}));
  await player.waitForFunction(() => game.combat?.started);
}

beforeAll(async () => {
  table = await openTable();
  ({ gm, player } = table);
});
beforeEach(async () => {
  await clearChat(gm);
  for (const page of table.pages) await Promise.all([openTab(page, "combat"), closeWindows(page)]);
});
afterAll(() => table.close());

describe("timing", () => {
  test("moving or striking too early is refused with the rank, and the GM may overrule", async () => {
    await fight(pip, fighter({ name: "Bruna", at: [1, 3], owner: 1 }), ogre);
    await dragToken(player, "Bruna", [2, 3]);
    await expectWarning(player, "Bruna: Too early: ready at rank 5.");
    expect(await placeOf(player, "Bruna")).toEqual([1, 3, 0]);
    expect(await use(player, "Pip", "Great Axe")).toBe(false);
    await expectWarning(player, "Pip: Too early: ready at rank 5.");

    await dragToken(gm, "Ogre", [7, 5]);
    await expectWarning(gm, "Ogre: Too early: ready at rank 6.");
    await expect.poll(() => placeOf(player, "Ogre")).toEqual([7, 5, 0]);
  });

  test("a Dash removes the landing row, and its undo brings it back; an attack spends the action", async () => {
    await fight(pip, ogre);
    await dragToken(player, "Pip", [9, 1]);
    await answerDialog(player, "extra-move");
    await expectRows(gm, "▶3 Pip", "6 Ogre");
    expect(await lineOf(player, "Pip").locator(".ff-pip-action").getAttribute("aria-label")).toMatch(/0 left/);
    await player.evaluate(() => game.system.api.undo(canvas.scene.tokens.getName("Pip")));
    await expectRows(gm, "▶3 Pip", "5 Pip", "6 Ogre");

    await next(2);
    await rollLanding(gm, "Ogre");
    await expect.poll(() => lineOf(gm, "Ogre").locator(".ff-pip-action.ff-spent").count()).toBe(1);
  });

  test("bite and claws land each on its own rank", async () => {
    const items = [
      { ...weapon("Bite", 1), _id: "bite000000000000" },
      { ...weapon("Claw", 3), _id: "claw000000000000" },
      { name: "Maul", type: "action", system: { attacks: ["bite000000000000", "claw000000000000"] } },
    ];
    await fight(
      fighter({ name: "Bear", at: [1, 1], owner: 1, items }),
      fighter({ name: "Slug", at: [5, 5], dexterity: 1 }),
    );
    await expectRows(player, "▶5 Bear", "6 Bear", "8 Bear", "9 Slug");
    await press(player, "Next");
    await rollLanding(player, "Bear");
    await press(player, "Next");
    await expectRows(player, "▶8 Bear", "9 Slug");
    expect(await use(player, "Bear", "Bite")).toBe(false);
    await rollLanding(player, "Bear");
    await press(player, "Next");
    await expectRows(player, "▶9 Slug");
  });

  test("the action follows a change of equipped weapon", async () => {
    await fight(fighter({ name: "Bruna", at: [1, 1], owner: 1, items: [weapon("Club", 1), weapon("Pike", 4)] }));
    await choose(player, "Bruna", "Pike");
    await expectRows(gm, "▶5 Bruna", "9 Bruna");
    await player.evaluate(async () => {
      await canvas.scene.tokens.getName("Bruna").actor.items.getName("Pike").update({ "system.equipped": false });
    });
    await expectRows(gm, "▶5 Bruna", "6 Bruna");
  });

  test("a surprised side has no rows in the first round", async () => {
    await prepareFight(gm, [pip, goblin], [player]);
    await press(gm, "Hostile");
    await expectRows(gm, "3 Pip", "5 Pip");
    await press(gm, "Begin the fight");
    await press(player, "Done");
    await expectRows(gm, "▶3 Pip", "4 Goblin", "5 Pip");
  });

  test("the GM chooses for all selected tokens at once", async () => {
    await fight(pip, goblin, ogre);
    await selectTokens(gm, "Goblin", "Ogre");
    await choose(gm, "Goblin", "Sling");
    await expectRows(gm, "▶3 Pip", "4 Goblin", "5 Pip", "6 Ogre", "7 Goblin", "9 Ogre");
    await expectRows(player, "▶3 Pip", "4 Goblin", "5 Pip", "6 Ogre");
  });

  test("a trained mount takes its rider's place, and its attack spends the rider's action", async () => {
    const system = { mount: { trained: true } };
    await fight(
      pip,
      fighter({ name: "Horse", at: [2, 1], owner: 1, size: "large", system, items: [weapon("Hoof", 0)] }),
      ogre,
    );
    await player.evaluate(async () => {
      const [rider, mount] = ["Pip", "Horse"].map((name) => canvas.scene.tokens.getName(name));
      await game.system.api.perform(rider, { type: "mount", mount: mount.id });
    });
    await expectRows(player, "▶3 Pip", "3 Horse", "5 Pip", "6 Ogre");
    await gm.evaluate(() => game.combat.nextRound().then(() => {}));
    await expectRows(player, "▶3 Pip+Horse", "5 Pip", "6 Ogre");
    await rollLanding(player, "Horse");
    await expectRows(player, "▶3 Pip+Horse", "6 Ogre");
  });
});

describe("Interruptible actions", () => {
  test("damage loses a spell, and the GM can keep it", async () => {
    await fight(pip, goblin, ogre);
    expect(await use(player, "Pip", "Fire Bolt")).toBe(false);
    await expectWarning(player, "Pip starts Fire Bolt. It resolves at rank 6.");
    await next();
    await hurt("Pip", 5);
    await expectRows(player, "▶4 Goblin", "6 Ogre");
    const card = async (page: Page) =>
      (await openTab(page, "chat")).locator(".chat-message", { hasText: "Interrupted" });
    await (await card(player)).waitFor();
    expect(await (await card(player)).getByRole("button", { name: "Keep it" }).count()).toBe(0);
    await (await card(gm)).getByRole("button", { name: "Keep it" }).click();
    await expectRows(player, "▶4 Goblin", "6 Pip", "6 Ogre");
    await expect.poll(() => statusesOf(player, "Pip")).toEqual(["casting"]);

    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Pip")
        .actor.toggleStatusEffect("incapacitated")
        .then(() => {}),
    );
    await expect.poll(async () => (await chatTexts(player)).at(-1)).toContain("Pip was Incapacitated.");
    await expectRows(player, "▶4 Goblin", "6 Ogre");
  });

  test("moving asks before abandoning", async () => {
    await fight(pip, goblin);
    await choose(player, "Pip", "Fire Bolt");
    await expectRows(player, "▶3 Pip", "4 Goblin", "6 Pip");
    await dragToken(player, "Pip", [2, 1]);
    expect(await answerDialog(player, "stay")).toContain("If Pip moves, Fire Bolt is lost.");
    expect([await placeOf(player, "Pip"), await rowsAhead(player)]).toEqual([
      [1, 1, 0],
      ["▶3 Pip", "4 Goblin", "6 Pip"],
    ]);
    await dragToken(player, "Pip", [2, 1]);
    await answerDialog(player, "abandon");
    await expectRows(gm, "▶3 Pip", "4 Goblin");
    expect(await placeOf(gm, "Pip")).toEqual([2, 1, 0]);
  });

  test("one that the GM passed over at the round's end can be rolled after a step back", async () => {
    await fight(pip, goblin);
    await choose(player, "Pip", "Fire Bolt");
    await expectRows(gm, "▶3 Pip", "4 Goblin", "6 Pip");
    await next(3);
    await press(gm, "Step back one row");
    await expectRow(player, "6 Pip");
    expect(await use(player, "Pip", "Fire Bolt")).toBe(true);
    await next();
    await expectRows(player, "▶3 Pip", "4 Goblin", "5 Pip");
  });

  test("past rank 10 it carries into the next round; ending the fight ends the Casting status", async () => {
    await fight(pip, goblin);
    await choose(player, "Pip", "Meteor");
    await expect.poll(() => lineOf(player, "Pip").innerText()).toContain("Meteor, until rank 2 of the next round");
    await next(2);
    await expectRows(player, "▶2 Pip", "3 Pip", "4 Goblin", "5 Pip");
    expect(await statusesOf(gm, "Pip")).toEqual(["casting"]);
    await press(gm, "End the fight");
    await answerDialog(gm, "yes");
    await expect.poll(() => statusesOf(player, "Pip")).toEqual([]);
  });
});

describe("changes in mid-round", () => {
  const watchTurns = () =>
    gm.evaluate(() => {
      globalThis.turnEvents = [];
      game.combat._onStartTurn = async ({ name }) => turnEvents.push(`start ${name}`);
      game.combat._onEndTurn = async ({ name }) => turnEvents.push(`end ${name}`);
    });
  const turnEvents = () => gm.evaluate("turnEvents");

  test("a removal, a re-rank and an addition fire nothing and skip nobody", async () => {
    await fight(pip, goblin, ogre);
    await expectRow(gm, "3 Pip");
    await watchTurns();
    await next(2);
    await expect.poll(turnEvents).toEqual(["start Goblin", "end Goblin"]);
    await dragToken(player, "Pip", [3, 1]);

    await gm.evaluate(() =>
      game.combat.combatants
        .getName("Goblin")
        .delete()
        .then(() => {}),
    );
    await updateActor(gm, "Ogre", { "system.abilities.dexterity": 25 });
    await addCopies(gm, "Goblin", [[9, 1]]);
    await expectRows(player, "▶5 Pip", "5 Ogre", "5 Goblin 2");
    expect(await lineOf(player, "Pip").locator(".ff-distance").innerText()).toBe("20 ft");

    await gm.evaluate(() => game.combat.nextRound().then(() => {}));
    await expect
      .poll(turnEvents)
      .toEqual([
        ...["start Goblin", "end Goblin", "end Pip", "start Ogre", "end Ogre"],
        ...["start Goblin 2", "end Goblin 2", "start Ogre"],
      ]);
  });

  test("regions hear of each turn once", async () => {
    await fight(pip, ogre);
    await gm.evaluate(async () => {
      globalThis.regionEvents = [];
      const shapes = [{ type: "rectangle", x: 0, y: 0, width: 300, height: 300 }];
      const [region] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Glade", shapes }]);
      region._triggerEvent = async (name, { token }) =>
        name.includes("Turn") && regionEvents.push(`${name} ${token.name}`);
    });
    await gm.waitForFunction(() => canvas.scene.tokens.getName("Pip").regions.size === 1);
    await next(3);
    await expect.poll(() => gm.evaluate("regionEvents")).toEqual(["tokenTurnEnd Pip", "tokenTurnStart Pip"]);
  });

  test("an effect with one of Foundry's own durations runs out", async () => {
    await fight(pip, ogre);
    const isDue = await gm.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Pip");
      const data = { name: "Blessed", duration: { rounds: 1, startRound: 1 } };
      const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
      // 13 leaves expiry to the system. 14 sees to it, once it is told whose turn starts.
      if (!ActiveEffect.registry) globalThis.hasRunOut = () => effect.disabled;
      else {
        globalThis.hasRunOut = () => false;
        ActiveEffect.registry.refresh = async (event, { combat }) => {
          if (event === "turnStart" && combat.combatant.actor === actor) globalThis.hasRunOut = () => true;
        };
      }
      await game.combat.nextTurn();
      return hasRunOut();
    });
    expect(isDue).toBe(false);
    await next(2);
    await expect.poll(() => gm.evaluate("hasRunOut()")).toBe(true);
  });

  test("a status ticks once a round, however many rows its bearer has", async () => {
    const slowing = spell("Tar", 0, { damage: "", status: { id: "slow", rounds: 2 }, interruptible: false });
    await prepareFight(gm, [pip, fighter({ name: "Hag", at: [5, 5], items: [slowing] })], [player]);
    await gm.evaluate(async () => {
      const [hag, pip] = ["Hag", "Pip"].map((name) => canvas.scene.tokens.getName(name));
      await game.system.api.useItem(hag, "Tar", { targets: [pip] });
    });
    await expect.poll(() => statusesOf(gm, "Pip")).toEqual(["slow"]);
    await next(4);
    await gm.evaluate(() => game.combat.previousRound().then(() => {}));
    await next(4);
    await expectRows(gm, "▶5 Pip", "5 Hag");
    expect(await statusesOf(gm, "Pip")).toEqual(["slow"]);
    await next();
    expect(await statusesOf(gm, "Pip")).toEqual([]);
  });

  test("a token with no actor, an actor of a module's type, a deleted declared item and a hostile name break nothing", async () => {
    const name = "<img src=x onerror=alert(1)>";
    const cart = { name: "Cart", at: [6, 6], actor: { type: "wagons.cart" } };
    await fight(pip, { name, at: [5, 5], actor: null }, cart, { ...goblin, token: { hidden: true } });
    await choose(player, "Pip", "Fire Bolt");
    await expectRows(player, "▶3 Pip", `5 ${name}`, "5 Cart", "6 Pip");
    await player.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Pip");
      for (const item of ["Fire Bolt", "Great Axe"]) await actor.items.getName(item).delete();
    });
    await next(4);
    await expect.poll(() => lineOf(player, "Pip").innerText()).toContain("A deleted item resolves");
    await press(player, "Next");
    await expectRows(player, "▶3 Pip", `5 ${name}`, "5 Cart");
    await expect.poll(() => statusesOf(gm, "Pip")).toEqual([]);
  });
});

describe("settings, hooks and access", () => {
  test("side initiative", async () => {
    await setForTest(gm, "fleetfoot.sideInitiative", true);
    await fixDice(gm, [10, 1], [10, 1], [10, 2], [10, 9], [10, 1], [10, 10]);
    await fight(pip, goblin);
    const dice = () => player.locator(".ff-side-rolls .ff-chip").allInnerTexts();
    await expect.poll(dice).toEqual(["Hostile 1: a rank later", "Friendly 1: a rank later"]);
    await next(3);
    await expectRows(player, "▶3 Goblin", "4 Pip", "6 Pip");
  });

  test("d20 initiative, with movement charged just the same", async () => {
    await setForTest(gm, "fleetfoot.turnOrder", "d20");
    await prepareFight(gm, [pip, ogre], [player]);
    await fixDice(player, [20, 3]);
    await pressOnLine(player, "Pip", "Initiative of Pip");
    await expect.poll(() => lineOf(gm, "Pip").getByRole("textbox").inputValue()).toBe("7");
    await fixDice(gm, [20, 12]);
    await press(gm, "Begin the fight");
    await expectRows(player, "▶1 Ogre", "1 Pip");
    await dragToken(player, "Pip", [2, 1]);
    await expectWarning(player, "Pip: It is not its turn.");
    await press(gm, "Next");
    await expectRow(player, "1 Pip");
    await dragToken(player, "Pip", [3, 1]);
    await expect.poll(() => lineOf(player, "Pip").locator(".ff-distance").innerText()).toBe("20 ft");
    expect(await use(player, "Pip", "Meteor")).toBe(true);
    expect(await axeViolations(gm, "#combat")).toEqual([]);
  });

  test("modules hear of ranks, declarations and interruptions, and can cancel each", async () => {
    await fight(pip, goblin);
    await gm.evaluate(() => {
      globalThis.heard = [];
      for (const name of ["Rank", "Declare", "Interrupt"]) {
        Hooks.once(`fleetfoot.pre${name}`, () => (heard.push(`no ${name}`), false));
        Hooks.once(`fleetfoot.${name.toLowerCase()}`, (_, { rank, item }) =>
          heard.push(`${name} ${rank ?? item.name}`),
        );
      }
    });
    const declare = () =>
      gm.evaluate(() => game.system.api.declareAction(canvas.scene.tokens.getName("Pip"), "Fire Bolt"));
    expect([await declare(), await declare()]).toEqual([false, true]);
    await next(2);
    await hurt("Pip", 8);
    await expect.poll(() => gm.evaluate("heard.at(-1)")).toBe("no Interrupt");
    await expectRows(gm, "▶4 Goblin", "6 Pip");
    await hurt("Pip", 7);
    await expect
      .poll(() => gm.evaluate("heard"))
      .toEqual(["no Declare", "Declare Fire Bolt", "no Rank", "Rank 4", "no Interrupt", "Interrupt Fire Bolt"]);
  });

  test("a player can choose, roll a save, wait and go on by keyboard", async () => {
    await fight(pip, ogre);
    const focused = () => player.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
    const tabTo = async (name: RegExp) => {
      for (let presses = 0; presses < 60 && !name.test(await focused()); presses++) await player.keyboard.press("Tab");
      await player.keyboard.press("Enter");
    };
    await expectRow(player, "3 Pip");
    await player.locator(".ff-rows").focus();
    await player.keyboard.press("Tab");
    await tabTo(/^More for Pip$/);
    await player.locator(".ff-drawer").waitFor();
    expect(await focused()).toBe("More for Pip");
    await tabTo(/^Athletics$/);
    await expect.poll(async () => (await chatTexts(gm)).at(-1)).toContain("Athletics");
    await tabTo(/^Wait$/);
    await player.locator(".ff-controls .ff-shelf").waitFor();
    expect(await axeViolations(player, "#combat")).toEqual([]);
    await player.locator(".ff-controls").getByRole("button", { name: "9" }).press("Enter");
    await expectRows(player, "▶6 Ogre", "9 Pip");
    await gm.evaluate(() => document.activeElement.blur());
    await gm.keyboard.press("n");
    await expectRow(player, "9 Pip");
  });

  test("a click is not lost when the tracker changes between the press and the release", async () => {
    await fight(pip, ogre);
    await expectRow(player, "3 Pip");
    await player.locator(".ff-controls").getByRole("button", { name: "Next" }).hover();
    await player.mouse.down();
    await player.evaluate(() => void ui.combat.render({ force: true }));
    await updateActor(gm, "Ogre", { "system.abilities.dexterity": 2 });
    await caughtUp(player);
    await player.mouse.up();
    await expectRows(player, "▶5 Pip", "10 Ogre");
  });

  test("200 goblins take one line until their row comes", async () => {
    await fight(pip, goblin);
    await addCopies(
      gm,
      "Goblin",
      Array.from({ length: 199 }, (_, n) => [n % 14, 2 + (n % 8)]),
    );
    await expectRows(gm, "▶3 Pip", "4 Goblin×200", "5 Pip");
    expect(await gm.locator("#combat .ff-line").count()).toBe(3);
  });
});
