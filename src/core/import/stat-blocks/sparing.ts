import { anyOf } from "./patterns.js";

const ENEMY = anyOf(/enem(?:y|ies)|foes?|hostile/);
const ITS_CHOICE = anyOf(/its choice|[a-z -]{1,34}['’]s choice/);

const whole = (...sources: string[]) => new RegExp(String.raw`\b(?:${sources.join("|")})\b`, "i");

/** An area's text may speak of an enemy for other reasons, so it must say that it catches those. */
export const AREA_SPARES_ALLIES = whole("enemies only", `(?:each|all|every) ${ENEMY}`, `creatures? of ${ITS_CHOICE}`);

/** An aura's text speaks only of whom it affects. */
export const AURA_SPARES_ALLIES = whole(ENEMY, ITS_CHOICE);
