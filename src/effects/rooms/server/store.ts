/** One of a room's entries, as JSON. Its index goes on rising from one game to the next. */
export interface StoredEntry {
  readonly index: number;
  readonly text: string;
}

/** A long game is read in pages, so that other rooms are served in between. */
export const ENTRIES_PER_READ = 500;

/** Keeps each room's entries, and decides their order. */
export interface Store {
  /** Up to `ENTRIES_PER_READ` entries, from this index on. */
  read(code: string, from: number): Promise<readonly StoredEntry[]>;
  /** Resolves once the entry is stored, or to `false` if another has taken its index. */
  append(code: string, entry: StoredEntry): Promise<boolean>;
  /** Deletes the entries before this index. */
  trim(code: string, index: number): Promise<void>;
  /** Notes that someone is in the room at this time. */
  touch(code: string, now: number): Promise<void>;
  countRooms(): Promise<number>;
  /** Deletes each room that was last touched before this time. */
  deleteIdle(before: number): Promise<void>;
  close(): Promise<void>;
}
