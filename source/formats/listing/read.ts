// Reads cells as people and small programs write them: a list of coordinates, or rows in any two marks. Plaintext
// (.cells), a spreadsheet's CSV and a printed run are all such listings.
import type { Task } from '../../base/task';
import type { Metadata } from '../metadata';
import type { Pattern } from '../pattern';
import type { Cursor } from '../text/cursor';
import { coordinateListIn, listWithColumnsIn, readCoordinates } from './coordinates';
import { readGrid } from './grid';
import { readHeading } from './heading';

export function* readListing(cursor: Cursor, metadata: Metadata): Task<Pattern> {
  const heading = yield* readHeading(cursor);
  const list = listWithColumnsIn(cursor, heading) ?? coordinateListIn(heading);
  return yield* list ? readCoordinates(cursor, list, metadata) : readGrid(cursor, heading, metadata);
}
