// The audio output, which all the games on a page share. It plays notes from a small synthesiser, or a recording.

/** Pitches in hertz, to play one after another; or a file that has been decoded. */
export type PlayableSound = readonly number[] | AudioBuffer;

const NOTE_SECONDS = 0.09;
const VOLUME = 0.14;

/** The sound that waits for the audio to start. If it takes a gesture to start it, that sound is stale. */
let pendingSound: PlayableSound = [];

const createAudioContext = (): AudioContext => {
  const audio = new AudioContext();
  // Safari lets sound start only within a gesture, and stops it again when a call comes in.
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => ((pendingSound = []), void audio.resume()), { capture: true });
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

const schedule = (audio: AudioContext, sound: PlayableSound): void => {
  if (!(sound instanceof AudioBuffer)) return scheduleNotes(audio, sound);
  const source = audio.createBufferSource();
  source.buffer = sound;
  source.connect(audio.destination);
  source.start();
};

/** Sounds given to stopped audio would pile up, so only the last one waits for it to start. */
export const playSound = (sound: PlayableSound): void => {
  const audio = (sharedAudioContext ??= createAudioContext());
  if (audio.state === "running") return schedule(audio, sound);
  pendingSound = sound;
  void audio.resume().then(() => {
    schedule(audio, pendingSound);
    pendingSound = [];
  });
};
