// Every sound is a few synthesised notes.

import { preference } from './preferences.js';

/** @typedef {[from: number, to: number, seconds: number]} Note A pitch that glides, in hertz. */

/** @satisfies {Record<string, {wave: OscillatorType, notes: Note[]}>} */
const SOUNDS = {
  place: { wave: 'sine', notes: [[260, 560, 0.12]] },
  move: { wave: 'triangle', notes: [[420, 300, 0.1]] },
  convert: {
    wave: 'sine',
    notes: [
      [520, 660, 0.07],
      [780, 1040, 0.14],
    ],
  },
  hurry: {
    wave: 'square',
    notes: [
      [990, 990, 0.09],
      [990, 990, 0.09],
      [1320, 1320, 0.25],
    ],
  },
  refuse: { wave: 'triangle', notes: [[170, 130, 0.16]] },
  march: {
    wave: 'triangle',
    notes: [
      [196, 196, 0.12],
      [262, 262, 0.12],
      [392, 392, 0.3],
    ],
  },
  clash: { wave: 'sawtooth', notes: [[240, 45, 0.16]] },
  // A splash, and a hiss.
  douse: {
    wave: 'triangle',
    notes: [
      [900, 180, 0.1],
      [5200, 2600, 0.22],
    ],
  },
  // It crackles.
  burn: {
    wave: 'square',
    notes: [
      [110, 70, 0.04],
      [180, 60, 0.05],
      [90, 140, 0.04],
      [160, 50, 0.12],
    ],
  },
  // Three gulps.
  drink: {
    wave: 'sine',
    notes: [
      [180, 420, 0.08],
      [220, 520, 0.08],
      [280, 700, 0.12],
    ],
  },
  score: {
    wave: 'sine',
    notes: [
      [880, 880, 0.07],
      [1320, 1320, 0.2],
    ],
  },
  won: {
    wave: 'triangle',
    notes: [
      [392, 392, 0.13],
      [523, 523, 0.13],
      [659, 659, 0.13],
      [784, 784, 0.5],
    ],
  },
  drawn: {
    wave: 'triangle',
    notes: [
      [392, 392, 0.16],
      [440, 440, 0.16],
      [392, 392, 0.4],
    ],
  },
  lost: {
    wave: 'triangle',
    notes: [
      [392, 392, 0.2],
      [330, 330, 0.2],
      [262, 247, 0.5],
    ],
  },
};

/** @type {AudioContext | undefined} */
let audio;
const TOGETHER_MS = 60;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  // Rows that clash together make one sound, not a louder one.
  if (performance.now() - (lastPlayed.get(name) ?? -TOGETHER_MS) < TOGETHER_MS) return;
  lastPlayed.set(name, performance.now());
  if (!preference('sound') || !navigator.userActivation?.hasBeenActive) return;
  // Opening the audio device can be slow, so it waits until the click has been answered on screen.
  requestAnimationFrame(() => setTimeout(() => synthesise(SOUNDS[name])));
}

/** @param {{wave: OscillatorType, notes: Note[]}} sound */
function synthesise({ wave, notes }) {
  audio ??= new AudioContext();
  // iOS suspends it when the screen locks.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  let start = audio.currentTime;
  for (const [from, to, seconds] of notes) {
    const tone = new OscillatorNode(audio, { type: wave });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.004, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    start += seconds;
    tone.stop(start);
  }
}
