#!/usr/bin/env node
// The program's entry. It uses no recent syntax, so that an old Node gets as far as being told.

const LEAST_NODE = 20;

/** Runs the bundle from V8's cache of it. Under another version of Node the cache is ignored. */
function launch(): void {
  const { readFileSync } = require('node:fs');
  const { pathToFileURL } = require('node:url');
  const { Script } = require('node:vm');
  const filename = `${__dirname}/program.js`;
  const cachedData = readFileSync(`${__dirname}/program.cache`);
  const program = new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext();
  program(require, { url: pathToFileURL(filename).href });
}

if (Number.parseInt(process.versions.node, 10) >= LEAST_NODE) {
  launch();
} else {
  console.error(`life needs Node ${LEAST_NODE} or later, and this is Node ${process.versions.node}.`);
  process.exitCode = 1;
}
