import { left, right } from "fp-ts/Either";
import type { Result } from "../../core/game/problem.js";

/** A real context may not be opened before the first gesture, so an offline one does the decoding. */
const fetchAndDecode = async (url: string): Promise<AudioBuffer> => {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await response.arrayBuffer());
};

/** By URL. A page fetches each file once, however many elements use it. */
const files = new Map<string, Promise<Result<AudioBuffer>>>();

/** The end of a long address is the part that names the file. */
const MAX_NAME_LENGTH = 60;

export const loadSoundFile = (url: string): Promise<Result<AudioBuffer>> => {
  const loading =
    files.get(url) ??
    fetchAndDecode(url).then(right, (error: unknown) =>
      left({
        code: "network" as const,
        message: `The sound ${url.split("/").at(-1)?.slice(-MAX_NAME_LENGTH)} could not be loaded (${String(error)}).`,
      }),
    );
  files.set(url, loading);
  return loading;
};
