// Documented parts of Foundry's API that foundry-vtt-types lacks.
export {};

interface Placement {
  x: number;
  y: number;
  elevation: number;
}

declare global {
  /** https://foundryvtt.com/api/classes/foundry.applications.hud.BasePlaceableHUD.html */
  interface BindableHUD {
    bind(object: foundry.canvas.placeables.Token): Promise<void>;
  }

  /** https://foundryvtt.com/api/classes/foundry.canvas.placeables.Token.html */
  interface TokenWithTerrain extends foundry.canvas.placeables.Token {
    createTerrainMovementPath<Waypoint>(waypoints: Waypoint[], options?: { preview?: boolean }): Waypoint[];
  }

  /** https://foundryvtt.com/api/classes/foundry.canvas.layers.InteractionLayer.html */
  interface LayerWithKeys {
    _onUndoKey(event: KeyboardEvent): boolean;
  }

  /** https://foundryvtt.com/api/classes/foundry.canvas.layers.TokenLayer.html */
  interface TokenLayerWithPlans {
    recalculatePlannedMovementPaths(): void;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** https://foundryvtt.com/api/functions/hookEvents.stopToken.html */
      stopToken: (token: TokenDocument.Implementation) => void;
      /** https://foundryvtt.com/api/functions/hookEvents.pauseToken.html */
      pauseToken: (token: TokenDocument.Implementation) => void;
      /** https://foundryvtt.com/api/functions/hookEvents.moveToken.html */
      moveToken: (
        token: TokenDocument.Implementation,
        movement: { origin: Placement; passed: { waypoints: Placement[] } },
        operation: object,
        user: User.Implementation,
      ) => void;
    }
  }
}
