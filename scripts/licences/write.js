// Writes the program's licence notices. Run it after a change to Cargo.lock.
import { writeFileSync } from 'node:fs';
import { PROGRAM_NOTICES, programNotices } from './products.js';

writeFileSync(PROGRAM_NOTICES, programNotices());
