// More differences between Foundry 13 and 14.

/** The token data that makes it as tall as it is wide. Only Foundry 14 has a `depth` (foundryvtt/foundryvtt#13683). */
export const depthData = (cells: number): object => (game.release.generation < 14 ? {} : { depth: cells });
