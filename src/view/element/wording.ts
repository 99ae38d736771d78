import { sameFields } from "../../core/game/equality.js";
import { overridden, standardMessages, type StandardMessages } from "./messages.js";

export interface Wording {
  /** All the text, for the game's view. */
  readonly messages: StandardMessages;
  /** The same for the frame, with each standard entry of its standard kind. */
  readonly say: StandardMessages;
}

/**
 * Lays a host's text over a game's, and that over the kit's. Views remember what they drew for as long
 * as they get the same object, so this gives a new one only when some text has changed.
 */
export const wordingFor = (name: string): ((own?: object, hosts?: object) => Wording) => {
  let last: (Wording & { readonly own?: object; readonly hosts: object }) | undefined;
  return (own, given) => {
    const hosts = { ...given };
    if (last && last.own === own && sameFields(last.hosts, hosts)) return last;
    const messages = overridden({ ...standardMessages, name, ...own }, hosts);
    return (last = { own, hosts, messages, say: overridden(standardMessages, messages) });
  };
};
