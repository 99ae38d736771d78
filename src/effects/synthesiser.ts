// A small synthesiser, which a page loads when sound is first wanted.

const NOTE_SECONDS = 0.09;
const VOLUME = 0.14;

const audio = new AudioContext();

/** The sound that waits for the audio to start. If it takes a gesture to start it, that sound is stale. */
let waiting: readonly number[] = [];

// Safari lets sound start only within a gesture, and stops it again when a call comes in.
for (const type of ["keydown", "pointerup"]) {
  addEventListener(type, () => ((waiting = []), void audio.resume()), { capture: true });
}

const schedule = (notes: readonly number[]): void =>
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const [tone, envelope] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.value = frequency;
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });

/** Plays these pitches, in hertz, one after another. Notes given to stopped audio would pile up. */
export const play = (notes: readonly number[]): void => {
  if (audio.state === "running") return schedule(notes);
  waiting = notes;
  void audio.resume().then(() => {
    schedule(waiting);
    waiting = [];
  });
};
