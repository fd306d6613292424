// Bundler plugins that keep dependencies from doing work that this program has no use for.
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';

/** Ink imports React's developer tools and a WebSocket client, which it needs only when DEV is set. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^(react-devtools-core|ws)$/ }, ({ path }) => ({
      path,
      namespace: 'absent',
    }));
    bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'export default {};' }));
  },
};

/** Importing one of Node's modules runs all its getters, which load much else. Requiring it does not. */
const requiringBuiltins = {
  name: 'requiring-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      isBuiltin(path) && kind === 'import-statement'
        ? { path, namespace: 'builtin', sideEffects: false }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** Replaces pieces of a dependency's text. If an upgrade has changed one, the build fails. */
function replacing(file, replacements) {
  const load = async ({ path }) => {
    if (path !== resolve('node_modules', file)) return undefined;
    let contents = await readFile(path, 'utf8');
    const missing = Object.keys(replacements).filter((piece) => !contents.includes(piece));
    for (const [piece, replacement] of Object.entries(replacements))
      contents = contents.replace(piece, () => replacement);
    return { contents, errors: missing.map((piece) => ({ text: `${file} no longer holds ${piece}` })) };
  };
  return { name: 'replacing', setup: (bundler) => bundler.onLoad({ filter: /\.js$/ }, load) };
}

export const TRIMS = [
  withoutDevtools,
  requiringBuiltins,
  // meow prepares to check a package.json and to run other programs, and is asked to do neither.
  replacing('meow/build/dependencies.js', {
    'requireLib$1();': '{};',
    'requireNormalize();': '() => {};',
    "import { execFile } from 'node:child_process';": 'const execFile = () => {};',
  }),
  // Ink restyles each blank at the end of a line, in every frame, and then cuts them off.
  replacing('ink/build/output.js', {
    'styledCharsToString(lineWithoutEmptyItems)': `styledCharsToString(lineWithoutEmptyItems.slice(0,
      1 + lineWithoutEmptyItems.findLastIndex(({ value, styles }) => value !== ' ' || styles.length > 0)))`,
  }),
  // The pattern of every emoji is slow to compile, and can only match a sequence or a character drawn as an emoji.
  replacing('string-width/index.js', {
    '/^\\p{RGI_Emoji}$/v': String.raw`{ test(text) {
      const mayMatch = text.length > 1 || (text > '~' && /\p{Emoji_Presentation}/u.test(text));
      return mayMatch && (this.pattern ??= new RegExp('^\\p{RGI_Emoji}$', 'v')).test(text);
    } }`,
  }),
];
