import type { Box } from '../base/geometry';
import type { Task } from '../base/task';
import { Board, type Edit } from '../cells/board';
import type { Raster } from '../cells/raster';
import type { Rule } from '../rules/rule';
import { liveCells } from '../rules/states';
import type { CellSource } from './engine';

/** A board that no engine is stepping. Looking at a pattern needs no more than this. */
export class UnloadedCells implements CellSource {
  readonly #rule: Rule;
  #board: Board;
  /** Editing a board copies it, so edits that come in a row are made as one. */
  #edits?: Edit;

  constructor(board: Board, rule: Rule) {
    this.#board = board;
    this.#rule = rule;
  }

  get board(): Board {
    if (this.#edits) this.#board = this.#board.edited(this.#edits);
    this.#edits = undefined;
    return this.#board;
  }

  edit(edit: Edit): void {
    const earlier = this.#edits;
    this.#edits = earlier ? { erase: earlier.erase.union(edit.erase), put: earlier.put.edited(edit) } : edit;
  }

  population(): bigint {
    return liveCells(this.board, this.#rule).population();
  }

  bounds(): Box | null {
    return liveCells(this.board, this.#rule).bounds();
  }

  draw(raster: Raster): void {
    raster.plotBoard(raster.hasStates ? this.board : Board.of(liveCells(this.board, this.#rule)));
  }

  // biome-ignore lint/correctness/useYield: there is nothing to copy
  *toBoard(): Task<Board> {
    return this.board;
  }
}
