// Writes the examples' sound files, which are made from sine waves and noise. Run it with Node after a change here.

import { writeFileSync } from "node:fs";

const RATE = 22_050;
const SAMPLES = 2600;

const tone = (hertz, time) => Math.sin(2 * Math.PI * hertz * time);
const fade = (rate, time) => (time < 0 ? 0 : Math.min(1, time * 2000) * Math.exp(-rate * time));

/** Repeatable noise. The nearer `smoothing` is to 1, the duller it sounds. */
const noise = (smoothing) => {
  let [seed, level] = [1, 0];
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return (level = level * smoothing + (seed / 1_073_741_823 - 1) * (1 - smoothing));
  };
};

const [hiss, rumble] = [noise(0.35), noise(0.93)];
const knock = (time) => (tone(820, time) + tone(1370, time) / 2) * fade(95, time);

const SOUNDS = {
  "four/drop": (time) => 0.35 * knock(time) + 0.12 * knock(time - 0.055),
  "eights/card": (time) => 0.5 * hiss() * fade(55, time),
  "boxes/push": (time) => (1.6 * rumble() + 0.2 * tone(110, time)) * fade(35, time),
  "merge/pop": (time) => 0.4 * tone(420 + 2600 * time, time) * fade(45, time),
};

/** A WAV file with one channel of 16 bits. */
const wav = (sample) => {
  const file = Buffer.alloc(44 + 2 * SAMPLES);
  file.write("RIFF....WAVEfmt ....................data");
  const header = {
    4: file.length - 8,
    16: 16,
    20: 0x1_0001,
    24: RATE,
    28: 2 * RATE,
    32: 0x10_0002,
    40: 2 * SAMPLES,
  };
  for (const [offset, value] of Object.entries(header)) file.writeUInt32LE(value, Number(offset));
  for (let index = 0; index < SAMPLES; index++) {
    file.writeInt16LE(Math.round(32_767 * sample(index / RATE)), 44 + 2 * index);
  }
  return file;
};

for (const [name, sample] of Object.entries(SOUNDS))
  writeFileSync(`examples/${name}.wav`, wav(sample));
