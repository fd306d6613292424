#!/usr/bin/env node
// The program's entry. It uses no recent syntax, so that an old Node gets as far as being told.

const LEAST_NODE = 20;
const STDOUT = 1;

/** Runs a bundle from V8's cache of it. Under another version of Node the cache is ignored. */
function launch(): void {
  const { fstatSync, readFileSync } = require('node:fs');
  const { pathToFileURL } = require('node:url');
  const { Script } = require('node:vm');
  const mayHaveScreen = process.platform === 'win32' || fstatSync(STDOUT).isCharacterDevice();
  const bundle = `${__dirname}/${mayHaveScreen ? 'whole' : 'piped'}`;
  const filename = `${bundle}.js`;
  const cachedData = readFileSync(`${bundle}.cache`);
  const program = new Script(readFileSync(filename, 'latin1'), { filename, cachedData }).runInThisContext();
  program(require, { url: pathToFileURL(filename).href });
}

if (Number.parseInt(process.versions.node, 10) >= LEAST_NODE) {
  launch();
} else {
  console.error(`life needs Node ${LEAST_NODE} or later, and this is Node ${process.versions.node}.`);
  process.exitCode = 1;
}
