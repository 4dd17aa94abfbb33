import { expectMembers, expectSame, read } from "../probe.js";
import type { Checks } from "../stage.js";

/** By the path of each class under `foundry`, what the system overrides in it or calls without trying it elsewhere. */
const METHODS: Record<string, string> = {
  "applications.api.ApplicationV2": `_attachFrameListeners _configureRenderOptions _onChangeForm _onFirstRender
    _preRender _replaceHTML _onRender _onClose _prepareContext changeTab`,
  "applications.sheets.ActorSheetV2": "_processFormData",
  "applications.sidebar.tabs.CombatTracker": "_preparePartContext render",
  "canvas.layers.InteractionLayer": `_draw _tearDown _activate _deactivate _onClickLeft _onClickLeft2 _canDragLeftStart
    _onDragLeftStart _onDragLeftMove _onDragLeftDrop _onDragLeftCancel _onUndoKey`,
  "canvas.layers.TokenLayer": "recalculatePlannedMovementPaths _onUndoKey",
  "canvas.placeables.Token": "findMovementPath createTerrainMovementPath constrainMovementPath measureMovementPath",
  "canvas.placeables.tokens.TokenRuler":
    "_getWaypointLabelContext _getSegmentStyle _getGridHighlightStyle _getWaypointStyle",
  "documents.Actor": "getRollData",
  "documents.Combat": `_sortCombatants _manageTurnEvents _onStartRound _onEndRound _onStartTurn _onEndTurn _onUpdate
    startCombat nextTurn previousTurn nextRound previousRound rollInitiative _playCombatSound clearMovementHistories`,
  "documents.Combatant": "_getInitiativeFormula prepareDerivedData",
  "documents.RegionDocument": "_triggerEvent",
  "documents.Scene": "traverseEmbeddedDocuments",
  "documents.TokenDocument": "_preUpdate _preUpdateMovement _onUpdateMovement",
  "documents.User": "assignHotbarMacro",
};

/** The hooks that the system listens to, and that the other checks cause to fire. */
export const HOOKS = `canvasPan canvasReady controlToken refreshToken sightRefresh moveToken stopToken
  getSceneControlButtons renderActorDirectory renderSceneDirectory renderChatMessageHTML renderTokenHUD closeTokenHUD
  preCreateActor preUpdateActor updateActor preCreateItem createItem updateItem deleteItem preCreateActiveEffect
  createActiveEffect preUpdateActiveEffect updateActiveEffect deleteActiveEffect preCreateToken updateToken
  preDeleteToken deleteToken preCreateWall createWall preUpdateWall updateWall preDeleteWall deleteWall createRegion updateRegion
  preUpdateScene updateScene createCombatant deleteCombatant updateCombat combatTurnChange updateUser canvasTearDown`.split(
  /\s+/,
);

export const nameChecks = {
  async names() {
    expectMembers(
      foundry,
      `abstract.TypeDataModel data.regionBehaviors.RegionBehaviorType dice.Roll.validate
      applications.api.HandlebarsApplicationMixin applications.api.DialogV2.input
      applications.apps.DocumentSheetConfig.registerSheet
      applications.apps.FilePicker.implementation.upload applications.apps.FilePicker.implementation.createDirectory
      applications.handlebars.renderTemplate applications.instances applications.ux.TextEditor.implementation.enrichHTML
      utils.debounce utils.fromUuid utils.fromUuidSync
      utils.hasProperty utils.mergeObject utils.randomID utils.setProperty`,
    );
    expectMembers(
      globalThis,
      `Handlebars.escapeExpression PIXI.Graphics Math.clamp CONFIG.sounds.dice CONFIG.time.roundTime
      CONST.REGION_EVENTS.TOKEN_TURN_START game.collections game.keyboard.downKeys game.i18n.getListFormatter
      game.clipboard.copyPlainText game.release.generation game.user.targets game.world.id`,
    );
    if (game.release.generation >= 14) expectMembers(globalThis, "ActiveEffect.registry.refresh ChatMessage.applyMode");
    if (read(game, "dice3d")) expectMembers(game, "dice3d.showForRoll");
  },

  async overrides() {
    const paths = Object.entries(METHODS).flatMap(([path, names]) =>
      names.split(/\s+/).map((name) => `${path}.prototype.${name}`),
    );
    expectMembers(foundry, paths.join(" "));
  },
} satisfies Checks;

export const hookChecks = {
  async hooks(stage) {
    // Viewing the scratch scene tears down another only if there was one.
    await canvas.draw();
    const silent = HOOKS.filter((hook) => !stage.hasHeard(hook));
    expectSame("Hooks", silent, []);
  },
} satisfies Checks;
