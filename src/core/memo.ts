/** Works a value out once for each object. */
export function once<Key extends object, Value extends object>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (!value) known.set(key, (value = make(key)));
    return value;
  };
}

/** Keeps one value for as long as all that it was made from stays the very same. */
export class Memo<Value> {
  #last: { sources: readonly unknown[]; value: Value } | undefined;

  get(sources: readonly unknown[], make: () => Value): Value {
    const last = this.#last;
    if (last?.sources.length === sources.length && last.sources.every((each, index) => each === sources[index]))
      return last.value;
    return (this.#last = { sources, value: make() }).value;
  }
}
