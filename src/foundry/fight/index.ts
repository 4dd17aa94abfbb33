import { FleetfootCombat } from "./combat-document.js";
import { FleetfootCombatant, watchNewEffects } from "./combatant-document.js";
import { watchEdits } from "./edits.js";
import { watchMobs } from "./mobs.js";
import { registerActions } from "./moves/actions.js";
import { FleetfootTokenDocument, watchJourneys } from "./moves/token-document.js";
import { standNewTokens } from "./new-tokens.js";
import { registerProposals } from "./proposals.js";
import { registerQuestions } from "./questions.js";
import { registerSettings } from "./settings.js";
import { watchSupport } from "./support.js";
import { watchTargets } from "./targets.js";
import { changed, watchDocuments } from "./watch.js";
import { watchZones } from "./zones.js";

export { resume } from "./watch.js";

const SECONDS_IN_A_ROUND = 6;

export function registerFight(): void {
  CONFIG.Combat.documentClass = FleetfootCombat;
  CONFIG.Combatant.documentClass = FleetfootCombatant;
  CONFIG.Token.documentClass = FleetfootTokenDocument;
  CONFIG.time.roundTime = SECONDS_IN_A_ROUND;
  registerSettings(() => changed([]));
  registerActions();
  registerQuestions();
  // The store must have read a change before the change is entered as a hand edit.
  watchDocuments();
  watchEdits();
  watchSupport();
  watchJourneys();
  watchTargets();
  watchZones();
  watchMobs();
  registerProposals();
  watchNewEffects();
  standNewTokens();
}
