// A document's earlier and later steps, small enough to be kept through a reload of the page.

/**
 * A document at one moment. Undo goes from one to another.
 * @template [T=any]
 * @template [N=any]
 * @typedef {object} Step
 * @property {T} data The keys of its file.
 * @property {N} notes What is edited along with those, such as a map's deal.
 * @property {number[]} ids Which thing each of its names stands for: see names.js.
 * @property {import("./names.js").Spelling} spelling What it calls the things of other files.
 */

/**
 * A step whose data is told by how it differs, as JSON, from that of the step beside it.
 * @typedef {Omit<Step, "data"> & {head: number, tail: number, middle: string}} Packed
 */

/**
 * Until a reload, undo brings the very same objects back, so that what is known of them holds.
 * @type {WeakMap<Packed, Step>}
 */
const unpacked = new WeakMap();

/**
 * @param {Step} step
 * @param {Step} beside
 * @returns {Packed}
 */
export function pack(step, beside) {
  const { data, ...rest } = step;
  const [own, other] = [JSON.stringify(data), JSON.stringify(beside.data)];
  const most = Math.min(own.length, other.length);
  let [head, tail] = [0, 0];
  while (head < most && own[head] === other[head]) head++;
  while (head + tail < most && own[own.length - 1 - tail] === other[other.length - 1 - tail])
    tail++;
  const packed = { ...rest, head, tail, middle: own.slice(head, own.length - tail) };
  unpacked.set(packed, step);
  return packed;
}

/**
 * @param {Packed} packed
 * @param {Step} beside The step that it was packed beside.
 * @returns {Step}
 */
export function unpack(packed, beside) {
  const known = unpacked.get(packed);
  if (known) return known;
  const { head, tail, middle, ...rest } = packed;
  const other = JSON.stringify(beside.data);
  const data = JSON.parse(other.slice(0, head) + middle + other.slice(other.length - tail));
  return { ...rest, data };
}

/**
 * The steps, each with its data changed.
 * @param {readonly Packed[]} steps The last is packed beside `beside`.
 * @param {Step} beside
 * @param {(step: Step) => Step} change
 */
export function withEachChanged(steps, beside, change) {
  const changed = [];
  for (const packed of steps.toReversed()) {
    const step = unpack(packed, beside);
    changed.push(pack(change(step), change(beside)));
    beside = step;
  }
  return changed.reverse();
}

/**
 * @param {readonly Packed[]} steps The last is packed beside `beside`.
 * @param {Step} beside
 */
export const dataOf = (steps, beside) =>
  steps.toReversed().map((packed) => (beside = unpack(packed, beside)).data);

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
