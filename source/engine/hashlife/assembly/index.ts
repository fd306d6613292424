export { advance, forgetFrames } from './advance';
export { beginCollection, beginIndexing, collect } from './collector';
export { adoptPages, FIXED_PAGES, NEW_LEAF, nodeCount, roomBytes } from './heap';
export { branch, isTableCrowded, leaf, placeTable, population, tableBytes, UNKNOWN } from './nodes';

import { isCrowded } from './heap';

export function isHeapCrowded(): bool {
  return isCrowded;
}
