import { Cells } from '../../engine/cells/cells';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, NodeStore, sideOf } from '../../engine/cells/quadtree';
import { LifeError } from '../../engine/errors';
import { MAX_CELLS_BYTES, MAX_LEVEL } from '../../engine/limits';
import type { Pattern } from '../../engine/pattern';
import { parseRuleString, type RuleString } from '../../engine/rules/spelling';
import { DRAWN_LEVEL, DRAWN_SIDE, ROOT_CENTRE } from '../macrocell-layout';
import { quoted } from '../text';
import { Comments, splitTag } from './comments';
import type { Cursor } from './cursor';
import { parseGeneration } from './numbers';
import { isAlive } from './states';

const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

/** Reads Golly's quadtree format node for node, so a pattern of any population takes only the room of its file. */
export function readMacrocell(cursor: Cursor): Pattern {
  const comments = new Comments();
  const nodes = new Nodes();
  let stated: RuleString | undefined;
  let generation: bigint | undefined;

  for (const line of cursor.filledLines()) {
    if (line[0] === '#') {
      const [tag, rest] = splitTag(line);
      if (tag === 'R') stated = parseRuleString(rest);
      else if (tag === 'G') generation = parseGeneration(rest);
      else comments.add(line);
    } else if ('.*$'.includes(line[0])) {
      nodes.addDrawn(line);
    } else if (!(nodes.isEmpty && /^\[M2\]/i.test(line))) {
      const branch = BRANCH.exec(line);
      if (!branch) throw new LifeError(`${quoted(line)} is not a macrocell node.`);
      const [level, ...children] = branch.slice(1).map(Number);
      nodes.addBranch(level, children, stated?.history ?? false);
    }
  }
  return {
    ...comments.credits,
    cells: nodes.toCells(),
    rule: stated?.rule,
    edges: stated?.edges,
    generation,
  };
}

/** The nodes of a file, numbered from 1. Those smaller than our leaves wait as rows of bits until they fill one. */
class Nodes {
  readonly #tree = new NodeStore(MAX_CELLS_BYTES);
  readonly #patches = new NodeStore(MAX_CELLS_BYTES);
  readonly #rows = new Uint32Array(LEAF_SIDE);
  /** By number: the node's level, and its place in the tree or among the patches. */
  readonly #levels = [0];
  readonly #places = [EMPTY];
  #highestLevel = 0;

  get isEmpty(): boolean {
    return this.#levels.length === 1;
  }

  /** Adds a node that is drawn cell by cell, such as ".*$..*$***$". */
  addDrawn(line: string): void {
    this.#rows.fill(0);
    let x = 0;
    let y = 0;
    for (const mark of line) {
      if (mark === '$') {
        x = 0;
        y++;
      } else if ((mark === '*' || mark === '.') && x < DRAWN_SIDE && y < DRAWN_SIDE) {
        this.#rows[y] |= (mark === '*' ? 1 : 0) << x++;
      } else {
        throw new LifeError(`${quoted(line)} is not a macrocell leaf, which is 8 rows of 8 cells at most.`);
      }
    }
    this.#addRows(DRAWN_LEVEL);
  }

  /** Adds a node from its four quarters. At level 1 they are the states of single cells. */
  addBranch(level: number, children: number[], history: boolean): void {
    if (level < 1 || level > MAX_LEVEL) {
      throw new LifeError(`A node's level must be from 1 to the limit of ${MAX_LEVEL}.`);
    }
    if (level === 1) {
      const [nw, ne, sw, se] = children.map((state) => (isAlive(state, history) ? 1 : 0));
      this.#rows.set([nw | (ne << 1), sw | (se << 1)]);
      this.#addRows(level);
      return;
    }
    const [nw, ne, sw, se] = children.map((child) => this.#placeOf(child, level - 1));
    if (level > LEAF_LEVEL) {
      this.#add(level, this.#tree.branch(nw, ne, sw, se));
      return;
    }
    const half = 1 << (level - 1);
    const { words } = this.#patches;
    for (let y = 0; y < half; y++) {
      this.#rows[y] = words[nw + y] | (words[ne + y] << half);
      this.#rows[half + y] = words[sw + y] | (words[se + y] << half);
    }
    this.#addRows(level);
  }

  /** The cells under the last node, which is the root. */
  toCells(): Cells {
    if (this.isEmpty) return Cells.NONE;
    const level = this.#levels[this.#levels.length - 1];
    if (level < this.#highestLevel) {
      throw new LifeError('The last node is not the largest, so the file has been cut short.');
    }
    const place = this.#places[this.#places.length - 1];
    const root = level < LEAF_LEVEL ? this.#tree.leaf(this.#rows.fill(0, 1 << level)) : place;
    const half = sideOf(level - 1);
    return new Cells({
      words: this.#tree.finish(),
      root,
      level: Math.max(level, LEAF_LEVEL),
      x: ROOT_CENTRE.x - half,
      y: ROOT_CENTRE.y - half,
    });
  }

  #placeOf(child: number, level: number): number {
    if (child === 0) return EMPTY;
    if (child >= this.#levels.length) throw new LifeError(`Node ${child} is used before it is defined.`);
    if (this.#levels[child] !== level) {
      throw new LifeError(
        `Node ${child} is of level ${this.#levels[child]}, but level ${level} is needed here.`,
      );
    }
    return this.#places[child];
  }

  #addRows(level: number): void {
    if (level === LEAF_LEVEL) {
      this.#add(level, this.#tree.leaf(this.#rows));
      return;
    }
    const side = 1 << level;
    const place = this.#patches.allocate(side);
    for (let y = 0; y < side; y++) this.#patches.words[place + y] = this.#rows[y];
    this.#add(level, place);
  }

  #add(level: number, place: number): void {
    this.#levels.push(level);
    this.#places.push(place);
    this.#highestLevel = Math.max(this.#highestLevel, level);
  }
}
