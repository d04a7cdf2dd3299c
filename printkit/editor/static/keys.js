// Keys that users name. One called "constructor" or "__proto__" must act like any other.

/**
 * @param {Record<string, any> | null | undefined} record
 * @param {string} key
 */
export const valueAt = (record, key) =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/**
 * @param {Record<string, any>} record
 * @param {string} key
 * @param {unknown} value With undefined, the key is removed.
 */
export function setValue(record, key, value) {
  const ordinary = { writable: true, enumerable: true, configurable: true };
  if (value === undefined) delete record[key];
  else Object.defineProperty(record, key, { value, ...ordinary });
}
