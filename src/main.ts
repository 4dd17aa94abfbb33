import { registerApi } from "./foundry/api.js";
import { registerCanvas } from "./foundry/canvas/index.js";
import { registerCards } from "./foundry/cards/index.js";
import { registerActorClass } from "./foundry/data/actor-document.js";
import { registerActors } from "./foundry/data/index.js";
import { registerItems } from "./foundry/data/items.js";
import { registerFight, resume } from "./foundry/fight/index.js";
import { registerImport } from "./foundry/import/index.js";
import { registerMigration } from "./foundry/migration/index.js";
import { registerModuleAdvice } from "./foundry/modules/advice.js";
import { keepCarouselInOrder } from "./foundry/modules/carousel.js";
import { registerPanel, sheetButtonsOf } from "./foundry/panel/index.js";
import { registerSelfCheck } from "./foundry/self-check/index.js";
import { registerSheets } from "./foundry/sheets/index.js";
import { registerTerrain } from "./foundry/terrain/index.js";
import { registerTerrainTool } from "./foundry/tools/index.js";
import { registerTracker } from "./foundry/tracker/tracker.js";
import { registerWelcome } from "./foundry/welcome/index.js";

// Hooks run in the order in which they are registered: the boards, then the fight that reads them, then the views.
Hooks.once("init", () => {
  registerActorClass();
  registerActors();
  registerItems();
  registerTerrain();
  registerFight();
  registerMigration(resume);

  registerCanvas();
  registerTracker();
  registerCards();
  registerPanel();
  registerSheets(sheetButtonsOf);
  registerTerrainTool();
  registerImport();
  registerWelcome();
  registerModuleAdvice();
  keepCarouselInOrder();
  registerSelfCheck();
  registerApi();
});
