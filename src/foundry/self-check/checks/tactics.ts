import { useItem } from "../../fight/use.js";
import { SYSTEM_ID } from "../../host/system.js";
import { mouse, pressKey } from "../input.js";
import { call, expectSame, hearing, pluck, read, until } from "../probe.js";
import { cell, cellOf, type Checks, moveFully, type Stage } from "../stage.js";

const regionsNamed = ({ scene }: Stage, name: string) => scene.regions.filter((region) => region.name === name);

export const tacticsChecks = {
  async zones(stage) {
    const token = await stage.token(cell(8, 5), await stage.actor("npc"));
    const consequences = [{ on: "always", kind: "zone" }];
    const system = { range: 60, area: { shape: "cube", size: 5 }, consequences };
    const item = await stage.embed<Item.Implementation>(Object(token.actor), "Item", {
      name: "Zone",
      type: "action",
      system,
    });
    await useItem(item, { token, targets: [], at: [9, 3], asks: false });
    await until("createRegion", () => regionsNamed(stage, "Zone").length === 1);
    const [region] = regionsNamed(stage, "Zone");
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
