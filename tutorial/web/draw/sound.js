// This plays short sounds, which it synthesises from a few notes.

import { setting } from "./settings.js";

/** The gain, from 0 to 1. It is low, since thirty phones may share a room. */
const LOUDNESS = 0.12;

/**
 * Each tune is its notes in semitones above middle C, the seconds from one to the next, and a wave's shape.
 * @type {Record<string, [number[], number, OscillatorType]>}
 */
const TUNES = {
  card: [[-5], 0.04, "triangle"],
  scrape: [[-8, -13], 0.05, "square"],
  found: [[12, 19, 24], 0.06, "triangle"],
  buzz: [[-3, -7], 0.11, "triangle"],
  chime: [[12, 16, 19], 0.08, "sine"],
  fanfare: [[7, 12, 16, 19, 16, 19, 24], 0.11, "triangle"],
};

/** @type {AudioContext | null} */
let audio = null;

/** Start the audio. Call this during a tap or a key press, since browsers allow sound only after one. */
export function wakeSound() {
  if (!setting("sound") || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Play one of `TUNES`, raised by so many semitones. @param {string} name @param {number} [semitonesUp] */
export function playTune(name, semitonesUp = 0) {
  if (!audio || !setting("sound")) return;
  const [notes, gap, type] = TUNES[name];
  for (const [index, note] of notes.entries()) {
    const [start, frequency] = [audio.currentTime + index * gap, 261.63 * 2 ** ((note + semitonesUp) / 12)];
    const [wave, volume] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(type === "square" ? LOUDNESS / 2 : LOUDNESS, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * gap);
    wave.connect(volume).connect(audio.destination);
    wave.start(start);
    wave.stop(start + 3 * gap);
  }
}
