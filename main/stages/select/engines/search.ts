/**
 * The default engine: an exact branch and bound for the N best trees of one root and size. docs/selection.md#the-search
 * gives the algorithm in full.
 *
 * A tree's score depends only on its properties and how they nest, so the search enumerates outlines (trees
 * of properties) and asks `Embedder` whether distinct resources can fill them. Positions are expanded
 * breadth first. For each, it chooses the number of children, then each child's property and the number of
 * triples below that child.
 *
 * Invariant: the score so far, plus the bounds of the unexpanded positions, plus `penaltyToAddBack`, is at
 * least the score of any completion. A partial outline is pruned when that sum is not above `threshold`.
 */

import { scoreOf, type Weights } from '../bigrams.ts';
import { arcsFrom, type Graph } from '../graph.ts';
import { beamTrees } from './beam.ts';
import { Bounds, type Limits } from './bounds.ts';
import { Embedder, type Outline } from './embed.ts';
import { type Place, Places } from './places.ts';
import { OutOfTime, type Problem, patternOf, Ranking, type Solution, stopwatch } from './problem.ts';

/**
 * Each pass prunes below this share of the root's upper bound, and is the last if it finds N trees above
 * that. The final pass has no cutoff.
 */
const CUTOFF_SHARES = [0.92, 0.8, 0.68, 0.55, 0.4, 0.2, -1];

/** A position whose children are being chosen. */
interface Opening {
  position: number;
  place: Place;
  children: number;
  /** The position of its first child. */
  first: number;
}

/**
 * A Lagrangian relaxation of "no property twice". The bounds ignore that constraint, so they would fill a
 * chain with the few commonest properties. Penalising those, down to the mean chain weight of the `size`-th
 * commonest, removes the gain from repeating them.
 */
function penaltiesFor(weights: Weights, size: number): Float64Array {
  const usual = weights.usualBelow();
  const level = [...usual].sort((a, b) => b - a)[Math.min(size, usual.length) - 1];
  return usual.map((weight) => Math.max(0, weight - level));
}

export class Search {
  private readonly bounds: Bounds;
  private readonly places: Places;
  private readonly embedder: Embedder;
  private readonly outline: Outline = { triples: 0, parent: [0], property: [-1], below: [0] };
  /** By position: its place, and its branch in its parent's fan. */
  private readonly placeAt: Place[] = [];
  private readonly branchAt: number[] = [0];
  /** The properties with a penalty, highest first. */
  private readonly penalised: number[];
  private readonly used: Uint8Array;
  private problem!: Problem;
  private ranking!: Ranking;
  private tick!: () => void;
  private threshold = 0;

  constructor(graph: Graph, weights: Weights, limits: Limits) {
    const penalties = penaltiesFor(weights, limits.size);
    const bounds = new Bounds(graph, weights, limits, penalties);
    this.penalised = [...penalties.keys()]
      .filter((property) => penalties[property])
      .sort((a, b) => penalties[b] - penalties[a]);
    this.bounds = bounds;
    this.places = new Places(bounds);
    this.embedder = new Embedder(bounds.graph);
    this.used = new Uint8Array(bounds.weights.unigram.length);
  }

  solve(problem: Problem): Solution {
    const { root, size } = problem;
    const { graph, weights } = this.bounds;
    const ranking = new Ranking(problem.best);
    if (size === 1) {
      for (const arc of arcsFrom(graph, root))
        if (arc.main === undefined) ranking.offer({ score: scoreOf(weights, [arc]), arcs: [arc] });
      return { trees: ranking.trees, optimal: true };
    }
    this.problem = problem;
    this.ranking = ranking;
    this.tick = stopwatch(problem.seconds);
    this.placeAt[0] = this.places.root(root);
    const bound = this.placeAt[0].bound[size];
    if (bound === undefined) return { trees: [], optimal: true };
    this.outline.triples = 0;
    this.outline.below[0] = size;
    try {
      for (const share of CUTOFF_SHARES) {
        const cutoff = share < 0 ? -1 : share * (bound + this.penaltyToAddBack(size - 1));
        this.threshold = Math.max(cutoff, ranking.threshold);
        this.open(0, 0, bound);
        if (ranking.threshold > cutoff) break;
      }
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      this.used.fill(0);
      for (const tree of beamTrees(this.bounds, problem)) ranking.offer(tree);
      return { trees: ranking.trees, optimal: false };
    }
    return { trees: ranking.trees, optimal: true };
  }

  /**
   * An upper bound on the penalties of `triples` more chained triples: the largest among unused properties.
   */
  private penaltyToAddBack(triples: number, except: number = -1): number {
    let total = 0;
    let left = triples;
    for (let index = 0; index < this.penalised.length && left > 0; index++) {
      const property = this.penalised[index];
      if (this.used[property] || property === except) continue;
      total += this.bounds.penalties[property];
      left--;
    }
    return total;
  }

