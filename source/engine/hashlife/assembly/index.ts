import { isCrowded } from './heap';

export { advance, forgetCalls } from './advance';
export { beginCollection, beginRehashing, collect } from './collector';
export { freeTableShare, isTableCrowded, placeTable, tableBytes } from './hash-table';
export { adoptPages, FIXED_PAGES, freeShare, NEW_LEAF, setPlanes } from './heap';
export { branch, isInMiddleQuarter, leaf, population, TOO_MANY, UNKNOWN } from './nodes';

export function isHeapCrowded(): bool {
  return isCrowded;
}
