export const SYSTEM_ID = "fleetfoot";

/** Stamped on everything that the system stores, so that a later version can migrate it. */
export const DATA_VERSION = 2;

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

export const assetPath = (name: string): string => `systems/${SYSTEM_ID}/assets/${name}`;

declare global {
  interface AssumeHookRan {
    ready: never;
  }
}
