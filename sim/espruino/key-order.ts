// Espruino keeps an object's keys in the order that they were added. The host puts integers first.

const orders = new WeakMap<object, string[]>();

/** Call it just before an integer key is added. */
export function noteKey(object: object, key: string): void {
  orders.set(object, [...keysInOrder(object), key]);
}

export function keysInOrder(object: object): string[] {
  const keys = Object.keys(object);
  const noted = orders.get(object)?.filter((key) => Object.hasOwn(object, key));
  return noted ? [...new Set([...noted, ...keys])] : keys;
}
