import type { Stage } from "./stage.js";

// Where the elements keep the games in progress. Presets are few, but there is no end of dates.

const DAILY = "arcade:daily:";
const KEPT_DATES = 7;

/** A key in storage ends with the element's `storage-key`, or with that and a number. */
const STORED_DATE = new RegExp(`^rewind-arcade:.*:${DAILY}(\\d{4}-\\d\\d-\\d\\d)`);

/** There is no end of links either, so they share a slot for playing and one for racing. */
export const storageKeyOf = (stage: Stage): string => {
  if (stage.is === "link") return `arcade:link:${stage.way}`;
  return stage.date ? DAILY + stage.date : `arcade:${stage.preset.id}`;
};

/** Of these keys in storage, the daily games other than on `date` and on the dates nearest today. */
export const staleKeys = (
  keys: readonly string[],
  date: string,
  today: string,
): readonly string[] => {
  const dateOf = (key: string): string => STORED_DATE.exec(key)?.[1] ?? date;
  const distance = (other: string): number => Math.abs(Date.parse(other) - Date.parse(today));
  const stale = [...new Set(keys.map(dateOf))]
    .filter((other) => other !== date)
    .sort((a, b) => distance(a) - distance(b))
    .slice(KEPT_DATES);
  return keys.filter((key) => stale.includes(dateOf(key)));
};
