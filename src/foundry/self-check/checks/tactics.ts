import { mobOf } from "../../fight/mobs.js";
import { perform } from "../../fight/perform.js";
import { useItem } from "../../fight/use.js";
import { SYSTEM_ID } from "../../host/system.js";
import { unrecorded } from "../../host/undo.js";
import { showOverScene } from "../../terrain/drawing.js";
import { mouse, pressKey } from "../input.js";
import { call, expectSame, hearing, pluck, read, until } from "../probe.js";
import { cell, cellOf, type Checks, moveFully, type Stage } from "../stage.js";

const regionsNamed = ({ scene }: Stage, name: string) => scene.regions.filter((region) => region.name === name);

export const tacticsChecks = {
  async mobs(stage) {
    const actor = await stage.create<Actor.Implementation>("Actor", { name: "Mob", type: "npc" });
    const tokens = [await stage.token(cell(5, 4), actor), await stage.token(cell(6, 4), actor)];
    const [first] = tokens;
    await until("TokenDocument#baseActor", () => `${tokens.map((token) => mobOf(token)?.number)}` === "1,2");
    await until("refreshToken", () => pluck(read(first, "object.children"), "text").includes("1"));
    // The art is in the primary group, and so under whatever the token itself holds.
    const artIsInPrimary = read(first, "object.mesh.parent") === read(canvas, "primary");
    const recorded = read(canvas, "tokens.history.length");
    await call(first, "update", { name: "!" }, unrecorded());
    expectSame("TokenLayer#history", [first.name, read(canvas, "tokens.history.length")], ["!", recorded]);
    const combatant = read(await stage.enlist((await stage.fight()).combat, first, { initiative: 0 }), "0");
    await call(first, "update", { name: "?" });
    expectSame("Combatant#name", read(combatant, "name"), "?");
    await call(combatant, "delete");
    for (const token of tokens) await token.delete();
    return { artIsInPrimary };
  },

  /** A mob's rolls share a message, which grows as they come. */
  async "shared-cards"(stage) {
    const roll = () => new foundry.dice.Roll("1d20").evaluate({ allowInteractive: false });
    const data = { content: "<p>?</p>", speaker: {}, whisper: [game.user.id], sound: null, rolls: [await roll()] };
    const message = await stage.create<ChatMessage.Implementation>("ChatMessage", data);
    const rolls = [...message.rolls, await roll()];
    await call(message, "update", { rolls, content: "<p>!</p>" });
    expectSame("ChatMessage#rolls", pluck(message.rolls, "total"), pluck(rolls, "total"));
    const shown = () => call(ui, "chat.element.querySelector", `[data-message-id="${message.id}"] .message-content`);
    await until("ChatLog#updateMessage", () => String(read(shown(), "textContent")).trim() === "!");
  },

  /** A count of uses is kept under a key that no schema names. */
  async uses(stage) {
    const token = await stage.token(cell(8, 5), await stage.actor("npc"));
    const data = { name: "?", type: "action", system: { uses: { kind: "day", max: 3 } } };
    const item = (await stage.embed<Item.Implementation>(Object(token.actor), "Item", data)).id ?? "";
    const spent = () => read(token, `actor.system._source.spent.${item}`);
    await perform(token, { type: "spend-uses", item, amount: 2 });
    await until("ObjectField", () => spent() === 2);
    await perform(token, { type: "rest", length: "long" });
    await until("ObjectField", () => spent() === 0);
    await token.delete();
  },

  /** Proposed turns and a forecast's marks are drawn in the scene's own pixels, above the tokens. */
  async marks() {
    const mark = showOverScene("probe", new PIXI.Container());
    const client = canvas.clientCoordinatesFromCanvas(cell(3, 2));
    const drawn = mark.toGlobal(cell(3, 2));
    const layers = ["controls", "tokens"].map((name) => Number(read(canvas, `${name}.zIndex`)));
    mark.destroy();
    expectSame("ControlsLayer", Math.hypot(drawn.x - client.x, drawn.y - client.y) < 1, true);
    expectSame("ControlsLayer#zIndex", layers[0] > layers[1], true);
  },

  async zones(stage) {
    const token = await stage.token(cell(8, 5), await stage.actor("npc"));
    const consequences = [{ on: "always", kind: "zone" }];
    const system = { range: 60, area: { shape: "cube", size: 5 }, consequences };
    const item = await stage.embed<Item.Implementation>(Object(token.actor), "Item", {
      name: "Zone",
      type: "action",
      system,
    });
    const recorded = read(canvas, "regions.history.length");
    await useItem(item, { token, targets: [], at: [9, 3], asks: false });
    await until("createRegion", () => regionsNamed(stage, "Zone").length === 1);
    const [region] = regionsNamed(stage, "Zone");
    expectSame("RegionLayer#history", read(canvas, "regions.history.length"), recorded);
    const shown = ["visibility", "behaviors.contents.0.system.difficult", "bounds.x"].map((key) => read(region, key));
    expectSame("RegionDocument", shown, [CONST.REGION_VISIBILITY.ALWAYS, true, 900]);
    expectSame("ActiveEffect#flags", pluck(token.actor?.effects, `flags.${SYSTEM_ID}.token`), [token.uuid]);
    // The region names its effect by a UUID that leads through an unlinked token.
    await region.delete();
    await until("fromUuid", () => token.actor?.effects.size === 0);
    await token.delete();
  },

  async auras(stage) {
    const token = await stage.token(cell(8, 5), await stage.actor("npc", { speeds: { fly: 60 } }));
    const system = { aura: { radius: 5, status: "poisoned" } };
    await stage.embed(Object(token.actor), "Item", { name: "Aura", type: "feature", system });
    const isAt = (bottom: number) => `${pluck(regionsNamed(stage, "Aura"), "elevation.bottom")}` === `${bottom}`;
    await until("createRegion", () => isAt(-5));
    await moveFully(token, { ...cell(9, 5), elevation: 20, action: "fly" });
    await until("RegionDocument#elevation", () => isAt(15));
    await token.delete();
    await until("deleteRegion", () => regionsNamed(stage, "Aura").length === 0);
  },

  /** While a place is being picked, Foundry must hear neither the arrow keys nor the click. */
  async aiming(stage) {
    const token = await stage.token(cell(8, 5), await stage.actor("npc"));
    await canvas.animatePan({ ...cell(9, 5), duration: 0 });
    call(token, "object.control");
    const moves = await hearing("moveToken", async () => {
      const teleported = call(game.system, "api.teleport", token);
      await until(".ff-aim", () => document.querySelector(".ff-aim"));
      await pressKey("ArrowRight");
      await mouse("move", cell(10, 5), 0);
      await mouse("down", cell(10, 5), 1);
      await mouse("up", cell(10, 5), 0);
      if (document.querySelector(".ff-aim")) await pressKey("Escape");
      await teleported;
    });
    expectSame("capture", [moves.length, cellOf(token), read(token, "object.controlled")], [1, [10, 5], true]);
    await token.delete();
  },
} satisfies Checks;
