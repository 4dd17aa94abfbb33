// A world has one active Combat, and only that has a turn marker. Foundry does not change it with the scene
// (foundryvtt/foundryvtt#12204, #13351), so here it follows the fight that the table is playing.

/** A combat that was made from a token's HUD may name no scene, and is then played where its combatants are. */
const isOn = ({ scene: own, combatants }: Combat.Implementation, scene: Scene.Implementation | null | undefined) =>
  own ? own === scene : combatants.size === 0 || combatants.some(({ sceneId }) => sceneId === scene?.id);

const arePlayersIn = (combat: Combat.Implementation): boolean =>
  combat.started && isOn(combat, game.scenes.active) && game.users.some(({ active, isGM }) => active && !isGM);

/** Activates a combat of the scene in view, unless the GM is only looking away from the players' fight. */
function followScene(): void {
  const { scene } = canvas;
  if (!scene || !game.user.isActiveGM) return;
  const active = game.combats.find((combat) => combat.active);
  if (active && (isOn(active, scene) || arePlayersIn(active))) return;
  const own = game.combats.filter((combat) => isOn(combat, scene));
  void (own.find(({ started }) => started) ?? own.at(0))?.activate();
}

export function keepCombatActive(): void {
  Hooks.once("ready", () => {
    followScene();
    Hooks.on("canvasReady", followScene);
  });
  Hooks.on("updateScene", (_scene, changes) => void ("active" in changes && followScene()));
  Hooks.on("updateCombat", (combat, changes) => {
    const isPlayedHere = "round" in changes && combat.started && isOn(combat, canvas.scene);
    if (isPlayedHere && !combat.active && game.user.isActiveGM) void combat.activate();
  });
}
