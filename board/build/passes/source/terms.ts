// The numbers of a game as a graph, in which each term is made from others, and what follows from it.
import type ts from "#typescript";

/** What a number may be. A float is kept as one by Espruino, even if it is whole. */
export type Trait = "float" | "negative" | "infinite";

export interface Term {
  parts: Term[];
  /** Its own, beyond those of its parts. */
  traits: Trait[];
  /** Its greatest finite size, from those of its parts. */
  most(sizes: number[]): number;
  /** The code that works it out. */
  node?: ts.Node;
}

export const termOf = (most: Term["most"], parts: Term[], ...traits: Trait[]): Term => ({
  most,
  parts,
  traits,
});

export const atMost = (size: number, ...traits: Trait[]): Term => termOf(() => size, [], ...traits);

const largest = (sizes: number[]): number => sizes.reduce((a, b) => Math.max(a, b), 1);

/** A choice, or a place that is given values. */
export const anyOf = (parts: Term[], ...traits: Trait[]): Term => termOf(largest, parts, ...traits);

export const UNBOUNDED: Term = atMost(Infinity, "float", "negative", "infinite");

/** These terms, and all that they are made from. */
export function withSources(terms: Term[]): Set<Term> {
  const all = new Set(terms);
  for (const { parts } of all) for (const part of parts) all.add(part);
  return all;
}

export function mayBe(trait: Trait, term: Term): boolean {
  return [...withSources([term])].some(({ traits }) => traits.includes(trait));
}

const ROUNDS = 128;
/** With twice the rounds, a sum of sums of counts grows by less than this, and a doubling by more. */
const STEADY_GROWTH = 16;
/** A count is taken to make this many steps for each round: an hour or more of nothing else. */
const STEPS_A_ROUND = 2 ** 18;

/** The greatest finite size of any term. Every loop in the graph must pass through one of `places`. */
export function sizesAmong(places: Term[]): (term: Term) => number {
  const sizes = new Map(places.map((place) => [place, 1]));
  const fromParts = (term: Term): number => term.most(term.parts.map(sizeOf));
  const sizeOf = (term: Term): number => sizes.get(term) ?? fromParts(term);
  function grow(): number[] {
    for (let round = 0, grows = true; grows && round < ROUNDS; round++) {
      grows = false;
      for (const place of places) {
        const size = fromParts(place);
        grows ||= size > sizeOf(place);
        sizes.set(place, size);
      }
    }
    return places.map(sizeOf);
  }
  const halfWay = grow();
  grow().forEach((size, at) => {
    const isSteady = size / halfWay[at] < STEADY_GROWTH;
    if (size > halfWay[at]) sizes.set(places[at], isSteady ? size * STEPS_A_ROUND : Infinity);
  });
  return sizeOf;
}