  /**
   * Expands the next position that has triples below it. `remainingBound` sums the bounds of all such
   * positions.
   */
  private open(from: number, score: number, remainingBound: number): void {
    const { outline, problem } = this;
    if (outline.triples === problem.size) {
      this.finish(score);
      return;
    }
    if (outline.triples > 1 && !this.embedder.fits(problem.root, outline, this.tick)) return;
    let position = from;
    while (!outline.below[position]) position++;
    const place = this.placeAt[position];
    const size = outline.below[position];
    const otherBounds = remainingBound - place.bound[size];
    for (let children = Math.min(size, place.fan.branches.length); children > 0; children--) {
      if (position === 0 && problem.onRoot && children !== problem.onRoot) continue;
      const opening = { position, place, children, first: outline.triples + 1 };
      this.choose(opening, place, 0, size - children, score, otherBounds, 0);
    }
  }

  /**
   * Chooses the next child, from branch `from` on, with `deeper` triples left to put below the remaining
   * children. `candidates` are the nodes that have every property chosen so far at this position.
   */
  private choose(
    opening: Opening,
    candidates: Place,
    from: number,
    deeper: number,
    score: number,
    otherBounds: number,
    belowChosen: number,
  ): void {
    this.tick();
    const { outline, branchAt, used } = this;
    const { place, children, first } = opening;
    const next = outline.triples + 1;
    const left = children - (next - first);
    if (!left) {
      this.descend(opening, candidates, score, otherBounds);
      return;
    }
    const { fan } = place;
    const table = fan.table(children);
    const base = score + otherBounds + belowChosen;
    const toChain = this.problem.size - (opening.position ? outline.triples : children);
    let halvesNow = this.penaltyToAddBack(toChain);
    let halvesAfter = 0;
    for (let chosen = first; chosen < next; chosen++) {
      halvesNow += fan.branches[branchAt[chosen]].halves[left];
      halvesAfter += fan.branches[branchAt[chosen]].halves[left - 1];
    }
    for (let branch = from; branch < fan.branches.length; branch++) {
      if (base + halvesNow + table[fan.cell(children, branch, left, deeper)] <= this.threshold) return;
      const { property, chain, halves, below } = fan.branches[branch];
      if (used[property]) continue;
      const beside = this.bounds.weights.beside(property);
      let gain = opening.position ? chain + this.bounds.penalties[property] : 0;
      for (let chosen = first; chosen < next; chosen++) gain += beside[outline.property[chosen]];
      const optimistic =
        base +
        gain +
        halvesAfter +
        halves[left - 1] +
        this.penaltyToAddBack(opening.position ? toChain - 1 : toChain, property);
      const rest = fan.cell(children, branch + 1, left - 1, deeper);
      for (let own = 0; own <= deeper && own < below.length; own++) {
        if (optimistic + below[own] + table[rest - own] <= this.threshold) continue;
        const narrowed = candidates.having(property);
        if (!narrowed) break;
        outline.parent[next] = opening.position;
        outline.property[next] = property;
        outline.below[next] = own;
        branchAt[next] = branch;
        outline.triples++;
        used[property] = 1;
        this.choose(
          opening,
          narrowed,
          branch + 1,
          deeper - own,
          score + gain,
          otherBounds,
          belowChosen + below[own],
        );
        used[property] = 0;
        outline.triples--;
      }
    }
  }

  /**
   * With a position's children all chosen, bounds them by the values of the remaining candidates, and goes
   * on.
   */
  private descend({ position, first }: Opening, candidates: Place, score: number, otherBounds: number): void {
    const { outline } = this;
    let remainingBound = otherBounds;
    for (let child = first; child <= outline.triples; child++) {
      if (!outline.below[child]) continue;
      this.placeAt[child] = candidates.child(outline.property[child]);
      remainingBound += this.placeAt[child].bound[outline.below[child]] ?? -Infinity;
    }
    if (score + remainingBound + this.penaltyToAddBack(this.problem.size - outline.triples) > this.threshold)
      this.open(position + 1, score, remainingBound);
  }

  private finish(score: number): void {
    const { outline, ranking, embedder } = this;
    if (!ranking.wants(patternOf(outline.property.slice(1, outline.triples + 1)), score)) return;
    if (!embedder.fits(this.problem.root, outline, this.tick)) return;
    ranking.offer({ score, arcs: embedder.arcs(outline) });
    this.threshold = Math.max(this.threshold, ranking.threshold);
  }
}
