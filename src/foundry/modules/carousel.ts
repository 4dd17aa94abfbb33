import { SYSTEM_ID } from "../host/system.js";

/** Carousel Combat Tracker sorts again when an initiative is saved. By speed rank it is the sort key that changes. */
export function keepCarouselInOrder(): void {
  const sortAgain = foundry.utils.debounce(() => {
    const dock: { rendered: boolean; setupCombatants?(): void } | undefined = Reflect.get(ui, "combatDock");
    if (dock?.rendered) dock.setupCombatants?.();
  }, 0);
  Hooks.on("updateCombatant", (_combatant, changes) => {
    if (foundry.utils.hasProperty(changes, `flags.${SYSTEM_ID}.sortKey`)) sortAgain();
  });
}
