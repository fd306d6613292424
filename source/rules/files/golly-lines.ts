// Respells a rule file for Golly, which is stricter than we are about blanks and separators. The rule stays the same.
import { printable } from '../../base/text';

/** The lines of a rule file, safe to print, for a pattern file to carry. */
export function linesForGolly(name: string, fileText: string): string[] {
  // Golly takes the whole rest of the first line for the name, and knows a section only by a bare heading.
  const lines = [`@RULE ${name}`];
  let section = '';
  let hasTitle = false;
  for (const whole of fileText.trimEnd().split(/\r\n?|\n/)) {
    const line = printable(whole).trimEnd();
    section = /^@\w+/.exec(whole)?.[0] ?? section;
    if (section === '@RULE' && !hasTitle) {
      hasTitle = true;
      const remark = line.replace(/^@RULE\s+\S+\s*/, '');
      if (remark) lines.push(`# ${remark}`);
    } else if (section !== '@TABLE' && section !== '@TREE') {
      lines.push(line);
    } else if (line.startsWith(section)) {
      lines.push(section);
    } else {
      lines.push(...(section === '@TABLE' ? [tableLine(line)] : treeLines(line)));
    }
  }
  return lines;
}

function splitComment(line: string): [code: string, comment: string] {
  const start = line.includes('#') ? line.indexOf('#') : line.length;
  return [line.slice(0, start).trim(), line.slice(start)];
}

function tableLine(line: string): string {
  const [code, comment] = splitComment(line);
  const respelled = tableCode(code);
  return respelled === code ? line : `${respelled} ${comment}`.trimEnd();
}

function tableCode(code: string): string {
  if (/^var\s/i.test(code)) {
    const [, name, ...members] = code.split(/[\s={},]+/).filter(Boolean);
    return /^var +[^\s={},]+ *= *\{[^={}]*\}$/.test(code) ? code : `var ${name}={${members.join()}}`;
  }
  if (code.includes(':')) return code.replace(/^(\w+)\s+:/, '$1:');
  // Without a comma, Golly reads each character as an entry.
  return code.includes(',') || /^\d{4}/.test(code) ? code : code.split(/\s+/).join();
}

/** In a tree, a comment needs a line of its own. */
function treeLines(line: string): string[] {
  return line ? splitComment(line).filter(Boolean) : [line];
}
