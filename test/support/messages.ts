/** Gives a running feature one of its own messages, as its listeners on the DOM would. */
export const sendTo = (game, feature: string, msg: object): void =>
  game.controller.features
    .find(({ entry }) => entry.name === feature)
    .running()
    .receive(msg);
