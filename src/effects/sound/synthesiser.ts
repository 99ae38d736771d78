// A small synthesiser, which all the games on a page share.

const NOTE_SECONDS = 0.09;
const VOLUME = 0.14;

/** The sound that waits for the audio to start. If it takes a gesture to start it, that sound is stale. */
let pendingNotes: readonly number[] = [];

const createAudioContext = (): AudioContext => {
  const audio = new AudioContext();
  // Safari lets sound start only within a gesture, and stops it again when a call comes in.
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => ((pendingNotes = []), void audio.resume()), { capture: true });
  }
  return audio;
};

/** A browser warns of audio that is opened before the first gesture, so this waits for the first sound. */
let sharedAudioContext: AudioContext | undefined;

const scheduleNotes = (audio: AudioContext, notes: readonly number[]): void =>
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
export const playNotes = (notes: readonly number[]): void => {
  const audio = (sharedAudioContext ??= createAudioContext());
  if (audio.state === "running") return scheduleNotes(audio, notes);
  pendingNotes = notes;
  void audio.resume().then(() => {
    scheduleNotes(audio, pendingNotes);
    pendingNotes = [];
  });
};
