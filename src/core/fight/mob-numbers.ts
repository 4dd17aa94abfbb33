interface Member {
  readonly number?: number;
  readonly isHidden: boolean;
}

/**
 * The number that each token of a mob should have. One that needs a number gets the lowest that is free.
 *
 * A gap would give a hidden token away. So it gets its number when it is revealed, and until a fight has begun, the
 * others close up behind one that is hidden.
 */
export function numbersFor(members: readonly Member[], isFighting: boolean): (number | undefined)[] {
  const startsOver = !isFighting && members.some(({ isHidden, number }) => isHidden && number);
  const kept = members.map(({ number }) => (startsOver ? undefined : number));
  if (members.filter(({ isHidden }) => !isHidden).length < 2) return kept;
  let last = 0;
  return kept.map((number, index) => {
    if (number !== undefined && kept.indexOf(number) === index) return number;
    if (members[index].isHidden) return undefined;
    do last++;
    while (kept.includes(last));
    return last;
  });
}
