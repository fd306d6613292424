import { isCrowded } from './heap';

export { advance, forgetCalls } from './advance';
export { bitPlanesUsed, block, population, readBlock, TOO_MANY } from './blocks';
export { placeCaches, setNeighbourhood } from './byte-leaves';
export { beginCollection, beginRehashing, collect } from './collector';
export { freeTableShare, isTableCrowded, placeTable, tableBytes } from './hash-table';
export { adoptPages, BLOCK_ROWS, FIXED_PAGES, freeShare, NEW_BLOCK, setLeaves } from './heap';
export { branch, isInMiddleQuarter, UNKNOWN } from './nodes';

export function isHeapCrowded(): bool {
  return isCrowded;
}
