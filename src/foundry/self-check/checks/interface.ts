import { TERRAIN_LAYER } from "../../tools/layer.js";
import { call, expectMembers, expectSame, hearing, pluck, read, until } from "../probe.js";
import { cell, type Checks } from "../stage.js";

const has = (element: unknown, selector: string): boolean => call(element, "querySelector", selector) !== null;

export const interfaceChecks = {
  async layers(stage) {
    expectMembers(canvas, `${TERRAIN_LAYER}.activate controls.addChild app.view`);
    await call(ui, "controls.render", { reset: true });
    expectMembers(ui, `controls.controls.${TERRAIN_LAYER} controls.controls.tokens.tools.unconstrainedMovement.active`);
    await call(ui, "controls.activate", { control: TERRAIN_LAYER });
    const wasActive = read(canvas, `${TERRAIN_LAYER}.active`);
    await call(ui, "controls.activate", { control: "tokens", tool: "select" });
    expectSame("SceneControl#onChange", [wasActive, read(canvas, "tokens.active")], [true, true]);
    const back = canvas.canvasCoordinatesFromClient(canvas.clientCoordinatesFromCanvas(cell(3, 2)));
    expectSame("canvasCoordinatesFromClient", [back.x, back.y].map(Math.round), [300, 200]);
    const sunken = await stage.token({ ...cell(0, 0), elevation: -10 });
    expectMembers(sunken, "object.mesh.texture");
    await until("refreshToken", () => read(sunken, "object.mesh.elevation") === 0);
  },

  async hud(stage) {
    const token = await stage.token(cell(11, 2), await stage.actor("character"));
    const heard = await hearing("renderTokenHUD", () => call(canvas, "tokens.hud.bind", token.object));
    expectSame("renderTokenHUD", [read(heard, "0.0.object.id"), read(heard, "0.1.id")], [token.id, "token-hud"]);
    await until("#token-hud .ff-maneuvers", () => has(document, "#token-hud .ff-maneuvers"));
    await call(canvas, "tokens.hud.close");
    await token.delete();
  },

  async sheets(stage) {
    const actor = await stage.actor("character");
    const item = await stage.embed(actor, "Item", { name: "?", type: "weapon" });
    for (const document of [item, actor]) {
      await call(document, "sheet.render", { force: true });
      const input = call(document, "sheet.element.querySelector", "input[name=name]");
      expectSame("DocumentSheetConfig.registerSheet", call(document, "sheet.element.matches", ".ff-sheet"), true);
      Object.assign(Object(input), { value: "!" }).dispatchEvent(new Event("change", { bubbles: true }));
      await until("ApplicationV2#_onChangeForm", () => read(document, "name") === "!");
      await call(document, "sheet.minimize");
      expectSame("ApplicationV2#minimize", call(document, "sheet.element.matches", ".minimized"), true);
      await call(document, "sheet.close", { animate: false });
    }
  },

  async dialogs() {
    const buttons = ["first", "second"].map((action) => ({ action, label: action }));
    const options = { window: { title: "?" }, classes: ["ff-probe"], content: "<p>?</p>", buttons };
    const answer = call(foundry, "applications.api.DialogV2.wait", options);
    const button = () => document.querySelector<HTMLElement>(".ff-probe [data-action=second]");
    await until("DialogV2", button);
    button()?.click();
    expectSame("DialogV2.wait", await answer, "second");
    call(ui, "notifications.remove", call(ui, "notifications.info", "?", { progress: true, console: false }));
  },

  async sidebar() {
    for (const name of ["actors", "scenes"]) {
      await call(ui, `${name}.render`, { force: true });
      expectSame(`ui.${name}`, has(read(ui, `${name}.element`), ".header-actions .ff-import-button"), true);
    }
  },

  async hotbar() {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Probe" }));
    const slot = call(ui, "hotbar.element.querySelector", "[data-slot]");
    const drop = () => call(slot, "dispatchEvent", new DragEvent("drop", { bubbles: true, dataTransfer }));
    expectSame("hotbarDrop", pluck(await hearing("hotbarDrop", drop, false), "1.type"), ["Probe"]);
  },
} satisfies Checks;
