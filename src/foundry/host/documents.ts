/** The actor that an effect is on, by itself or on one of its items. */
export const bearerOf = ({ parent }: ActiveEffect.Implementation): Actor.Implementation | null =>
  parent instanceof Item ? parent.actor : parent;

/** For a whisper. */
export const idsOfGMs = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
