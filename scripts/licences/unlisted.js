// What a build contains although no lock file lists it. Rust names the parts of its standard
// library and their holders in share/doc/rust/COPYRIGHT-library.html and COPYRIGHT.html.
import { readFileSync } from 'node:fs';
import { standardText } from './texts.js';

/** @import { Component } from './notices.js' */

/** @type {Component} */
export const FELDZUG = {
  name: 'Feldzug',
  licence: 'MIT OR Apache-2.0',
  texts: ['LICENSE-MIT', 'LICENSE-APACHE'].map((path) => readFileSync(path, 'utf8')),
};

/**
 * Each of these parts may be had under the MIT licence.
 * @type {(part: string, holders: string) => Component}
 */
const libraryPart = (part, holders) => ({
  name: `Rust's standard library: ${part}`,
  licence: 'MIT',
  texts: [standardText('MIT', holders)],
});

/** @type {Component[]} */
const STANDARD_LIBRARY = [
  {
    name: "Rust's standard library",
    licence: '(MIT OR Apache-2.0) AND Unicode-3.0',
    source: 'https://github.com/rust-lang/rust',
    texts: [standardText('MIT', 'The Rust Project Developers'), standardText('Unicode-3.0')],
  },
  libraryPart('backtrace, cfg-if and rustc-demangle', '2014 Alex Crichton'),
  libraryPart('channels', '2019 The Crossbeam Project Developers'),
  libraryPart('hashbrown', "2016 Amanieu d'Antras"),
  libraryPart('libm', '2018 Jorge Aparicio; 2005-2020 Rich Felker, et al.'),
];

/** @type {Component[]} */
export const IN_WEBASSEMBLY = [...STANDARD_LIBRARY, libraryPart('dlmalloc', '2014 Alex Crichton')];

/** @type {Component[]} */
export const IN_PROGRAM = [
  ...STANDARD_LIBRARY,
  libraryPart('addr2line and object', '2015-2018 The gimli Developers'),
  libraryPart('adler2', 'Jonas Schievink'),
  libraryPart('gimli and libc', '2014-2020 The Rust Project Developers'),
  libraryPart('memchr', '2015 Andrew Gallant'),
  libraryPart(
    'miniz_oxide',
    '2013-2014 RAD Game Tools and Valve Software; ' +
      '2010-2014 Rich Geldreich and Tenacious Software LLC; 2017 Frommi; 2017-2024 oyvindln',
  ),
  // The crate libsqlite3-sys compiles it in.
  {
    name: 'SQLite',
    licence: 'blessing',
    source: 'https://sqlite.org/',
    texts: [standardText('blessing')],
  },
];
