#!/usr/bin/env node
// The program's entry. It uses no recent syntax, so that an old Node gets as far as being told.

const LEAST_NODE = 20;

if (Number.parseInt(process.versions.node, 10) >= LEAST_NODE) {
  import('../cli');
} else {
  console.error(`life needs Node ${LEAST_NODE} or later, and this is Node ${process.versions.node}.`);
  process.exitCode = 1;
}
