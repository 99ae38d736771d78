// Play a friend: the way into a room, and the page around a game that is played in one.

import { html, nothing, type TemplateResult } from "lit";
import { urlOfRoute } from "../../core/arcade/address.js";
import type { Msg } from "../../core/arcade/model.js";
import { lastChosenPreset } from "../../core/arcade/navigation.js";
import type { RoomStage } from "../../core/arcade/stage.js";
import { isPlayableInRooms } from "../../core/element/settings.js";
import { freshSecret } from "../../effects/entropy.js";
import { line } from "../element/parts.js";
import { copyFallbackView, msgButtonView, mutedTextView, routeLinkView } from "./parts.js";
import type { OptionalTemplate, PageProps } from "./parts.js";

/** That is 80 random bits. */
const ROOM_CODE_LENGTH = 16;

/** The room gets the board that the player last chose, since a daily board or a link's may be known to them. */
export const playFriendView = ({ model, stage, game, say, send }: PageProps): OptionalTemplate => {
  if (!model.rooms || !model.publicHome || !isPlayableInRooms(game)) return nothing;
  const makeRoom = (): void => {
    const preset = lastChosenPreset(model, stage.listing);
    send({ type: "go", route: { is: "room", preset, code: freshSecret(ROOM_CODE_LENGTH) } });
  };
  return html`
    <section>
      <div class="row even">
        <button class="main" @click=${makeRoom}>${line(say.playFriend)}</button>
      </div>
      ${mutedTextView(game.turn ? say.aboutRoom : say.aboutRace)}
    </section>
  `;
};

const invitationOf = ({ model }: PageProps, { preset, code }: RoomStage): string =>
  urlOfRoute(model.publicHome ?? model.home, { is: "room", preset, code });

export const roomHeadingView = (props: PageProps, stage: RoomStage): TemplateResult => {
  const { model, say } = props;
  const invite: Msg = { type: "copy", what: "invitation", text: invitationOf(props, stage) };
  const isCopied = model.copied?.what === "invitation" && model.copied.worked;
  const label = say.sendInvitation(model.hasShareSheet === true);
  return html`
    <div class="heading">
      <p class="standing" role="status">${line(isCopied ? say.invitationCopied : say.inRoom)}</p>
      <div class="onward">
        ${msgButtonView(props, label, invite, "main")}
        ${routeLinkView(props, { is: "preset", preset: stage.preset }, say.leaveRoom, { look: "button" })}
      </div>
    </div>
    ${copyFallbackView(props, "invitation")}
  `;
};

/** `nameView` is the field for the player's name. */
export const roomPanelView = (
  props: PageProps,
  stage: RoomStage,
  nameView: TemplateResult,
): TemplateResult => html`
  <section>
    <h2>${line(props.say.playFriend)}</h2>
    ${nameView}
    <div class="row">
      <label for="invitation">${line(props.say.link)}</label>
      <input id="invitation" readonly .value=${invitationOf(props, stage)} />
    </div>
    ${mutedTextView(props.say.roomPrivacy)}
  </section>
`;
