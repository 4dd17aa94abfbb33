import { SYSTEM_ID } from "../../host/system.js";
import { applyChosenVisibility, deletionOf } from "../../host/versions.js";
import { call, expectMembers, expectSame, hearing, pluck, read } from "../probe.js";
import { cell, type Checks } from "../stage.js";

function addingTo(key: string, value: number | string): object {
  if (game.release.generation >= 14) return { name: key, system: { changes: [{ key, type: "add", value }] } };
  return { name: key, changes: [{ key, mode: CONST.ACTIVE_EFFECT_MODES.ADD, value: String(value) }] };
}

function refuses(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch {
    return true;
  }
}

export const documentChecks = {
  async "data-models"(stage) {
    const actor = await stage.actor("character", { size: "large" });
    expectSame("system.speeds.walk", read(actor, "system.speeds.walk"), 30);
    expectSame(
      "Actor#getRollData",
      read(actor.getRollData(), "hitPoints.value"),
      read(actor, "system.hitPoints.value"),
    );
    expectSame("prototypeToken.width", actor.prototypeToken.width, 2);
    if (game.release.generation >= 14) expectSame("prototypeToken.depth", read(actor, "prototypeToken.depth"), 2);
    const nonsense = () => call(actor, "updateSource", { "system.speeds.walk": -5 }, { dryRun: true });
    // Foundry 14 may drop an invalid change where 13 throws.
    expectSame("DataField#validate", refuses(nonsense) || !JSON.stringify(nonsense()).includes("walk"), true);
    const items = [{ _id: "AAAAAAAAAAAAAAAA", name: "?", type: "weapon" }];
    const armed = await stage.create("Actor", { name: "?", type: "npc", items });
    expectSame("Actor#items", pluck(read(armed, "items"), "id"), [items[0]._id]);
  },

  async updates(stage) {
    const actor = await stage.actor("npc");
    await call(actor, "setFlag", SYSTEM_ID, "probe", { kept: 1, list: [1, 2] });
    const changes = { flags: { [SYSTEM_ID]: { probe: { list: [3] } } } };
    const heard = await hearing("updateActor", () => call(actor, "update", changes, { [SYSTEM_ID]: { note: 7 } }));
    const stored = call(actor, "getFlag", SYSTEM_ID, "probe");
    expectSame("flags", [read(stored, "kept"), read(stored, "list")], [1, [3]]);
    expectSame("updateActor options", pluck(heard, `2.${SYSTEM_ID}.note`), [7]);
    await call(actor, "update", { flags: { [SYSTEM_ID]: { probe: { ...deletionOf("kept"), added: 1 } } } });
    expectSame("deletion", Object.keys(Object(call(actor, "getFlag", SYSTEM_ID, "probe"))), ["list", "added"]);
  },

  async effects(stage) {
    const actor = await stage.actor("npc");
    const bonus = () => [read(actor, "system.speedBonus"), read(actor, "_source.system.speedBonus")];
    const effect = await stage.embed(actor, "ActiveEffect", addingTo("system.speedBonus", 5));
    expectSame("ActiveEffect", bonus(), [5, 0]);
    await call(effect, "update", { disabled: true });
    const effects = [{ ...addingTo("system.speedBonus", 10), transfer: true }];
    const armor = await stage.embed(actor, "Item", { name: "?", type: "armor", system: { equipped: true }, effects });
    expectSame("ActiveEffect#transfer", bonus(), [10, 0]);
    await call(armor, "update", { "system.equipped": false });
    expectSame("ActiveEffect#isSuppressed", bonus(), [0, 0]);
    await call(armor, "delete");

    await stage.embed(actor, "ActiveEffect", addingTo("system.speeds.walk", -40));
    expectSame("DataField#applyChange", read(actor, "system.speeds.walk"), 0);
    for (const type of ["fire", "cold"]) await stage.embed(actor, "ActiveEffect", addingTo("system.resistances", type));
    expectSame("DataField#_applyChangeAdd", read(actor, "system.resistances"), "fire, cold");
  },

  async statuses(stage) {
    const actor = await stage.actor("npc");
    await actor.toggleStatusEffect("slow", { active: true });
    expectSame("Actor#statuses", [...actor.statuses], ["slow"]);
    await actor.toggleStatusEffect("slow", { active: false });
    expectSame("Actor#statuses", [...actor.statuses], []);
    expectSame(
      "fromStatusEffect",
      [...(await ActiveEffect.implementation.fromStatusEffect("prone")).statuses],
      ["prone"],
    );
  },

  async "unlinked-tokens"(stage) {
    const actor = await stage.actor("npc");
    const token = await stage.token({ ...cell(11, 0), actorLink: false }, actor);
    const hurt = () => call(token, "actor.update", { "system.hitPoints.value": 3 }, { probe: 7 });
    expectSame("updateActor", pluck(await hearing("updateActor", hurt), "2.probe"), [7]);
    expectSame("TokenDocument#actor", pluck([token.actor, actor], "system.hitPoints.value"), [3, 10]);
    expectSame("Actor#token", token.actor?.token?.id, token.id);

    const effect = { _id: "AAAAAAAAAAAAAAAA", name: "?", flags: { [SYSTEM_ID]: { rounds: 2 } } };
    const give = () =>
      call(token, "actor.createEmbeddedDocuments", "ActiveEffect", [effect], { keepId: true, probe: 7 });
    const [heard] = await hearing("createActiveEffect", give);
    const kept = ["0.id", `0.flags.${SYSTEM_ID}.rounds`, "1.probe"].map((key) => read(heard, key));
    expectSame("createActiveEffect", [...kept, actor.effects.size], [effect._id, 2, 7, 0]);
    await token.delete();
  },

  async rolls() {
    const roll = await new foundry.dice.Roll("2d20kh + @bonus", { bonus: 3 }).evaluate({ allowInteractive: false });
    const faces = roll.dice[0].results.map(({ result }) => result);
    expectSame("Roll#total", [faces.length, roll.total], [2, Math.max(...faces) + 3]);
    expectSame("Roll.fromData", foundry.dice.Roll.fromData(JSON.parse(JSON.stringify(roll))).total, roll.total);
    expectSame(
      "Roll.validate",
      ["1d8 + 2", "a sword"].map((formula) => foundry.dice.Roll.validate(formula)),
      [true, false],
    );
  },

  async chat(stage) {
    const data = { content: "<p>?</p>" };
    applyChosenVisibility(data);
    const message = await stage.create("ChatMessage", { ...data, whisper: [game.user.id] });
    const [[, element] = []] = await hearing("renderChatMessageHTML", () => call(message, "renderHTML"));
    expectSame("renderChatMessageHTML", read(call(element, "querySelector", ".message-content p"), "textContent"), "?");
  },

  async users() {
    expectSame("Users#activeGM", game.users.activeGM?.isGM, true);
    const heard = await hearing("updateUser", () => call(game.user, "setFlag", SYSTEM_ID, "probe", Date.now()));
    await call(game.user, "unsetFlag", SYSTEM_ID, "probe");
    expectSame("updateUser", pluck(heard, "0.id"), [game.user.id]);
    const player = game.users.find(({ isGM }) => !isGM);
    const changes = { flags: { [SYSTEM_ID]: { probe: 1 } } };
    const mayUpdate = (user: unknown) => call(user, "canUserModify", player, "update", changes);
    if (player) expectSame("User#canUserModify", [player, game.user].map(mayUpdate), [true, false]);
  },

  async settings() {
    expectSame("ClientSettings#get", typeof game.settings.get(SYSTEM_ID, "showTerrain"), "boolean");
    expectSame("ClientSettings#settings", game.settings.settings.has(`${SYSTEM_ID}.showTerrain`), true);
    expectSame("SettingConfig#type", Array.isArray(game.settings.get(SYSTEM_ID, "moduleAdvice")), true);
    const defaultKeys = (namespace: string) =>
      [...game.keybindings.actions]
        .filter(([id]) => id.startsWith(`${namespace}.`))
        .flatMap(([, { editable = [], uneditable = [] }]) => [...editable, ...uneditable])
        .map(({ key, modifiers = [] }) => [...modifiers, key].join("+").toLowerCase());
    const [ours, cores] = [defaultKeys(SYSTEM_ID), defaultKeys("core")];
    expectSame("ClientKeybindings#actions", [ours.length > 0, ours.filter((key) => cores.includes(key))], [true, []]);
  },

  async packs() {
    const packs = game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
    for (const pack of packs) expectSame(pack.collection, (await pack.getDocuments()).length, pack.index.size);
    const [adventure] = (await game.packs.get(`${SYSTEM_ID}.adventure`)?.getDocuments()) ?? [];
    const [scene] = Array.from(Object(read(adventure, "scenes")));
    expectMembers(scene, "walls regions tokens");
    // An Adventure with nothing in it, in case the veto fails.
    const empty = new Adventure({ name: "?" });
    const heard = await hearing("preImportAdventure", () => empty.import({ dialog: false }), false);
    expectSame("preImportAdventure", pluck(heard, "length"), [4]);
    return { adventureHasLevels: Array.from(Object(read(scene, "levels"))).length > 0 };
  },
} satisfies Checks;
