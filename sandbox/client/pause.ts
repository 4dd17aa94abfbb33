import { game } from "./game.js";
import { Hooks } from "./hooks.js";

/** A page that loads later starts unpaused. [api Game#togglePause] */
export function setUpPausing(): void {
  game.togglePause = (paused, { broadcast = false } = {}) => {
    game.paused = paused;
    if (broadcast && game.user.isGM) game.socket.emit("pause", paused);
    Hooks.callAll("pauseGame", paused, { broadcast });
    return paused;
  };
  game.socket.on("pause", (paused: boolean) => game.togglePause(paused));
}
