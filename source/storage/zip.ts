// Reads a zip archive in memory. A path may lead into one, as in a.zip/inner/b.mc.

import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import type AdmZip from 'adm-zip';
import { LifeError } from '../base/errors';
import { MAX_FILE_BYTES } from '../base/limits';
import { withCommas } from '../base/numerals';
import { decodeText } from '../base/text';
import { fileLimit, PATTERN_LIMIT } from '../formats/size-limits';
import { attempt, explained } from './file-errors';
import { expandHome, kindOf } from './paths';
import { readBytes } from './read-file';

const SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];
/** Each costs some kilobytes to list. */
const MAX_MEMBERS = 20_000;
const [STORED, DEFLATED] = [0, 8];

/** By these, the documents of Excel, LibreOffice and Numbers are known, which are zips too. */
const WORKBOOK_PARTS = ['[Content_Types].xml', 'xl/workbook.xml', 'mimetype', 'Index/Document.iwa'];
/** One that is damaged or too large to look into is known by its name. */
const WORKBOOK_NAME = /\.(xls[xmb]|ods|numbers)$/i;
/** What macOS adds to a zip, and hidden files. */
const HIDDEN = /(^|\/)(__MACOSX\/|\.)/;

/** The library would make an entry for every folder in a name, at a cost that grows as the square of its depth. */
const OPAQUE_NAMES: AdmZip.ZipTextDecoder = {
  encode: (name) => Buffer.from(name, 'hex'),
  decode: (bytes) => Buffer.from(bytes).toString('hex'),
};

export class Zip {
  /** What messages call it. */
  readonly path: string;
  readonly #members = new Map<string, AdmZip.IZipEntry>();

  /** Reads only the directory. No member may unpack to more than that says, so the sum of its sizes is a bound. */
  constructor(content: Buffer, path: string) {
    this.path = path;
    const entries = entriesOf(content).filter(({ isDirectory }) => !isDirectory);
    const bytes = entries.reduce((sum, { header }) => sum + Math.max(header.size, header.compressedSize), 0);
    if (bytes > MAX_FILE_BYTES)
      throw new LifeError(`The zip would unpack to more than ${fileLimit(MAX_FILE_BYTES)}.`);
    for (const [index, entry] of entries.entries()) {
      const name = memberName(decodeText(entry.rawEntryName));
      // Names that differ only in the accents of an old encoding come out alike.
      const unique = this.#members.has(name) ? name.replace(/[^/]*$/, `${index}-$&`) : name;
      if (!HIDDEN.test(name)) this.#members.set(unique, entry);
    }
  }

  /** Of the files, with their folders. */
  get names(): string[] {
    return [...this.#members.keys()];
  }

  get isWorkbook(): boolean {
    return WORKBOOK_PARTS.some((part) => this.#members.has(part));
  }

  pathOf(name: string): string {
    return `${this.path}/${name}`;
  }

  /** Undefined if there is no such file. */
  sizeOf(name: string): number | undefined {
    return this.#members.get(name)?.header.size;
  }

  read(name: string): Buffer {
    return explained(`Cannot read ${this.pathOf(name)}`, () => {
      const entry = this.#members.get(name);
      if (!entry) throw new LifeError('The zip holds no such file.');
      const { encrypted, method, size } = entry.header;
      if (encrypted) throw new LifeError('It is encrypted. Unpack the zip with its password first.');
      if (method !== STORED && method !== DEFLATED)
        throw new LifeError(
          `It is compressed by method ${method}, and only deflate is read. Unpack the zip first.`,
        );
      const content = attempt(() => entry.getData());
      if (content?.length === size) return content;
      throw new LifeError(
        'The zip is damaged: this file does not unpack to its stated size and checksum (CRC).',
      );
    });
  }
}

function entriesOf(content: Buffer): AdmZip.IZipEntry[] {
  // Loading the library takes milliseconds, which only a zip should wait for.
  const Archive: typeof AdmZip = require('adm-zip');
  const archive = attempt(() => new Archive(content, { decoder: OPAQUE_NAMES, noSort: true }));
  if (archive && archive.getEntryCount() > MAX_MEMBERS)
    throw new LifeError(`The zip is past the limit of ${withCommas(MAX_MEMBERS)} files.`);
  const entries = attempt(() => archive?.getEntries());
  if (!entries) throw new LifeError('The zip is damaged or cut short, or holds one name twice.');
  return entries;
}

/** Windows may part folders with backslashes, and macOS parts accents from their letters. No name leads out of the zip. */
function memberName(written: string): string {
  const steps = written.normalize().split(/[/\\]/);
  return steps.filter((step) => !/^\.{0,2}$/.test(step)).join('/');
}

function isZip(start: Buffer): boolean {
  return SIGNATURES.includes(start.toString('latin1', 0, 4));
}

/** Undefined for other content, and for a workbook. */
export function zipIn(content: Buffer, source: string): Zip | undefined {
  if (!isZip(content) || WORKBOOK_NAME.test(source)) return undefined;
  const zip = explained(`Cannot read ${source}`, () => new Zip(content, source));
  return zip.isWorkbook ? undefined : zip;
}

/** The first bytes of a file, or none if it cannot be read. */
export function startOf(path: string, length: number): Buffer {
  const start = Buffer.alloc(length);
  const file = kindOf(path) === 'file' ? attempt(() => openSync(expandHome(path), 'r')) : undefined;
  if (file === undefined) return start.subarray(0, 0);
  const read = attempt(() => readSync(file, start, 0, length, 0)) ?? 0;
  closeSync(file);
  return start.subarray(0, read);
}

/** The path of the zip file that a path names or leads into. Only the first bytes of that are read. */
export function zipPathOf(path: string): string | undefined {
  let file = path.replace(sep === '/' ? /(?<=[^/])\/+$/ : /(?<=[^/\\:])[/\\]+$/, '');
  while (!kindOf(file) && dirname(file) !== file) file = dirname(file);
  return isZip(startOf(file, 4)) ? file : undefined;
}

/** A file or a folder in a zip. The name of the whole is empty. */
export interface ZipPlace {
  readonly zip: Zip;
  readonly name: string;
}

/** Going through a zip's members asks for it again and again. */
let last: { stamp: string; zip: WeakRef<Zip> } | undefined;

/** Undefined for a path that has nothing to do with a zip. */
export function zipPlaceOf(path: string): ZipPlace | undefined {
  const file = zipPathOf(path);
  if (file === undefined) return undefined;
  const reading = <Result>(action: () => Result) => explained(`Cannot read ${file}`, action);
  const { size, ctimeMs, ino } = reading(() => statSync(expandHome(file)));
  const stamp = [file, size, ctimeMs, ino].join();
  const read = () => readBytes(file, PATTERN_LIMIT);
  const zip = (last?.stamp === stamp && last.zip.deref()) || zipIn(reading(read), file);
  if (!zip) return undefined;
  last = { stamp, zip: new WeakRef(zip) };
  return { zip, name: memberName(path.slice(file.length)) };
}
