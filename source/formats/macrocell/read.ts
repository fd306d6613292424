// Reads Golly's quadtree format node for node, so a pattern of any population takes only the room of its file.
import { LifeError } from '../../base/errors';
import type { Task } from '../../base/task';
import { quoted } from '../../base/text';
import type { Metadata } from '../metadata';
import type { Pattern } from '../pattern';
import { splitTag } from '../text/comments';
import type { Cursor } from '../text/cursor';
import { parseGeneration } from '../text/positions';
import { TABLE_TAG } from './layout';
import { NodeReader } from './node-reader';

const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;
const SHORTEST_NODE = '$\n';

export function* readMacrocell(cursor: Cursor, metadata: Metadata): Task<Pattern> {
  const nodes = new NodeReader(Math.ceil(cursor.text.length / SHORTEST_NODE.length));
  const start = yield* readHeading(cursor, metadata);
  for (const line of cursor.filledLines(start)) {
    if (cursor.isPauseDue()) yield cursor.progress;
    if (line[0] === '#') {
      const rule = readHashLine(line, metadata);
      if (rule !== undefined) metadata.setRule(rule);
    } else if ('.*$'.includes(line[0])) {
      nodes.addDrawn(line);
    } else {
      const branch = BRANCH.exec(line);
      if (!branch) throw new LifeError(`${quoted(line)} is not a macrocell node.`);
      const [, level, nw, ne, sw, se] = branch;
      const quarters = [+nw, +ne, +sw, +se];
      if (+level === 1) nodes.addStates(quarters.map((state) => metadata.stateFor(state)));
      else nodes.addBranch(+level, quarters);
    }
  }
  return metadata.patternOf(nodes.toBoard());
}

/** Reads the lines above the nodes, and returns where those start. The rule is parsed last, after its table. */
function* readHeading(cursor: Cursor, metadata: Metadata): Task<number> {
  let rule: { text: string; position: number } | undefined;
  let [start, tableStart] = [cursor.text.length, 0];
  const tableLines: string[] = [];
  for (const line of cursor.filledLines()) {
    if (cursor.isPauseDue()) yield;
    if (`${line} `.startsWith(TABLE_TAG)) {
      if (tableLines.push(line.slice(TABLE_TAG.length)) === 1) tableStart = cursor.position;
    } else if (line[0] === '#') {
      const text = readHashLine(line, metadata);
      if (text !== undefined) rule = { text, position: cursor.position };
    } else if (!/^\[M2\]/i.test(line)) {
      start = cursor.position;
      break;
    }
  }
  if (rule) {
    const table = { text: tableLines.join('\n'), line: yield* cursor.lineAt(tableStart) };
    cursor.position = rule.position;
    metadata.setRule(rule.text, table);
  }
  return start;
}

/** Takes a generation or a comment, or returns a rule. */
function readHashLine(line: string, metadata: Metadata): string | undefined {
  const [tag, rest] = splitTag(line);
  if (tag === 'R') return rest;
  if (tag === 'G') metadata.generation = parseGeneration(rest);
  else metadata.comments.add(line);
  return undefined;
}
